//! Game events that wait for the next snapshot.

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{Audience, PackedEvent, pack};
use serde::Serialize;

/// More than a tick has, even when blasts fell a whole horde of 300.
const CAPACITY: usize = 512;

pub struct EventQueue(Vec<(Audience, PackedEvent)>);

impl Default for EventQueue {
    fn default() -> EventQueue {
        EventQueue(Vec::with_capacity(CAPACITY))
    }
}

impl EventQueue {
    pub fn broadcast(&mut self, game_event: impl Serialize) {
        self.0.push((Audience::All, pack(&game_event)));
    }

    pub fn send(&mut self, seat: Seat, game_event: impl Serialize) {
        self.0.push((Audience::Only(seat), pack(&game_event)));
    }

    pub fn drain(&mut self, emit: &mut dyn FnMut(Audience, PackedEvent)) {
        for (audience, event) in self.0.drain(..) {
            emit(audience, event);
        }
    }
}
