//! What the server decides in an expedition's flight: when it starts, and how it ends.

use std::num::NonZeroU8;

use gobsmack_gameplay::skyway::flight::CHASE_ENDS;
use gobsmack_gameplay::skyway::{Course, Grade};
use gobsmack_gameplay::{Tick, seconds};
use gobsmack_protocol::skyway::Clock;

/// How long the flight waits for its first pilot.
const PATIENCE: u32 = seconds(3);
/// From this level, the sky turns to storm as the chase begins.
const FIRST_LEVEL: NonZeroU8 = NonZeroU8::new(2).unwrap();

/// The flight's course is a grade gentler than the endless one, since its pilots may never have flown.
pub fn course(endless: Course) -> Course {
    let grade = if endless.grade == Grade::Fierce { Grade::Fair } else { Grade::Gentle };
    Course { grade, first_level: FIRST_LEVEL, is_flight: true, ..endless }
}

#[derive(Default)]
pub struct Flight {
    waited: u32,
}

impl Flight {
    /// Waits for one tick, and gives the team's clock if it is time to go. That never stops.
    pub fn take_off(&mut self, now: Tick, anyone_present: bool) -> Option<Clock> {
        self.waited += 1;
        (anyone_present || self.waited >= PATIENCE).then_some(Clock { zero: now, stopped_at: None })
    }

    pub fn is_over(&self, time: u32) -> bool {
        time >= CHASE_ENDS
    }
}
