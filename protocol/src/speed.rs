//! How fast a room's clock runs. Only solo can be slowed.

use std::time::Duration;

use gobsmack_gameplay::TICK;
use serde::{Deserialize, Serialize};

use crate::Malformed;

/// A percentage, from [`Speed::SLOWEST`] to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Speed(u8);

impl Speed {
    pub const FULL: Speed = Speed(100);
    pub const SLOWEST: u8 = 50;

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// The real time that a tick takes.
    pub fn tick(self) -> Duration {
        TICK * 100 / u32::from(self.0)
    }
}

impl Default for Speed {
    fn default() -> Speed {
        Speed::FULL
    }
}

impl TryFrom<u8> for Speed {
    type Error = Malformed;

    fn try_from(percent: u8) -> Result<Speed, Malformed> {
        (Speed::SLOWEST..=100).contains(&percent).then_some(Speed(percent)).ok_or(Malformed)
    }
}
