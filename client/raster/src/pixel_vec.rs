//! Arithmetic on several neighbouring pixels at once.

use fearless_simd::prelude::*;

/// The most pixels in a vector, on any processor.
pub const MAX_LANES: usize = 16;
/// A weight that changes nothing.
const FULL_WEIGHT: u16 = 256;

/// Two channels of each pixel, each with a byte of room to be multiplied in.
type Half<S> = <S as Simd>::u16s;

#[derive(Clone, Copy)]
pub struct PixelVec<S: Simd>(pub S::u32s);

/// What is done to a sprite's colours as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    /// Multiplies red, green and blue.
    pub colour: [u8; 3],
    pub alpha: u8,
    /// Turns the sprite white before it is tinted.
    pub silhouette: bool,
}

impl Tint {
    pub const NONE: Tint = Tint { colour: [255; 3], alpha: 255, silhouette: false };

    /// The pixel that opaque white becomes.
    pub(crate) fn pixel(self) -> u32 {
        let [r, g, b] = self.colour;
        premultiplied([r, g, b, self.alpha])
    }
}

/// A tint, broadcast to every lane.
#[derive(Clone, Copy)]
pub struct SimdTint<S: Simd> {
    pub simd: S,
    /// `None` for a tint that changes nothing.
    weights: Option<[Half<S>; 2]>,
    silhouette: bool,
}

impl<S: Simd> SimdTint<S> {
    #[inline(always)]
    pub fn new(simd: S, tint: Tint) -> Self {
        let [low, high] = PixelVec::splat(simd, tint.pixel()).halves();
        let weights = [low + 1, high + 1];
        SimdTint {
            simd,
            weights: (tint != Tint::NONE).then_some(weights),
            silhouette: tint.silhouette,
        }
    }

    #[inline(always)]
    pub fn apply(self, vector: PixelVec<S>) -> PixelVec<S> {
        let Some(weights) = self.weights else { return vector };
        let source = if self.silhouette { vector.silhouette() } else { vector };
        source.weighted(weights)
    }
}

pub fn premultiplied([r, g, b, a]: [u8; 4]) -> u32 {
    let [r, g, b] = [r, g, b].map(|channel| (u32::from(channel) * u32::from(a) + 127) / 255);
    u32::from(a) << 24 | r << 16 | g << 8 | b
}

/// Counts up from `first`, by `step` for each pixel of a vector. It wraps below zero.
#[inline(always)]
pub fn ramp<S: Simd>(simd: S, first: i32, step: i32) -> S::u32s {
    S::u32s::from_fn(simd, |at| at as u32) * step as u32 + first as u32
}

impl<S: Simd> PixelVec<S> {
    pub const LANES: usize = S::u32s::LEN;

    #[inline(always)]
    pub fn splat(simd: S, pixel: u32) -> Self {
        PixelVec(S::u32s::splat(simd, pixel))
    }

    #[inline(always)]
    pub fn load(simd: S, pixels: &[u32]) -> Self {
        PixelVec(S::u32s::from_slice(simd, pixels))
    }

    #[inline(always)]
    pub fn is_opaque(self) -> bool {
        self.0.simd_ge(0xff00_0000).all_true()
    }

    #[inline(always)]
    pub fn over(self, behind: Self) -> Self {
        let through = Half::<S>::splat(self.0.token(), FULL_WEIGHT) - self.alphas();
        PixelVec(self.0 + behind.weighted([through; 2]).0)
    }

    /// Clears what lies outside a row of `length` pixels, in which the vector starts at `start`.
    #[inline(always)]
    pub fn within(self, start: i32, length: i32) -> Self {
        let simd = self.0.token();
        let inside = ramp(simd, start, 1).simd_lt(length as u32);
        PixelVec(inside.select(self.0, S::u32s::splat(simd, 0)))
    }

    #[inline(always)]
    pub fn reversed(self) -> Self {
        PixelVec(self.0.reverse())
    }

    /// The pixel at each of these coordinates, or a clear one if there is none.
    #[inline(always)]
    pub fn gather(self, coordinates: S::u32s) -> Self {
        let first_bytes = coordinates.min(Self::LANES as u32) << 2;
        let bytes = first_bytes * 0x0101_0101 + u32::from_ne_bytes([0, 1, 2, 3]);
        PixelVec(self.0.swizzle_dyn_precise(bytes.to_bytes()))
    }

    /// Interpolates to `other`, with each pixel's fraction in 256ths.
    #[inline(always)]
    pub fn lerp(self, other: Self, fractions: S::u32s) -> Self {
        let fraction = duplicate_halves::<S>(fractions);
        let rest = Half::<S>::splat(self.0.token(), FULL_WEIGHT) - fraction;
        let [low, high] = self.halves();
        let [other_low, other_high] = other.halves();
        PixelVec::of_products(
            low * rest + other_low * fraction,
            high * rest + other_high * fraction,
        )
    }

    #[inline(always)]
    fn alphas(self) -> Half<S> {
        duplicate_halves::<S>(self.0 >> 24)
    }

    #[inline(always)]
    fn silhouette(self) -> Self {
        PixelVec((self.alphas() | self.alphas() << 8).bitcast())
    }

    #[inline(always)]
    fn weighted(self, [low_weight, high_weight]: [Half<S>; 2]) -> Self {
        let [low, high] = self.halves();
        PixelVec::of_products(low * low_weight, high * high_weight)
    }

    /// Blue and red, then green and alpha.
    #[inline(always)]
    fn halves(self) -> [Half<S>; 2] {
        let pairs: Half<S> = self.0.bitcast();
        [pairs & 0xff, pairs >> 8]
    }

    #[inline(always)]
    fn of_products(low: Half<S>, high: Half<S>) -> Self {
        PixelVec((low >> 8 | high & 0xff00).bitcast())
    }
}

/// Repeats each pixel's number for both of the channels that it has in a half.
#[inline(always)]
fn duplicate_halves<S: Simd>(numbers: S::u32s) -> Half<S> {
    (numbers | numbers << 16).bitcast()
}
