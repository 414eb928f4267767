//! Game time.

use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;

/// The length of one step of the simulation.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// A step of a room's simulation, counted from the room's opening.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Tick(pub u32);

impl Tick {
    /// Ticks from `earlier` to this one, or zero if `earlier` is in fact later.
    pub fn since(self, earlier: Tick) -> u32 {
        self.0.saturating_sub(earlier.0)
    }

    /// Ticks by which this one is ahead of `other`; negative if it is behind.
    pub fn ahead_of(self, other: Tick) -> i32 {
        self.0.wrapping_sub(other.0) as i32
    }
}

// Ticks arrive from the network, so their arithmetic saturates.
impl Add<u32> for Tick {
    type Output = Tick;

    fn add(self, ticks: u32) -> Tick {
        Tick(self.0.saturating_add(ticks))
    }
}

impl Sub<u32> for Tick {
    type Output = Tick;

    fn sub(self, ticks: u32) -> Tick {
        Tick(self.0.saturating_sub(ticks))
    }
}

/// The number of ticks in `count` seconds.
pub const fn seconds(count: u32) -> u32 {
    count * TICKS_PER_SECOND
}

/// The number of whole ticks in `count` milliseconds.
pub const fn millis(count: u32) -> u32 {
    count * TICKS_PER_SECOND / 1000
}

/// What a countdown shows with this many ticks to go.
pub const fn whole_seconds(ticks: u32) -> u8 {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND);
    if seconds > u8::MAX as u32 { u8::MAX } else { seconds as u8 }
}
