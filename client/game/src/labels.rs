//! Names over heroes.

use glam::Vec2;
use gobsmack_art::Lettering;
use gobsmack_render::palette::CREAM;
use gobsmack_render::{Painter, Style};

pub const NAME_SIZE: u8 = 13;
const NAME_WIDTH: f32 = 130.0;
pub const LINE: f32 = 19.0;
/// A label that would go higher than this on a stack is left out.
const HIGHEST_STACK: u8 = 4;

/// Cuts a long name short.
pub fn short_name(painter: &mut Painter, name: &str) -> String {
    painter.shorten(name, Lettering::text(NAME_SIZE, CREAM), NAME_WIDTH)
}

/// Stacks labels that would otherwise be written over each other.
#[derive(Default)]
pub struct Labels {
    /// Where each is anchored, and its width.
    pub taken: Vec<(Vec2, f32)>,
}

impl Labels {
    pub fn write(&mut self, painter: &mut Painter, text: &str, at: Vec2, step: f32, style: Style) {
        let lettering =
            Lettering { size: painter.reading(style.lettering.size), ..style.lettering };
        let style = Style { lettering, ..style };
        let line = LINE * painter.text_size;
        let step = step * painter.text_size;
        let width = painter.measure(text, lettering);
        if let Some(free) = self.claim(at, Vec2::new(width, line), step) {
            painter.text(text, free, style);
        }
    }

    /// Takes the first free place for something of this size, in steps from `at`.
    pub fn claim(&mut self, at: Vec2, size: Vec2, step: f32) -> Option<Vec2> {
        let clashes = |at: Vec2, (other, width): &(Vec2, f32)| {
            (at - *other).abs().cmplt(Vec2::new((size.x + width) / 2.0, size.y - 1.0)).all()
        };
        let mut places = (0..HIGHEST_STACK).map(|row| at + Vec2::Y * step * f32::from(row));
        let free = places.find(|at| !self.taken.iter().any(|taken| clashes(*at, taken)))?;
        self.taken.push((free, size.x));
        Some(free)
    }
}
