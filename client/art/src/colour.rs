//! Colours, and the liveries that tell heroes apart.

use std::fmt;

use glam::Vec2;

use resvg::tiny_skia::{Color, GradientStop, LinearGradient, Paint, Point, SpreadMode, Transform};

/// An opaque sRGB colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Colour {
    pub r: u8,
    pub g: u8,
    pub b: u8,
}

impl Colour {
    /// The outline of characters and text.
    pub const INK: Self = Self::hex(0x1b1230);

    /// Kept for what is about to hurt a hero.
    pub const HOSTILE: Self = Self::hex(0xff2d3d);

    pub const WHITE: Self = Self::hex(0xffffff);

    /// The colour written `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b }
    }

    /// Interpolates linearly to another colour, with `share` from 0 to 1.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        let mix =
            |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
        Self { r: mix(self.r, other.r), g: mix(self.g, other.g), b: mix(self.b, other.b) }
    }

    /// Its tone on the side that is turned from the light.
    pub fn shaded(self) -> Self {
        self.lerp(Self::hex(0x3a1f55), 0.3)
    }

    /// Its tone on an edge that catches the light.
    pub fn lit(self) -> Self {
        self.lerp(Self::hex(0xfff4d8), 0.45)
    }

    pub(crate) fn paint(self, alpha: f32) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.with_alpha(alpha));
        paint
    }

    fn with_alpha(self, alpha: f32) -> Color {
        Color::from_rgba8(self.r, self.g, self.b, (alpha * 255.0).round() as u8)
    }
}

/// A linear gradient. Each stop is an offset from 0 to 1, a colour and its opacity.
pub(crate) fn gradient(
    ends: [Vec2; 2],
    stops: &[(f32, Colour, f32)],
    spread: SpreadMode,
) -> Paint<'static> {
    let [from, to] = ends.map(|end| Point::from_xy(end.x, end.y));
    let stops =
        stops.iter().map(|&(at, colour, alpha)| GradientStop::new(at, colour.with_alpha(alpha)));
    let mut paint = Paint::default();
    if let Some(shader) =
        LinearGradient::new(from, to, stops.collect(), spread, Transform::identity())
    {
        paint.shader = shader;
    }
    paint
}

/// Writes `#rrggbb`, as SVG does.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)
    }
}

/// The three tones of one hero's cloth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Livery {
    pub main: Colour,
    pub shade: Colour,
    /// Pale enough for a name written over the scenery.
    pub light: Colour,
}

/// One livery for each player. None is green, which belongs to the goblins.
pub const LIVERIES: [Livery; 8] = [
    Livery::hex(0x3f8cff, 0x2557b8, 0x9cc4ff), // blue
    Livery::hex(0xffb020, 0xc26f12, 0xffe08a), // amber
    Livery::hex(0xff6bb0, 0xb83a7e, 0xffb5d9), // rose
    Livery::hex(0x25e0dc, 0x12909f, 0xa8fff6), // turquoise
    Livery::hex(0xee3338, 0x9e1a35, 0xff9484), // red
    Livery::hex(0xa64dff, 0x6a2bc0, 0xd6adff), // violet
    Livery::hex(0xfaf3e3, 0xbfb0a8, 0xffffff), // ivory
    Livery::hex(0x6f7f96, 0x434d63, 0xc3cddd), // slate
];

impl Livery {
    const fn hex(main: u32, shade: u32, light: u32) -> Self {
        Self { main: Colour::hex(main), shade: Colour::hex(shade), light: Colour::hex(light) }
    }

    /// Swaps the tones of the first livery, in which rigs are drawn, for this one's.
    pub(crate) fn recolour(self, svg: &str) -> String {
        let drawn = LIVERIES[0];
        [(drawn.main, self.main), (drawn.shade, self.shade), (drawn.light, self.light)]
            .iter()
            .fold(svg.to_owned(), |svg, (old, new)| svg.replace(&old.to_string(), &new.to_string()))
    }
}
