//! The head of the results, in any mode.

use glam::Vec2;

use crate::hud::grouped;
use crate::painter::{Painter, Style};
use crate::palette::{CREAM, GOLD, LILAC, PLASMA, ROSE};

pub struct Verdict {
    pub won: bool,
    /// How far the run got.
    pub summary: String,
    pub score: u32,
    /// The part of it that was scored by players who have left.
    pub bequeathed: u32,
    /// Before this run.
    pub best: u32,
    /// The run was played from the start by the usual rules.
    pub earnest: bool,
}

impl Verdict {
    /// Fills the 188 pixels below `top`.
    pub fn draw(&self, painter: &mut Painter, top: Vec2) {
        let down = |y: f32| top + Vec2::Y * y;
        let (heading, colour) =
            if self.won && self.earnest { ("VICTORY", GOLD) } else { ("GAME OVER", ROSE) };
        painter.text(heading, down(28.0), Style::centre(52, colour));
        painter.text(&self.summary, down(76.0), Style::centre(20, CREAM));
        painter.text(&grouped(self.score), down(124.0), Style::centre(46, GOLD));
        let (line, colour) = if self.score > self.best && self.earnest {
            ("New best!".into(), PLASMA)
        } else {
            (format!("Best so far: {}", grouped(self.best)), LILAC)
        };
        let line = match self.bequeathed {
            0 => line,
            points => format!("{line}   ·   {} from players who left", grouped(points)),
        };
        painter.text(&line, down(166.0), Style::centre(18, colour));
    }
}
