//! How hard each level is.

use serde::{Deserialize, Serialize};

use crate::{px, seconds};

pub const LEVEL_TIME: u32 = seconds(12);

/// After this many rises the obstacles are as tight as can be flown, and only the speed grows.
const TIGHTEST: u32 = 24;
/// After this many the speed stops growing too, before a plane could skip over a coin.
const FASTEST: u32 = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    Gentle,
    #[default]
    Fair,
    Fierce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// From 1.
    pub number: u32,
    pub grade: Grade,
}

impl Level {
    /// How far the course scrolls in a tick.
    pub fn speed(self) -> i32 {
        self.first_speed() + (2 * self.rises(TIGHTEST) + self.rises(FASTEST)) as i32
    }

    /// Ticks from one obstacle to the next.
    pub fn interval(self) -> u32 {
        self.by_grade([110, 100, 94]) - 7 * self.rises(TIGHTEST) / 4
    }

    /// The height of the way through an obstacle.
    pub fn gap(self) -> i32 {
        px(self.by_grade([260, 224, 196])) - px(5) * self.rises(TIGHTEST) as i32 / 2
    }

    /// How far from the middle of the sky a gap may be. No two are further apart than a plane can
    /// climb between them.
    pub fn spread(self) -> i32 {
        let wanted = px(110) + px(15) * self.rises(TIGHTEST) as i32;
        wanted.min(px(2) * self.interval() as i32)
    }

    /// The length of all the levels before this one.
    pub(super) fn start(self) -> i64 {
        let before = i64::from(self.number - 1);
        let gained = |most: u32| {
            let rising = before.min(most.into());
            rising * (rising - 1) / 2 + (before - rising) * rising
        };
        let speeds =
            i64::from(self.first_speed()) * before + 2 * gained(TIGHTEST) + gained(FASTEST);
        speeds * i64::from(LEVEL_TIME)
    }

    fn first_speed(self) -> i32 {
        self.by_grade([78, 88, 100])
    }

    fn rises(self, most: u32) -> u32 {
        (self.number - 1).min(most)
    }

    fn by_grade<T: Copy>(self, values: [T; 3]) -> T {
        values[self.grade as usize]
    }
}
