//! The way into the pause menu for a mouse.

use std::cell::Cell;
use std::time::Duration;

use gobsmack_art::Surface;
use gobsmack_input::{Event, is_click};
use gobsmack_render::Art;
use gobsmack_ui::{Area, Node, Ui};

const SIZE: f32 = 38.0;
const SHOWS_FOR: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct PauseButton {
    /// It shows while the mouse is in use.
    hides_at: Duration,
    /// As it was last laid out.
    area: Cell<Area>,
}

impl PauseButton {
    /// Says whether an event clicks it.
    pub fn event(&mut self, event: &Event, ui: &Ui) -> bool {
        if matches!(event, Event::Point { .. }) {
            self.hides_at = ui.now + SHOWS_FOR;
        }
        is_click(event) && self.is_under_mouse(ui)
    }

    pub fn is_shown(&self, now: Duration) -> bool {
        now < self.hides_at
    }

    pub fn is_under_mouse(&self, ui: &Ui) -> bool {
        self.area.get().contains(ui.devices.mouse)
    }

    /// It keeps its place while it is hidden.
    pub fn node(&self, ui: &Ui) -> Node<'_> {
        let rim = if self.is_under_mouse(ui) { Surface::BRASS } else { Surface::IRON };
        let button = Node::default().fixed(SIZE, SIZE).on(Surface::Slot(rim, Surface::HOLLOW));
        button.faded(f32::from(self.is_shown(ui.now))).drawing(|painter, place| {
            self.area.set(place.area);
            painter.draw(Art::picture("pause_icon"), place.area.centre());
            Ok(())
        })
    }
}
