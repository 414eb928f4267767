//! A plane's gun, which fires straight ahead by itself in the flight.
//!
//! Each pilot has their own imps and balloons to shoot, as they have their own coins. So a kill
//! follows from that pilot's inputs alone, and is predicted exactly.

use serde::{Deserialize, Serialize};

use super::flight::CHASE_BEGINS;
use super::{Acts, Course, Hazard, Obstacle, PLANE_X, Record, airship};
use crate::{Rect, Vector, px};

/// Ticks between shots.
const PERIOD: u32 = 6;
/// How many are in the air at once, which sets their range.
const SHOTS: usize = 6;
const MUZZLE: i32 = PLANE_X + px(44);
/// Longer than a shot and its target close by in a tick.
const SHOT_SIZE: Vector = Vector::new(px(30), px(14));
/// No more obstacles than this are in range or just behind.
const NEAR: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gun {
    /// The height of each shot. The slots are fired in turn, so the time says how far each has flown.
    shots: [Option<i16>; SHOTS],
    /// When an obstacle is due, and a bit for each of its blocks that is down. Newest first.
    downed: [(u32, u8); NEAR],
}

impl Gun {
    pub const SHOT_SPEED: i32 = px(17);

    /// Where its shots are, at its plane's time.
    pub fn shots(&self, time: u32) -> impl Iterator<Item = Vector> {
        (0..SHOTS).filter_map(move |slot| self.shot(slot, time))
    }

    /// Whether it has shot down one of an obstacle's [blocks](Obstacle::blocks).
    pub fn has_downed(&self, obstacle: &Obstacle, block: usize) -> bool {
        self.downed.iter().any(|(due, bits)| *due == obstacle.due && (bits >> block) & 1 == 1)
    }

    pub(super) fn cease_fire(&mut self) {
        self.shots = [None; SHOTS];
    }

    /// Fires from `height` if a shot is due, and lands those that have reached something.
    pub(super) fn step(
        &mut self,
        time: u32,
        height: i32,
        course: &Course,
        record: &mut Record,
    ) -> Acts {
        let mut acts = Acts::empty();
        if time.is_multiple_of(PERIOD) {
            self.shots[(time / PERIOD) as usize % SHOTS] = Some(height as i16);
            acts |= Acts::SHOT;
        }
        // One kill in a tick, so that each has its own sound. A shot takes two to cross a target.
        'targets: for obstacle in course.obstacles(time).take(NEAR) {
            let blocks = obstacle.blocks(course.place(&obstacle, time));
            for (index, block) in blocks.iter().enumerate() {
                let struck = !self.has_downed(&obstacle, index) && self.land_shot(*block, time);
                if struck && let Some(points) = obstacle.hazard.bounty() {
                    acts |= self.down(&obstacle, index, points, record);
                    break 'targets;
                }
            }
        }
        let is_chase = time >= CHASE_BEGINS;
        if is_chase && airship::hitboxes(time).into_iter().any(|part| self.land_shot(part, time)) {
            record.hit_airship();
            acts |= Acts::HIT;
        }
        acts
    }

    fn shot(&self, slot: usize, time: u32) -> Option<Vector> {
        let cycle = PERIOD * SHOTS as u32;
        let age = (time + cycle - slot as u32 * PERIOD) % cycle;
        Some(Vector::new(MUZZLE + Gun::SHOT_SPEED * age as i32, self.shots[slot]?.into()))
    }

    /// Spends a shot that touches `target`, if one does.
    fn land_shot(&mut self, target: Rect, time: u32) -> bool {
        let touches = |at| Rect::around(at, SHOT_SIZE).touches(target);
        let slot = (0..SHOTS).find(|slot| self.shot(*slot, time).is_some_and(touches));
        slot.inspect(|slot| self.shots[*slot] = None).is_some()
    }

    fn down(
        &mut self,
        obstacle: &Obstacle,
        block: usize,
        points: u32,
        record: &mut Record,
    ) -> Acts {
        let known = self.downed.iter().position(|(due, _)| *due == obstacle.due);
        if known.is_none() {
            self.downed.rotate_right(1);
            self.downed[0] = (obstacle.due, 0);
        }
        self.downed[known.unwrap_or(0)].1 |= 1 << block;
        record.kill(points);
        if obstacle.hazard != Hazard::Imps {
            return Acts::KILL;
        }
        // Imps have made off with their stretch's coins, one each.
        record.take_coin();
        if !(0..super::COINS).all(|imp| self.has_downed(obstacle, imp)) {
            return Acts::KILL | Acts::COIN;
        }
        record.sweep();
        Acts::KILL | Acts::COIN | Acts::SWEEP
    }
}
