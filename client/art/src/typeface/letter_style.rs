//! How letters are outlined and filled. The display face also gets depth and a gleam, like the logo.

use glam::Vec2;
use resvg::tiny_skia::{Path, Rect, SpreadMode, Transform};

use super::{CAPITAL_HEIGHT, EM};
use crate::Colour;
use crate::canvas::Canvas;
use crate::colour::gradient;

/// In ems.
const TEXT_OUTLINE: f32 = 0.12;
const DISPLAY_OUTLINE: f32 = 0.075;
const DEPTH: f32 = 0.075;
/// In logical pixels.
const THINNEST_OUTLINE: f32 = 2.2;
/// Display letters lean and bob by turns: degrees, and ems.
const JOSTLES: [(f32, f32); 5] =
    [(-1.8, 0.011), (1.4, -0.014), (-0.6, 0.007), (1.9, -0.007), (-1.2, 0.011)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Text,
    /// Capitals only, for titles, buttons and figures.
    Display,
}

impl Font {
    pub(super) fn family(self) -> &'static str {
        match self {
            Font::Text => "Noto Sans",
            Font::Display => "Gobsmack Display",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lettering {
    pub font: Font,
    /// The em, in logical pixels.
    pub size: u8,
    pub colour: Colour,
    /// Another colour for the figures in it.
    pub figures: Option<Colour>,
    /// For any background but a pale one.
    pub outlined: bool,
}

impl Lettering {
    pub fn text(size: u8, colour: Colour) -> Lettering {
        Lettering { font: Font::Text, size, colour, figures: None, outlined: true }
    }

    pub fn display(size: u8, colour: Colour) -> Lettering {
        Lettering { font: Font::Display, ..Lettering::text(size, colour) }
    }

    pub fn line_height(self) -> f32 {
        (f32::from(self.size) * if self.font == Font::Text { 1.32 } else { 1.08 }).round()
    }
}

/// Lengths are device pixels.
pub struct LetterStyle {
    lettering: Lettering,
    em: f32,
    outline: f32,
    depth: f32,
}

impl LetterStyle {
    pub fn new(lettering: Lettering, scale: f32) -> LetterStyle {
        let em = f32::from(lettering.size) * scale;
        let (outline, depth) = match lettering.font {
            _ if !lettering.outlined => (0.0, 0.0),
            Font::Text => (TEXT_OUTLINE * em, 0.0),
            Font::Display => ((DISPLAY_OUTLINE * em).max(THINNEST_OUTLINE * scale), DEPTH * em),
        };
        LetterStyle { lettering, em, outline, depth }
    }

    /// Takes the outline of the letter at this place in its line.
    pub fn jostle(&self, letter: Path, index: usize) -> Option<Path> {
        if self.lettering.font == Font::Text {
            return Some(letter);
        }
        let (degrees, down) = JOSTLES[index % JOSTLES.len()];
        let calm = if self.lettering.outlined { 1.0 } else { 0.45 };
        let middle = letter.bounds().left() + letter.bounds().width() / 2.0;
        let lean = Transform::from_rotate_at(degrees * calm, middle, -EM * CAPITAL_HEIGHT / 2.0);
        letter.transform(lean.post_translate(0.0, down * EM * calm))
    }

    pub fn bounds(&self, letters: &Path) -> Option<Rect> {
        letters.bounds().outset(self.outline + 1.0, self.outline + self.depth + 1.0)
    }

    pub fn paint(&self, canvas: &mut Canvas, letters: &Path, figures: Option<&Path>) {
        let colour = self.lettering.colour;
        if self.outline > 0.0 {
            canvas.stroke(letters, &Colour::INK.paint(1.0), 2.0 * self.outline);
        }
        if self.depth > 0.0 {
            self.paint_in_relief(canvas, letters);
        } else {
            canvas.fill(letters, &colour.paint(1.0));
        }
        if let Some((figures, colour)) = figures.zip(self.lettering.figures) {
            canvas.fill(figures, &colour.paint(1.0));
            canvas.stroke(figures, &colour.paint(1.0), 0.04 * self.em);
        }
    }

    fn paint_in_relief(&self, canvas: &mut Canvas, letters: &Path) {
        let colour = self.lettering.colour;
        if let Some(side) = letters.clone().transform(Transform::from_translate(0.0, self.depth)) {
            canvas.stroke(&side, &Colour::INK.paint(1.0), 2.0 * self.outline);
            canvas.fill(&side, &deepened(colour, 3.5).lerp(Colour::INK, 0.45).paint(1.0));
        }
        let stops = [
            (0.0, colour.lerp(Colour::WHITE, 0.55), 1.0),
            (0.5, colour, 1.0),
            (0.52, deepened(colour, 1.7), 1.0),
            (1.0, deepened(colour, 3.0), 1.0),
        ];
        let half = Vec2::Y * self.em * CAPITAL_HEIGHT / 2.0;
        canvas.fill(letters, &gradient([-half, half], &stops, SpreadMode::Pad));
    }
}

/// More saturated, as yellow deepens to orange. Its strongest channel stays as it is.
fn deepened(Colour { r, g, b }: Colour, power: f32) -> Colour {
    let strongest = f32::from(r.max(g).max(b).max(1));
    let [r, g, b] = [r, g, b].map(|it| (strongest * (f32::from(it) / strongest).powf(power)) as u8);
    Colour { r, g, b }
}
