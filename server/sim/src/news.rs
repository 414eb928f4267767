//! What has happened, waiting to be told.

use gobsmack_motion::Seat;
use gobsmack_protocol::{Audience, encode};
use serde::Serialize;

#[derive(Default)]
pub struct News(Vec<(Audience, Vec<u8>)>);

impl News {
    pub fn tell_all(&mut self, happening: impl Serialize) {
        self.0.push((Audience::All, encode(&happening)));
    }

    pub fn tell(&mut self, seat: Seat, happening: impl Serialize) {
        self.0.push((Audience::Only(seat), encode(&happening)));
    }

    pub fn take(&mut self) -> Vec<(Audience, Vec<u8>)> {
        std::mem::take(&mut self.0)
    }
}
