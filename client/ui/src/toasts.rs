//! Brief messages over any screen, about the player's machine and not the game.
//!
//! One shows at a time, along the bottom edge, so that they never pile up over the field.

use std::collections::VecDeque;

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_render::palette::{CREAM, EDGE, INK, ROSE};
use gobsmack_render::{HEIGHT, Painter, Style};

/// In seconds.
const SHOWN_FOR: f32 = 5.0;
const FADE: f32 = 0.3;
/// The newest shows first, and older ones wait for it.
const MOST: usize = 3;
const MARGIN: f32 = 60.0;

#[derive(Default)]
pub struct Toasts(VecDeque<Toast>);

struct Toast {
    text: String,
    colour: Colour,
    seconds_left: f32,
}

impl Toasts {
    pub fn show(&mut self, text: String) {
        self.add(text, CREAM);
    }

    /// It goes to standard error too.
    pub fn warn(&mut self, text: &str) {
        tracing::warn!("{text}");
        self.show_error(text);
    }

    /// For an error that has already been logged.
    pub fn show_error(&mut self, text: &str) {
        self.add(gobsmack_locale::printable(text), ROSE);
    }

    fn add(&mut self, text: String, colour: Colour) {
        self.0.retain(|toast| toast.text != text);
        self.0.push_front(Toast { text, colour, seconds_left: SHOWN_FOR });
        self.0.truncate(MOST);
    }

    /// They wait while nobody can see them.
    pub fn draw(&mut self, painter: &mut Painter, dt: f32) {
        let Some(toast) = self.0.front_mut().filter(|_| painter.is_visible()) else { return };
        toast.seconds_left -= dt;
        let middle = painter.width() / 2.0;
        let widest = painter.width() - 2.0 * MARGIN;
        let style = Style::centre(painter.reading(15), toast.colour);
        let words = painter.paragraph_size(&toast.text, style, widest);
        let size = (words + Vec2::new(36.0, 14.0)).round();
        let corner = Vec2::new(middle - size.x / 2.0, HEIGHT - 4.0 - size.y);
        painter.faded((toast.seconds_left / FADE).clamp(0.0, 1.0), |painter| {
            painter.plate(corner, size, INK, Some(EDGE));
            let first = Vec2::new(middle, corner.y + 7.0 + style.line_height() / 2.0);
            painter.paragraph(&toast.text, first, style, widest);
        });
        self.0.retain(|toast| toast.seconds_left > 0.0);
    }
}
