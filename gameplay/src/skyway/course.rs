//! The course is a function of its seed and the time. Nothing of it is stored or sent.

use std::iter::successors;
use std::num::NonZeroU8;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::flight::{CHASE_BEGINS, FIRST_HAZARD};
use super::{Grade, Hazard, LEVEL_TIME, Level, Obstacle, PLANE_X, airship};
use crate::{Vector, millis, px};

/// How far ahead of its plane a pilot sees an obstacle's first coin, on a 1280-pixel screen.
const HORIZON: i32 = px(1040);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub seed: u64,
    pub grade: Grade,
    pub first_level: NonZeroU8,
    /// A plane that touches something is shaken, and flies on.
    pub forgiving: bool,
    /// It is an expedition's [flight](super::flight), which has an end, and which no crash stops.
    pub is_flight: bool,
}

impl Course {
    /// Nothing comes into sight for this long, in which all the pilots' clocks are set alike.
    pub const EMPTY_SKY: u32 = millis(750);

    /// Over a year. A time from the network that is within this is safe to add to.
    pub const MAX_TIME: u32 = u32::MAX / 2;

    /// Each run in a room has a course of its own.
    pub fn for_run(self, run: u16) -> Course {
        Course { seed: splitmix64(self.seed).wrapping_add(run.into()), ..self }
    }

    pub fn level(&self, time: u32) -> Level {
        Level { number: u32::from(self.first_level.get()) + time / LEVEL_TIME, grade: self.grade }
    }

    /// How far along the course the planes are.
    pub fn distance(&self, time: u32) -> i64 {
        let level = self.level(time);
        level.start() + i64::from(level.speed()) * i64::from(time % LEVEL_TIME)
    }

    /// The time that belongs to one obstacle. What a level has left over is a breather at its end.
    pub fn stretch(&self, time: u32) -> Range<u32> {
        let interval = self.level(time).interval();
        let level_start = time - time % LEVEL_TIME;
        let last = LEVEL_TIME / interval - 1;
        let index = (time % LEVEL_TIME / interval).min(last);
        let start = level_start + index * interval;
        start..if index == last { level_start + LEVEL_TIME } else { start + interval }
    }

    /// The obstacle of the stretch that `time` is in. The first few have none.
    pub fn obstacle(&self, time: u32) -> Option<Obstacle> {
        let start = self.stretch(time).start;
        let level = self.level(time);
        let due = start + level.interval() / 2;
        let clear_until = Course::EMPTY_SKY + (HORIZON / self.level(0).speed()) as u32;
        let random = self.random(start);
        (due >= clear_until).then(|| match self.is_flight {
            false => Obstacle::new(Hazard::in_endless(level, random as u8), level, due, random),
            true if due >= CHASE_BEGINS => {
                let spilled_at = airship::place(due - level.interval()) + airship::CANNON / 2;
                Obstacle::coins_at(spilled_at.y, level, due)
            }
            true if due < FIRST_HAZARD => Obstacle::new(Hazard::Coins, level, due, random),
            // What comes first is something to shoot.
            true if due < LEVEL_TIME => Obstacle::new(Hazard::Imps, level, due, random),
            true => Obstacle::new(Hazard::in_flight(random as u8), level, due, random),
        })
    }

    /// The random number that belongs to a time.
    pub(super) fn random(&self, time: u32) -> u64 {
        splitmix64(splitmix64(self.seed) ^ u64::from(time))
    }

    /// Every obstacle from the stretch that `time` is in, without end.
    pub fn obstacles(self, time: u32) -> impl Iterator<Item = Obstacle> {
        successors(Some(time), move |time| Some(self.stretch(*time).end))
            .filter_map(move |time| self.obstacle(time))
    }

    /// The first obstacle that a plane has not left behind.
    pub fn next_obstacle(&self, time: u32) -> Obstacle {
        self.obstacles(time).find(|obstacle| obstacle.passed() > time).expect("it has no end")
    }

    /// Where the middle of an obstacle's gap is on the screen.
    pub fn place(&self, obstacle: &Obstacle, time: u32) -> Vector {
        let ahead = (self.distance(obstacle.due) - self.distance(time)) as i32;
        Vector::new(PLANE_X + obstacle.hazard.hastened(ahead), obstacle.height(time))
    }

    /// The first moment from `time` on at which a plane has a whole stretch of open sky ahead.
    pub fn next_clearing(&self, time: u32) -> u32 {
        let next = self.next_obstacle(time.saturating_sub(1));
        if next.due > time + next.level.interval() { time } else { next.passed() }
    }
}

/// A stateless hash, so both ends get the same numbers in any order.
fn splitmix64(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
