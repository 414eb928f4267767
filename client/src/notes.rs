//! Brief notes over any screen, about the player's machine and not the game.

use std::collections::VecDeque;
use std::path::Path;

use glam::Vec2;
use gobsmack_art::Colour;

use crate::painter::{HEIGHT, Painter, Style};
use crate::palette::{CREAM, EDGE, INK, ROSE};

/// In seconds.
const SHOWN_FOR: f32 = 5.0;
const FADE: f32 = 0.3;
/// Older ones make way.
const MOST: usize = 3;
const WIDEST: f32 = 880.0;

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
        // A file's name can hold a terminal's escape codes.
        let text = text.replace(char::is_control, "\u{fffd}");
        eprintln!("gobsmack: {text}");
        self.add(text, ROSE);
    }

    fn add(&mut self, text: String, colour: Colour) {
        self.0.push_front(Note { text, colour, seconds_left: SHOWN_FOR });
        self.0.truncate(MOST);
    }

    /// They wait while nobody can see them.
    pub fn draw(&mut self, painter: &mut Painter, passed: f32) {
        let passed = if painter.is_seen() { passed } else { 0.0 };
        let (middle, style) = (painter.width() / 2.0, Style::centre(painter.reading(15), CREAM));
        let mut bottom = HEIGHT - 14.0;
        for note in &mut self.0 {
            note.seconds_left -= passed;
            let words = painter.paragraph_size(&note.text, style, WIDEST);
            let size = (words + Vec2::new(36.0, 14.0)).round();
            let corner = Vec2::new(middle - size.x / 2.0, bottom - size.y);
            painter.faded((note.seconds_left / FADE).clamp(0.0, 1.0), |painter| {
                painter.plate(corner, size, INK, Some(EDGE));
                let first = Vec2::new(middle, corner.y + 7.0 + style.line_height() / 2.0);
                painter.paragraph(
                    &note.text,
                    first,
                    Style { colour: note.colour, ..style },
                    WIDEST,
                );
            });
            bottom -= size.y + 6.0;
        }
        self.0.retain(|note| note.seconds_left > 0.0);
    }
}

/// A path as its owner would type it.
pub fn short(path: &Path) -> String {
    let home = std::env::home_dir().filter(|_| cfg!(unix));
    let within = home.and_then(|home| Some(Path::new("~").join(path.strip_prefix(home).ok()?)));
    within.as_deref().unwrap_or(path).display().to_string()
}
