//! What has happened, waiting to be told.

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{Audience, PackedEvent, pack};
use serde::Serialize;

#[derive(Default)]
pub struct News(Vec<(Audience, PackedEvent)>);

impl News {
    pub fn tell_all(&mut self, happening: impl Serialize) {
        self.0.push((Audience::All, pack(&happening)));
    }

    pub fn tell(&mut self, seat: Seat, happening: impl Serialize) {
        self.0.push((Audience::Only(seat), pack(&happening)));
    }

    pub fn hand_over(&mut self, hear: &mut dyn FnMut(Audience, PackedEvent)) {
        self.0.drain(..).for_each(|(audience, what)| hear(audience, what));
    }
}
