//! Arithmetic on several neighbouring pixels at once.

use fearless_simd::prelude::*;

/// The most pixels in a strip, on any processor.
pub const WIDEST: usize = 16;
/// A weight that changes nothing.
const WHOLE: u16 = 256;

/// Two channels of each pixel, each with a byte of room to be multiplied in.
type Half<S> = <S as Simd>::u16s;

#[derive(Clone, Copy)]
pub struct Strip<S: Simd>(pub S::u32s);

/// What is done to a sprite's colours as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    /// Multiplies red, green and blue.
    pub colour: [u8; 3],
    pub alpha: u8,
    /// Turns the sprite white before it is tinted.
    pub bleached: bool,
}

impl Tint {
    pub const NONE: Tint = Tint { colour: [255; 3], alpha: 255, bleached: false };

    /// The pixel that opaque white becomes.
    pub(crate) fn pixel(self) -> u32 {
        let [r, g, b] = self.colour;
        premultiplied([r, g, b, self.alpha])
    }
}

/// A tint, made ready for many strips.
#[derive(Clone, Copy)]
pub struct Brush<S: Simd> {
    pub simd: S,
    /// Nothing, if it changes nothing.
    weights: Option<[Half<S>; 2]>,
    bleached: bool,
}

impl<S: Simd> Brush<S> {
    #[inline(always)]
    pub fn new(simd: S, tint: Tint) -> Self {
        let [low, high] = Strip::of(simd, tint.pixel()).halves();
        let weights = [low + 1, high + 1];
        Brush { simd, weights: (tint != Tint::NONE).then_some(weights), bleached: tint.bleached }
    }

    #[inline(always)]
    pub fn dyed(self, strip: Strip<S>) -> Strip<S> {
        let Some(weights) = self.weights else { return strip };
        if self.bleached { strip.bleached() } else { strip }.weighted(weights)
    }
}

pub fn premultiplied([r, g, b, a]: [u8; 4]) -> u32 {
    let [r, g, b] = [r, g, b].map(|channel| (u32::from(channel) * u32::from(a) + 127) / 255);
    u32::from(a) << 24 | r << 16 | g << 8 | b
}

/// Counts up from `first`, by `step` for each pixel of a strip. It wraps below zero.
#[inline(always)]
pub fn counting<S: Simd>(simd: S, first: i32, step: i32) -> S::u32s {
    S::u32s::from_fn(simd, |at| at as u32) * step as u32 + first as u32
}

impl<S: Simd> Strip<S> {
    pub const LENGTH: usize = S::u32s::LEN;

    #[inline(always)]
    pub fn of(simd: S, pixel: u32) -> Self {
        Strip(S::u32s::splat(simd, pixel))
    }

    #[inline(always)]
    pub fn load(simd: S, pixels: &[u32]) -> Self {
        Strip(S::u32s::from_slice(simd, pixels))
    }

    #[inline(always)]
    pub fn is_opaque(self) -> bool {
        self.0.simd_ge(0xff00_0000).all_true()
    }

    #[inline(always)]
    pub fn over(self, behind: Self) -> Self {
        let through = Half::<S>::splat(self.0.token(), WHOLE) - self.alphas();
        Strip(self.0 + behind.weighted([through; 2]).0)
    }

    /// Clears what lies outside a row of `length` pixels, in which the strip starts at `start`.
    #[inline(always)]
    pub fn within(self, start: i32, length: i32) -> Self {
        let simd = self.0.token();
        let inside = counting(simd, start, 1).simd_lt(length as u32);
        Strip(inside.select(self.0, S::u32s::splat(simd, 0)))
    }

    #[inline(always)]
    pub fn reversed(self) -> Self {
        Strip(self.0.reverse())
    }

    /// The pixel at each of these places, or a clear one if there is none.
    #[inline(always)]
    pub fn picked(self, places: S::u32s) -> Self {
        let first_bytes = places.min(Self::LENGTH as u32) << 2;
        let bytes = first_bytes * 0x0101_0101 + u32::from_ne_bytes([0, 1, 2, 3]);
        Strip(self.0.swizzle_dyn_precise(bytes.to_bytes()))
    }

    /// Goes toward `other` by so many 256ths, for each pixel.
    #[inline(always)]
    pub fn lerp(self, other: Self, shares: S::u32s) -> Self {
        let share = doubled::<S>(shares);
        let rest = Half::<S>::splat(self.0.token(), WHOLE) - share;
        let [low, high] = self.halves();
        let [other_low, other_high] = other.halves();
        Strip::of_products(low * rest + other_low * share, high * rest + other_high * share)
    }

    #[inline(always)]
    fn alphas(self) -> Half<S> {
        doubled::<S>(self.0 >> 24)
    }

    #[inline(always)]
    fn bleached(self) -> Self {
        Strip((self.alphas() | self.alphas() << 8).bitcast())
    }

    #[inline(always)]
    fn weighted(self, [low_weight, high_weight]: [Half<S>; 2]) -> Self {
        let [low, high] = self.halves();
        Strip::of_products(low * low_weight, high * high_weight)
    }

    /// Blue and red, then green and alpha.
    #[inline(always)]
    fn halves(self) -> [Half<S>; 2] {
        let pairs: Half<S> = self.0.bitcast();
        [pairs & 0xff, pairs >> 8]
    }

    #[inline(always)]
    fn of_products(low: Half<S>, high: Half<S>) -> Self {
        Strip((low >> 8 | high & 0xff00).bitcast())
    }
}

/// Repeats each pixel's number for both of the channels that it has in a half.
#[inline(always)]
fn doubled<S: Simd>(numbers: S::u32s) -> Half<S> {
    (numbers | numbers << 16).bitcast()
}
