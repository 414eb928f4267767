//! Game events that wait for the next snapshot.

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{Audience, PackedEvent, pack};
use serde::Serialize;

#[derive(Default)]
pub struct EventQueue(Vec<(Audience, PackedEvent)>);

impl EventQueue {
    pub fn tell_all(&mut self, game_event: impl Serialize) {
        self.0.push((Audience::All, pack(&game_event)));
    }

    pub fn tell(&mut self, seat: Seat, game_event: impl Serialize) {
        self.0.push((Audience::Only(seat), pack(&game_event)));
    }

    pub fn hand_over(&mut self, hear: &mut dyn FnMut(Audience, PackedEvent)) {
        self.0.drain(..).for_each(|(audience, what)| hear(audience, what));
    }
}
