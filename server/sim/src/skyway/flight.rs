//! What the server decides in an expedition's flight: when it starts, and how the chase ends.

use std::num::NonZeroU8;

use gobsmack_gameplay::skyway::flight::{CHASE_ENDS, CLOSING_TIME};
use gobsmack_gameplay::skyway::{Course, Grade};
use gobsmack_gameplay::{Tick, seconds};
use gobsmack_protocol::skyway::{Chase, Clock};

/// How long the flight waits for its first pilot.
const PATIENCE: u32 = seconds(3);
/// From this level, the sky turns to storm as the chase begins.
const FIRST_LEVEL: NonZeroU8 = NonZeroU8::new(2).unwrap();
/// The hits that bring the airship down, for each pilot who is at the controls.
const HITS_EACH: u16 = 170;
/// From the last hit to the fall. Every client hears of the fall before it predicts that far.
const DEATH_THROES: u32 = seconds(1);

/// The flight's course is a grade gentler than the endless one, since its pilots may never have flown.
pub fn course(endless: Course) -> Course {
    let grade = if endless.grade == Grade::Fierce { Grade::Fair } else { Grade::Gentle };
    Course { grade, first_level: FIRST_LEVEL, is_flight: true, ..endless }
}

#[derive(Default)]
pub struct Flight {
    waited: u32,
    pub chase: Chase,
}

impl Flight {
    /// Waits for one tick, and gives the team's clock if it is time to go. That never stops.
    pub fn take_off(&mut self, now: Tick, anyone_present: bool) -> Option<Clock> {
        self.waited += 1;
        (anyone_present || self.waited >= PATIENCE).then_some(Clock { zero: now, stopped_at: None })
    }

    /// Lands one hit from a party of this many. Says whether that dooms the airship.
    pub fn hit_airship(&mut self, time: u32, party: u16) -> bool {
        if self.chase.falls_at.is_some() || time >= CHASE_ENDS {
            return false;
        }
        let wound = Chase::LIFE.div_ceil(HITS_EACH * party.max(1));
        self.chase.wounds = (self.chase.wounds + wound).min(Chase::LIFE);
        if self.chase.wounds == Chase::LIFE {
            self.chase.falls_at = Some((time + DEATH_THROES).min(CHASE_ENDS));
        }
        self.chase.falls_at.is_some()
    }

    pub fn is_over(&self, time: u32) -> bool {
        time >= self.chase.ends_at() + CLOSING_TIME
    }
}
