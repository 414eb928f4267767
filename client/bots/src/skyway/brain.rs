//! Flies as a person does: it flaps on sinking to a line, and never at quite the right moment.

use gobsmack_gameplay::skyway::{Course, Hazard, Plane, Posture};
use gobsmack_gameplay::{Buttons, Controls, millis, px};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::hunt;
use crate::Skill;

/// No finger is quicker.
const BETWEEN_FLAPS: u32 = millis(140);
/// It watches an escort for this long before it takes over.
const ESCORTED_FOR: u32 = millis(800);
/// It grows less steady as the course gets faster than this.
const STEADY_SPEED: i32 = px(6);
/// It keeps this much further from an edge that moves.
const SWAY: i32 = px(24);
/// Some are more cautious than others, so that they do not all fly one line.
const TEMPERAMENTS: std::ops::Range<i32> = px(-6)..px(18);

impl Skill {
    /// The most that a flap is early or late by, in tenths of a tick. A third of that is usual.
    fn unsteadiness(self) -> i32 {
        match self {
            Skill::Novice => 120,
            Skill::Regular => 56,
            Skill::Expert => 28,
        }
    }

    /// How far from the coins' edge of a gap it aims, if the gap is wide enough to choose.
    fn caution(self) -> i32 {
        match self {
            Skill::Novice => px(120),
            Skill::Regular => px(88),
            Skill::Expert => px(74),
        }
    }
}

pub struct Brain {
    skill: Skill,
    caution: i32,
    rng: ChaCha8Rng,
    /// Ticks since its last flap.
    rested: u32,
    /// How early the next flap will be, in tenths of a tick.
    haste: i32,
}

impl Brain {
    pub fn new(skill: Skill, seed: u64) -> Brain {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let caution = skill.caution() + rng.random_range(TEMPERAMENTS);
        Brain { skill, caution, rng, rested: 0, haste: 0 }
    }

    /// Unless it `may_start` the run, it waits for someone else to.
    pub fn controls(&mut self, plane: &Plane, course: &Course, may_start: bool) -> Controls {
        self.rested += 1;
        let flap = match plane.posture() {
            Posture::Ready => may_start && self.rested > ESCORTED_FOR,
            Posture::Escorted => self.rested > ESCORTED_FOR,
            Posture::Flying => self.rested >= BETWEEN_FLAPS && self.is_low(plane, course),
            Posture::Absent | Posture::Wrecked => {
                self.rested = 0;
                false
            }
        };
        if flap {
            let speed = course.level(plane.time()).speed();
            let third = self.skill.unsteadiness() * speed / (3 * STEADY_SPEED);
            self.haste = (0..3).map(|_| self.rng.random_range(-third..=third)).sum();
            self.rested = 0;
        }
        Controls {
            buttons: if flap { Buttons::UP } else { Buttons::empty() },
            ..Controls::default()
        }
    }

    fn is_low(&self, plane: &Plane, course: &Course) -> bool {
        let next = course.next_obstacle(plane.time());
        let caution = self.caution + if next.hazard == Hazard::Pillars { 0 } else { SWAY };
        let daring = (next.level.gap() / 2 - caution).max(0) * next.daring_side;
        let gap = next.height(next.due.max(plane.time())) + daring;
        let aim = hunt::aim(plane, course).unwrap_or(gap);
        let body = plane.body();
        let foreseen = body.position.y + body.velocity.y.max(0) * (5 + self.haste) / 10;
        foreseen > aim + Plane::FLAP_HEIGHT / 2
    }
}
