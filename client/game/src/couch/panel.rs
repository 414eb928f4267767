//! How the players who share a screen are told apart on it.

use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_gameplay::Seat;
use gobsmack_render::palette::livery;
use gobsmack_render::{Painter, Style};
use gobsmack_session::Session;

use super::tag;

const WIDEST: f32 = 304.0;
/// Two players' columns leave the middle of the screen, where their heroes are, clear.
const FURTHEST_APART: f32 = 700.0;
const TAG: Vec2 = Vec2::new(34.0, 24.0);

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
}

/// Such as "P2". It is empty for a player at another screen.
pub fn tag_of(seat: Seat, session: &Session) -> String {
    session.welcome().local_index(seat).map(tag).unwrap_or_default()
}

pub fn draw_tag(painter: &mut Painter, centre: Vec2, seat: Seat, session: &Session) {
    painter.surface(Surface::Iron(livery(seat).main), centre - TAG / 2.0, TAG);
    painter.text(&tag_of(seat, session), centre - Vec2::Y, Style::display(15, livery(seat).light));
}
