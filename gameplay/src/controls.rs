//! Who is playing, and what they hold down.

use serde::{Deserialize, Serialize};

use crate::{Angle, Vector};

/// The most players in one room.
pub const SEATS: usize = 8;

/// One player's slot in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub fn all() -> impl Iterator<Item = Seat> {
        (0..SEATS as u8).map(Seat)
    }

    /// Always below [`SEATS`].
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Seat, Self::Error> {
        if usize::from(index) < SEATS { Ok(Seat(index)) } else { Err("no such seat") }
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(from = "ButtonBytes", into = "ButtonBytes")]
    pub struct Buttons: u16 {
        const LEFT = 1;
        const RIGHT = 1 << 1;
        const UP = 1 << 2;
        const DOWN = 1 << 3;
        const GUN = 1 << 4;
        const BOMB = 1 << 5;
        const SWORD = 1 << 6;
        const BOW = 1 << 7;
        /// The hero's own move.
        const MOVE = 1 << 8;
    }
}

/// Buttons are encoded at a fixed length, because snapshots compare a hero byte by byte.
type ButtonBytes = [u8; 2];

impl From<ButtonBytes> for Buttons {
    fn from(bytes: ButtonBytes) -> Buttons {
        Buttons::from_bits_truncate(u16::from_le_bytes(bytes))
    }
}

impl From<Buttons> for ButtonBytes {
    fn from(buttons: Buttons) -> ButtonBytes {
        buttons.bits().to_le_bytes()
    }
}

impl Buttons {
    pub const COUNT: u32 = u16::BITS - Buttons::all().bits().leading_zeros();

    /// -1 for left, 1 for right, and 0 for neither or both.
    pub fn sideways(self) -> i32 {
        i32::from(self.contains(Buttons::RIGHT)) - i32::from(self.contains(Buttons::LEFT))
    }

    /// Which of eight ways the four direction keys point, if any.
    pub fn heading(self) -> Option<Angle> {
        let down = i32::from(self.contains(Buttons::DOWN)) - i32::from(self.contains(Buttons::UP));
        let direction = Vector::new(self.sideways(), down);
        (direction != Vector::ZERO).then(|| Angle::toward(direction))
    }
}

/// What a player does during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    pub buttons: Buttons,
    pub aim: Angle,
}
