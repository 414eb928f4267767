//! The way into the pause menu for a mouse.

use std::time::Duration;

use glam::Vec2;
use gobsmack_game::hud::{MARGIN, PANEL};
use gobsmack_input::{Event, is_click};
use gobsmack_render::Painter;
use gobsmack_render::palette::CREAM;
use gobsmack_ui::Ui;

const SIZE: f32 = 36.0;
const SHOWS_FOR: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct PauseButton {
    /// It shows while the mouse is in use.
    hides_at: Duration,
}

impl PauseButton {
    /// Says whether an event clicks it.
    pub fn event(&mut self, event: &Event, ui: &Ui) -> bool {
        if matches!(event, Event::Point { .. }) {
            self.hides_at = ui.now + SHOWS_FOR;
        }
        is_click(event) && is_under_mouse(ui)
    }

    pub fn is_shown(&self, now: Duration) -> bool {
        now < self.hides_at
    }

    pub fn draw(&self, ui: &mut Ui) {
        if !self.is_shown(ui.now) {
            return;
        }
        let lit = is_under_mouse(ui);
        let corner = corner(&ui.painter);
        let painter = &mut ui.painter;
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

pub fn is_under_mouse(ui: &Ui) -> bool {
    (ui.devices.mouse - corner(&ui.painter) - SIZE / 2.0).abs().max_element() <= SIZE / 2.0
}
