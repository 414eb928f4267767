//! The way into the pause menu for a mouse.

use std::time::Duration;

use glam::Vec2;

use crate::hud::{MARGIN, PANEL};
use crate::input::Event;
use crate::menu::is_click;
use crate::painter::Painter;
use crate::palette::CREAM;
use crate::screen::App;

const SIZE: f32 = 36.0;
const SHOWS_FOR: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct PauseButton {
    /// It shows while the mouse is in use.
    hides_at: Duration,
}

impl PauseButton {
    /// Says whether an event clicks it.
    pub fn event(&mut self, event: &Event, app: &App) -> bool {
        if matches!(event, Event::Point { .. }) {
            self.hides_at = app.now + SHOWS_FOR;
        }
        is_click(event) && is_under_mouse(app)
    }

    pub fn is_shown(&self, now: Duration) -> bool {
        now < self.hides_at
    }

    pub fn draw(&self, app: &mut App) {
        if !self.is_shown(app.now) {
            return;
        }
        let lit = is_under_mouse(app);
        let corner = corner(&app.painter);
        let painter = &mut app.painter;
        painter.button(corner, Vec2::splat(SIZE), lit);
        for x in [10.0, 20.0] {
            painter.plate(corner + Vec2::new(x, 7.0), Vec2::new(6.0, 18.0), CREAM, None);
        }
    }
}

/// Beside the score.
fn corner(painter: &Painter) -> Vec2 {
    Vec2::new(painter.width() - MARGIN - PANEL.x - SIZE - 6.0, MARGIN)
}

pub fn is_under_mouse(app: &App) -> bool {
    (app.input.mouse - corner(&app.painter) - SIZE / 2.0).abs().max_element() <= SIZE / 2.0
}
