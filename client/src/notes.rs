//! Brief notes over any screen, about the player's machine and not the game.
//!
//! One shows at a time, along the bottom edge, so that they never pile up over the field.

use std::collections::VecDeque;
use std::path::Path;

use glam::Vec2;
use gobsmack_art::Colour;

use crate::console;
use crate::painter::{HEIGHT, Painter, Style};
use crate::palette::{CREAM, EDGE, INK, ROSE};

/// In seconds.
const SHOWN_FOR: f32 = 5.0;
const FADE: f32 = 0.3;
/// The newest shows first, and older ones wait for it.
const MOST: usize = 3;
const MARGIN: f32 = 60.0;

#[derive(Default)]
pub struct Notes(VecDeque<Note>);

struct Note {
    text: String,
    colour: Colour,
    seconds_left: f32,
}

impl Notes {
    pub fn tell(&mut self, text: String) {
        self.add(text, CREAM);
    }

    /// It goes to standard error too.
    pub fn warn(&mut self, text: &str) {
        console::warn(text);
        self.summarize(text);
    }

    /// For what has already gone there in full.
    pub fn summarize(&mut self, text: &str) {
        self.add(console::printable(text), ROSE);
    }

    fn add(&mut self, text: String, colour: Colour) {
        self.0.retain(|note| note.text != text);
        self.0.push_front(Note { text, colour, seconds_left: SHOWN_FOR });
        self.0.truncate(MOST);
    }

    /// They wait while nobody can see them.
    pub fn draw(&mut self, painter: &mut Painter, passed: f32) {
        let Some(note) = self.0.front_mut().filter(|_| painter.is_seen()) else { return };
        note.seconds_left -= passed;
        let middle = painter.width() / 2.0;
        let widest = painter.width() - 2.0 * MARGIN;
        let style = Style::centre(painter.reading(15), note.colour);
        let words = painter.paragraph_size(&note.text, style, widest);
        let size = (words + Vec2::new(36.0, 14.0)).round();
        let corner = Vec2::new(middle - size.x / 2.0, HEIGHT - 4.0 - size.y);
        painter.faded((note.seconds_left / FADE).clamp(0.0, 1.0), |painter| {
            painter.plate(corner, size, INK, Some(EDGE));
            let first = Vec2::new(middle, corner.y + 7.0 + style.line_height() / 2.0);
            painter.paragraph(&note.text, first, style, widest);
        });
        self.0.retain(|note| note.seconds_left > 0.0);
    }
}

/// A path as its owner would type it.
pub fn short(path: &Path) -> String {
    let home = std::env::home_dir().filter(|_| cfg!(unix));
    let within = home.and_then(|home| Some(Path::new("~").join(path.strip_prefix(home).ok()?)));
    within.as_deref().unwrap_or(path).display().to_string()
}
