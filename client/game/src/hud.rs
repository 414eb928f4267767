//! The parts of the HUD that every mode has.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::Seat;
use gobsmack_locale::{grouped, tr};
use gobsmack_render::palette::{CREAM, GOLD, INK, LILAC, PLASMA, livery};
use gobsmack_render::{Art, Painter, Style};
use gobsmack_session::Session;

pub const MARGIN: f32 = 16.0;
/// The panels in the top corners.
pub const PANEL: Vec2 = Vec2::new(256.0, 86.0);
pub const UNDER_WAVE: f32 = 108.0;
const ROW: Vec2 = Vec2::new(256.0, 18.0);
/// How fast the score on show closes on the real one, per second.
const COUNT_UP_RATE: f32 = 14.0;

/// The team's score, counting up.
#[derive(Default)]
pub struct Score(Option<f64>);

impl Score {
    pub fn advance(&mut self, score: u32, dt: f32) {
        let score = f64::from(score);
        let shown = self.0.unwrap_or(score);
        self.0 =
            Some(score.min(shown + (score - shown) * f64::from(1.0 - (-COUNT_UP_RATE * dt).exp())));
    }

    pub fn draw(&self, painter: &mut Painter, streak: Option<String>, session: &Session) {
        let corner = Vec2::new(painter.width() - MARGIN - PANEL.x, MARGIN);
        let right = corner + Vec2::X * (PANEL.x - 18.0);
        painter.panel(corner, PANEL);
        painter.text(
            &grouped(self.0.unwrap_or_default().round() as u32),
            right + Vec2::Y * 30.0,
            Style::right(30, GOLD),
        );
        let label =
            if session.roster().len() > 1 { tr!("hud-team-score") } else { tr!("hud-score") };
        let (text, colour) = streak.map_or((label, LILAC), |text| (text, PLASMA));
        painter.text(&text, right + Vec2::Y * 63.0, Style::right(18, colour));
    }
}

/// Draws a teammate's name, and that they are away or have paused. If neither is so, returns the
/// middle of the row's left edge, for the mode to say how they are doing.
pub fn draw_teammate_row(
    painter: &mut Painter,
    row: usize,
    seat: Seat,
    away: bool,
    session: &Session,
) -> Option<Vec2> {
    // Only a player who has the screen to themselves has a panel above the rows.
    let lift = if session.welcome().seats.len() == 1 { 0.0 } else { row_top(0) - MARGIN };
    let corner = Vec2::new(MARGIN, row_top(row) - lift);
    // Faint, since the fight goes on behind it.
    painter.draw(Art::plate(ROW, INK, 0.4, None), corner);
    let left = corner + Vec2::Y * ROW.y / 2.0;
    let name = painter.shorten(name(session, seat), 13, 124.0);
    painter.text(&name, left + Vec2::X * 12.0, Style::left(13, livery(seat).light));
    if away {
        draw_teammate_word(painter, left, &tr!("hud-away"), LILAC);
    } else if session.roster().iter().any(|player| player.seat == seat && player.paused) {
        draw_teammate_word(painter, left, &tr!("hud-paused"), GOLD);
    } else {
        return Some(left);
    }
    None
}

pub fn row_top(row: usize) -> f32 {
    MARGIN + PANEL.y + 6.0 + row as f32 * (ROW.y + 1.0)
}

pub fn draw_teammate_word(painter: &mut Painter, left: Vec2, word: &str, colour: Colour) {
    painter.text(word, left + Vec2::X * (ROW.x - 12.0), Style::right(13, colour));
}

/// The advice while the run is held for a teammate who is away.
pub fn waiting(seconds: u8) -> String {
    tr!("hud-waiting", seconds = seconds)
}

pub fn draw_advice(painter: &mut Painter, advice: &str) {
    let size = painter.reading(18);
    draw_line(painter, advice, size, 678.0 - f32::from(size));
}

/// A smaller line, at any height.
pub fn draw_note(painter: &mut Painter, note: &str, y: f32) {
    draw_line(painter, note, painter.reading(14), y);
}

/// The width that is free under the wave's title, however many teammates there are.
pub fn between_panels(painter: &Painter) -> f32 {
    (painter.width() - 2.0 * (PANEL.x + MARGIN + 8.0)).min(720.0)
}

/// A few lines in that space.
pub fn draw_notice(painter: &mut Painter, notice: &str) {
    let style = Style::centre(painter.reading(14), CREAM);
    let most = between_panels(painter) - 32.0;
    let size = (painter.paragraph_size(notice, style, most) + Vec2::new(32.0, 10.0)).ceil();
    let top = Vec2::new(painter.width() / 2.0, UNDER_WAVE);
    painter.panel(top - Vec2::X * size.x / 2.0, size);
    painter.paragraph(notice, top + Vec2::Y * (5.0 + style.line_height() / 2.0), style, most);
}

fn draw_line(painter: &mut Painter, line: &str, size: u8, y: f32) {
    let most = painter.width() - 80.0;
    let panel = Vec2::new(painter.measure(line, size).min(most) + 44.0, 2.0 * f32::from(size));
    let middle = Vec2::new(painter.width() / 2.0, y);
    painter.panel(middle - panel / 2.0, panel);
    painter.text_within(line, middle, Style::centre(size, CREAM), most);
}

pub fn name(session: &Session, seat: Seat) -> &str {
    session.name(seat).map_or("", |name| name.as_str())
}
