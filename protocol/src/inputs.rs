//! The datagram that a client sends 30 times a second.

use arrayvec::ArrayVec;
use gobsmack_gameplay::{Controls, Rect, Tick, Vector, px};
use serde::{Deserialize, Serialize};

use crate::MAX_OWN_SEATS;

/// How many unacknowledged inputs a packet carries, so that a lost packet costs nothing.
pub const REPEATED_INPUTS: usize = 15;

/// The furthest into the past that the server looks to judge an input, in ticks.
pub const MAX_VIEW_LAG: u32 = 32;

/// One seat's input for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub controls: Controls,
    /// How many ticks earlier the world on the player's screen was.
    pub view_lag: u8,
    /// How many ticks earlier the newest snapshot was, by which the client knew who was dead.
    pub news_lag: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputPacket {
    /// The newest snapshot that the client has decoded.
    pub seen: Option<Tick>,
    pub viewport: Viewport,
    /// The tick of each seat's first input. The rest follow without a gap.
    pub first: Tick,
    pub seats: ArrayVec<ArrayVec<Input, REPEATED_INPUTS>, MAX_OWN_SEATS>,
}

/// Roughly the part of the world that is on a client's screen. The rest is sent less exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewport {
    corner: [i16; 2],
    size: [u8; 2],
}

impl Viewport {
    const CELL: i32 = px(32);

    pub fn of(screen: Rect) -> Viewport {
        let corner = screen.min.div_euclid(Vector::splat(Self::CELL));
        let size = (screen.size() / Self::CELL + 2).clamp(Vector::ZERO, Vector::splat(255));
        Viewport {
            corner: corner.to_array().map(|n| n as i16),
            size: size.to_array().map(|n| n as u8),
        }
    }

    pub fn rect(self) -> Rect {
        let min = Vector::from(self.corner.map(i32::from)) * Self::CELL;
        Rect { min, max: min + Vector::from(self.size.map(i32::from)) * Self::CELL }
    }
}
