//! What Skyway puts into the parts of a view that the codec leaves to the mode.

use arrayvec::ArrayVec;
use gobsmack_gameplay::skyway::flight::CHASE_ENDS;
use gobsmack_gameplay::skyway::{Course, Posture, Record};
use gobsmack_gameplay::{Body, SEATS, Seat, Tick};
use serde::{Deserialize, Serialize};

use crate::{Difficulty, Entity, EntityId, Kind};

/// What a client is told once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// Each run flies [`Course::for_run`] of this.
    pub course: Course,
    pub difficulty: Difficulty,
    /// Runs here are flown from the first level by the usual rules, so their scores count.
    pub ranked: bool,
}

/// The team's time on the course, for any tick of the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// The tick at which the time was 0, had it never stopped.
    pub zero: Tick,
    /// It stands still while no pilot who is present has a plane.
    pub stopped_at: Option<u32>,
}

impl Clock {
    pub fn time(self, tick: Tick) -> u32 {
        tick.since(self.zero).min(self.stopped_at.unwrap_or(u32::MAX)).min(Course::MAX_TIME)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Flight,
    /// All who are present have crashed, and the run waits for those who are away.
    Waiting {
        seconds: u8,
    },
    Over,
}

/// How the airship is faring, in the flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chase {
    /// Up to [`Chase::LIFE`].
    pub wounds: u16,
    /// A time on the course, which is set once it has no life left.
    pub falls_at: Option<u32>,
}

impl Chase {
    pub const LIFE: u16 = 60_000;

    /// The share of its life that the airship has left.
    pub fn life(self) -> f32 {
        f32::from(Chase::LIFE.saturating_sub(self.wounds)) / f32::from(Chase::LIFE)
    }

    /// When the airship falls or gets away.
    pub fn ends_at(self) -> u32 {
        self.falls_at.map_or(CHASE_ENDS, |time| time.min(CHASE_ENDS))
    }
}

/// How one pilot is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    pub away: bool,
    pub wrecked: bool,
    pub record: Record,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub phase: Phase,
    /// There is none until the first flap.
    pub clock: Option<Clock>,
    /// The score that pilots who have left added to this run.
    pub departed_score: u32,
    pub chase: Chase,
    pub pilots: ArrayVec<Standing, SEATS>,
}

impl Status {
    /// The team's score.
    pub fn score(&self) -> u32 {
        let scores = self.pilots.iter().map(|pilot| pilot.record.score);
        scores.fold(self.departed_score, u32::saturating_add)
    }

    pub fn pilot(&self, seat: Seat) -> Option<&Standing> {
        self.pilots.iter().find(|pilot| pilot.seat == seat)
    }
}

/// A plane as its teammates see it. Planes are Skyway's only entities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntityState {
    pub seat: Seat,
    pub body: Body,
    pub posture: Posture,
    /// Wraps round.
    pub flaps: u8,
}

impl EntityState {
    pub fn entity(self) -> Entity {
        let state = [self.posture as u8, self.flaps, 0, 0];
        Entity { id: EntityId::hero(self.seat), kind: Kind(0), body: self.body, state }
    }

    pub fn of(entity: &Entity) -> Option<EntityState> {
        let [posture, flaps, ..] = entity.state;
        let posture = crate::decode(&[posture]).ok()?;
        Some(EntityState { seat: entity.id.seat()?, body: entity.body, posture, flaps })
    }
}
