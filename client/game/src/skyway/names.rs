//! Teammates' names.

use glam::Vec2;
use gobsmack_gameplay::Seat;
use gobsmack_render::palette::livery;
use gobsmack_render::{Art, HEIGHT, Painter, Style};
use gobsmack_session::Session;

use super::planes::Planes;
use crate::couch::panel::{draw_tag, is_shared};
use crate::hud::name;
use crate::labels::{LINE, Labels, NAME_SIZE, short_name};

/// The list's left edge is clear of the foremost plane's nose.
const LIST_X: f32 = 500.0;
/// How fast the list follows the planes up and down, per second.
const FOLLOW_RATE: f32 = 4.0;

pub struct Tag {
    pub seat: Seat,
    pub at: Vec2,
    /// Its pilot has the controls.
    pub is_piloted: bool,
}

#[derive(Default)]
pub struct Names {
    /// The planes' mean height, smoothed.
    height: f32,
}

impl Names {
    pub fn advance(&mut self, planes: &Planes, dt: f32) {
        let heights: f32 = planes.tags().map(|tag| tag.at.y).sum();
        let mean = heights / planes.tags().count().max(1) as f32;
        self.height += (mean - self.height) * (1.0 - (-FOLLOW_RATE * dt).exp());
    }

    pub fn draw(&self, painter: &mut Painter, planes: &Planes, session: &Session) {
        if planes.piloted().next().is_none() {
            return self.draw_list(painter, planes, session);
        }
        let mut labels = Labels::default();
        for (index, (seat, own)) in planes.piloted().enumerate() {
            labels.taken.extend([-2.0 * LINE, -LINE, 0.0, LINE].map(|y| (own + Vec2::Y * y, 84.0)));
            if is_shared(session) {
                // Planes fly through each other, and their tags queue behind the tail.
                let level = planes
                    .piloted()
                    .take(index)
                    .filter(|(_, other)| (other.y - own.y).abs() < LINE);
                let at = own - Vec2::X * (66.0 + 32.0 * level.count() as f32);
                labels.taken.push((at, 32.0));
                draw_tag(painter, at, seat, session);
            } else if planes.tags().next().is_some() {
                painter.draw(Art::Small("you_marker", 75), own - Vec2::Y * 46.0);
            }
        }
        // In a flock, a name is left out sooner than it hides a plane's emblem.
        for tag in planes.tags() {
            labels.taken.extend([-LINE, 0.0].map(|y| (tag.at + Vec2::Y * y, 70.0)));
        }
        for Tag { seat, at, .. } in planes.tags() {
            let name = short_name(painter, name(session, seat));
            let style = Style::centre(NAME_SIZE, livery(seat).light);
            labels.write(painter, &name, at - Vec2::Y * 40.0, -LINE, style);
        }
    }

    /// For a spectator: a list that keeps its order, with a line from each name to its plane.
    fn draw_list(&self, painter: &mut Painter, planes: &Planes, session: &Session) {
        let half = LINE * planes.tags().count() as f32 / 2.0;
        let top = (self.height - half).clamp(110.0, HEIGHT - 90.0 - 2.0 * half);
        for (row, Tag { seat, at, .. }) in planes.tags().enumerate() {
            let left = Vec2::new(LIST_X, top + LINE * (row as f32 + 0.5));
            let colour = livery(seat).light;
            painter.line([at + Vec2::X * 30.0, left - Vec2::X * 4.0], colour);
            let name = short_name(painter, name(session, seat));
            painter.text(&name, left, Style::left(NAME_SIZE, colour));
        }
    }
}
