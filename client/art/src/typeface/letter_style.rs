//! How letters are outlined and filled. Headings also get a shadow and a gradient, like the logo.

use glam::Vec2;
use resvg::tiny_skia::{Path, Rect, SpreadMode, Transform};

use super::CAPITAL_HEIGHT;
use crate::Colour;
use crate::canvas::Canvas;
use crate::colour::gradient;

/// The outline's width, in ems.
const OUTLINE: f32 = 0.11;
/// Text of this size or more is a heading.
const HEADING: f32 = 30.0;
/// A heading's outline is this much wider and this much lower, in ems, which gives it a shadow.
const DEPTH: f32 = 0.04;

/// In device pixels.
pub struct LetterStyle {
    em: f32,
    depth: f32,
}

impl LetterStyle {
    pub fn new(size: f32, scale: f32) -> LetterStyle {
        let em = size * scale;
        LetterStyle { em, depth: if size >= HEADING { DEPTH * em } else { 0.0 } }
    }

    pub fn bounds(&self, letters: &Path) -> Option<Rect> {
        letters.bounds().outset(self.outline_width(), self.outline_width() + self.depth)
    }

    pub fn paint(&self, canvas: &mut Canvas, letters: &Path, colour: Colour) {
        if let Some(lowered) = letters.clone().transform(Transform::from_translate(0.0, self.depth))
        {
            canvas.stroke(&lowered, &Colour::INK.paint(1.0), 2.0 * self.outline_width());
        }
        if self.depth == 0.0 {
            return canvas.fill(letters, &colour.paint(1.0));
        }
        let warm = |share| colour.lerp(Colour::hex(0xd0641e), share);
        let light = colour.lerp(Colour::WHITE, 0.6);
        let stops = [
            (0.0, light, 1.0),
            (0.5, colour, 1.0),
            (0.53, warm(0.16), 1.0),
            (1.0, warm(0.34), 1.0),
        ];
        let half = Vec2::Y * self.em * CAPITAL_HEIGHT / 2.0;
        canvas.fill(letters, &gradient([-half, half], &stops, SpreadMode::Pad));
    }

    fn outline_width(&self) -> f32 {
        self.em * OUTLINE + self.depth
    }
}
