//! The row along the bottom of the screen, where each of a couch's players has a panel.

use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_render::palette::{CREAM, INK, livery};
use gobsmack_render::{Art, HEIGHT, Painter, Style};
use gobsmack_session::Session;

use super::tag;
use crate::hud::name;

pub const SIZE: Vec2 = Vec2::new(228.0, 62.0);
pub const TOP: f32 = HEIGHT - SIZE.y - 6.0;
const WIDEST: f32 = 304.0;
/// Two players' columns leave the middle of the screen, where their heroes are, clear.
const FURTHEST_APART: f32 = 700.0;
const TAG: Vec2 = Vec2::new(30.0, 20.0);

/// The part of the screen's width that is one player's.
#[derive(Clone, Copy)]
pub struct Column {
    pub seat: Seat,
    pub middle: f32,
    pub width: f32,
}

/// Whether more than one hero is played on this screen.
pub fn is_shared(session: &Session) -> bool {
    session.welcome().seats.len() > 1
}

impl Column {
    pub fn of(seat: Seat, session: &Session, screen: f32) -> Column {
        let local_indices = &session.welcome().local_indices;
        let local_index = session.welcome().local_index(seat);
        let rank = local_indices.iter().filter(|other| Some(**other) < local_index).count() as f32;
        let step = ((screen - 8.0) / local_indices.len() as f32).min(FURTHEST_APART).floor();
        let middle = screen / 2.0 + step * (rank + 0.5 - local_indices.len() as f32 / 2.0);
        Column { seat, middle, width: (step - 8.0).min(WIDEST) }
    }

    pub fn corner(self) -> Vec2 {
        Vec2::new(self.middle - SIZE.x / 2.0, TOP)
    }

    /// Leaves the mode the right of the first line, and all of the second.
    pub fn draw_panel(self, painter: &mut Painter, session: &Session) {
        let corner = self.corner();
        let colour = livery(self.seat).light;
        painter.draw(Art::plate(SIZE, INK, 0.86, Some(colour)), corner);
        draw_tag(painter, corner + Vec2::new(23.0, 17.0), self.seat, session);
        let name = painter.shorten(name(session, self.seat), 14, 76.0);
        painter.text(&name, corner + Vec2::new(44.0, 17.0), Style::left(14, colour));
    }

    /// Its first sentence, just above the panel.
    pub fn draw_advice(self, painter: &mut Painter, advice: &str) {
        let style = Style::centre(painter.reading(13), CREAM);
        let lines = painter.wrap(
            advice.split(". ").next().unwrap_or(advice),
            style.size,
            self.width - 12.0,
        );
        let widest = lines.iter().map(|line| painter.measure(line, style.size)).fold(0.0, f32::max);
        let size = Vec2::new(widest + 16.0, style.line_height() * lines.len() as f32 + 4.0).ceil();
        let top = Vec2::new(self.middle, TOP - 2.0 - size.y);
        painter.panel(top - Vec2::X * size.x / 2.0, size);
        for (row, line) in lines.iter().enumerate() {
            painter.text(
                line,
                top + Vec2::Y * (2.0 + style.line_height() * (row as f32 + 0.5)),
                style,
            );
        }
    }
}

/// "P2", in a seat's colour.
pub fn draw_tag(painter: &mut Painter, centre: Vec2, seat: Seat, session: &Session) {
    if let Some(local_index) = session.welcome().local_index(seat) {
        painter.plate(centre - TAG / 2.0, TAG, INK, Some(livery(seat).light));
        painter.text(&tag(local_index), centre, Style::centre(14, livery(seat).light));
    }
}
