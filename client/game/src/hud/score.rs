//! The team's score, which counts up, and the combo, which grows.

use glam::Vec2;
use gobsmack_art::{Colour, Surface};
use gobsmack_locale::{grouped, tr};
use gobsmack_render::palette::{AMBER, CREAM, DEEP_PLASMA, GOLD, ROYAL, VIOLET};
use gobsmack_render::{Align, Art, DrawParams, Style};
use gobsmack_session::Session;
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{column, heading, note, row};

/// How fast the score on show closes on the real one, per second.
const COUNT_UP_RATE: f32 = 14.0;
const SIZE: u8 = 27;
/// Seconds for which the combo swells after it has grown.
const POP: f32 = 0.18;
/// The combo at which each tier starts, its colour, and the side of its star.
const TIERS: [(u32, Colour, f32); 4] =
    [(2, ROYAL, 56.0), (10, VIOLET, 70.0), (25, DEEP_PLASMA, 86.0), (50, AMBER, 104.0)];

#[derive(Default)]
pub struct Score {
    shown: Option<f64>,
    combo: u32,
    pop_left: f32,
    time: f32,
}

impl Score {
    /// Returns true if the combo has just reached a higher tier than its first.
    pub fn advance(&mut self, score: u32, combo: u32, dt: f32) -> bool {
        let score = f64::from(score);
        let shown = self.shown.unwrap_or(score);
        let closing = f64::from(1.0 - (-COUNT_UP_RATE * dt).exp());
        self.shown = Some(score.min(shown + (score - shown) * closing));
        let before = std::mem::replace(&mut self.combo, combo);
        self.pop_left = if combo > before { POP } else { (self.pop_left - dt).max(0.0) };
        self.time += dt;
        TIERS[1..].iter().any(|(start, ..)| (before + 1..=combo).contains(start))
    }

    pub fn node<'a>(&self, session: &Session) -> Node<'a> {
        let score = grouped(self.shown.unwrap_or_default().round() as u32);
        // It changes in most frames, so it is written from single digits. Noughts hold its place.
        let room = heading("0".repeat(score.len().max(5)), SIZE).one_line().faded(0.0);
        let plate = row([room]).on(Surface::Iron(Surface::IRON)).pad(16.0, 7.0).drawing(
            move |painter, place| {
                let size = (f32::from(SIZE) * place.text_scale).round() as u8;
                painter.figure(&score, place.area.centre() - Vec2::Y, Style::display(size, GOLD));
                Ok(())
            },
        );
        let label =
            if session.roster().len() > 1 { tr!("hud-team-score") } else { tr!("hud-score") };
        let score = column([plate, note(label).to_right()]).gap(2.0).align(Align::Right);
        // Beside a long score in a narrow window, the star goes below it.
        row([score]).with(self.combo_star()).reversed().wrapping().align(Align::Left)
    }

    fn combo_star<'a>(&self) -> Option<Node<'a>> {
        let tier = TIERS.iter().rposition(|(start, ..)| self.combo >= *start)?;
        let (_, colour, side) = TIERS[tier];
        let swell = 1.0 + 0.3 * self.pop_left / POP;
        let tremble =
            Vec2::new((self.time * 43.0).sin(), (self.time * 57.0).sin()) * tier as f32 * 0.6;
        // A combo is counted no higher than this.
        let words = if self.combo < u8::MAX.into() {
            format!("×{}", self.combo)
        } else {
            tr!("hud-combo-most")
        };
        Some(Node::default().fixed(side, side).shifted(tremble).drawing(move |painter, place| {
            let star = Art::surface(Surface::Starburst(colour), place.area.size());
            let centre = place.area.centre();
            painter.draw_with(
                star,
                centre - side * swell / 2.0,
                DrawParams { size: swell, ..DrawParams::PLAIN },
            );
            let size = side * if words.chars().count() > 3 { 0.31 } else { 0.39 };
            painter.figure(&words, centre, Style::display(size as u8, CREAM));
            Ok(())
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_combo_is_announced_once_for_each_tier_however_it_jumps() {
        let mut score = Score::default();
        let announced = [3, 9, 12, 13, 60, 61, 0, 10].map(|combo| score.advance(0, combo, 0.1));
        assert_eq!(announced, [false, false, true, false, true, false, false, true]);
    }
}
