//! The goblins' airship, which ends the flight. Its path and its fireballs are functions of the
//! time, so every pilot chases the same ship.

use super::flight::{CHASE_BEGINS, CHASE_ENDS};
use super::{Course, PLANE_X};
use crate::{Angle, Rect, Vector, millis, px, seconds};

/// What each pilot gets when it is shot down.
pub const BONUS_POINTS: u32 = 2000;
pub const BONUS_COINS: u32 = 25;
/// From the middle of the envelope.
pub const CANNON: Vector = Vector::new(px(-108), px(98));

const STATION: Vector = Vector::new(px(850), px(310));
/// The planes take this long to catch up with it, from beyond the widest screen.
const APPROACH_TIME: u32 = seconds(3);
const APPROACH_LENGTH: i32 = px(1800);
const ENVELOPE: Rect =
    Rect { min: Vector::new(px(-150), px(-68)), max: Vector::new(px(150), px(68)) };
const HULL: Rect = Rect { min: Vector::new(px(-100), px(68)), max: Vector::new(px(100), px(142)) };

const FIREBALLS: u32 = 16;
const FIRST_FIREBALL: u32 = CHASE_BEGINS + APPROACH_TIME + seconds(1);
/// Ticks between the first two. Each wait is two ticks shorter than the last.
const RELOAD: u32 = 112;
/// How far above or below the ship's middle a fireball may cross the planes' path.
const SCATTER: i32 = px(110);

/// Where the middle of its envelope is.
pub fn place(time: u32) -> Vector {
    let time = time.min(CHASE_ENDS);
    let to_go = (CHASE_BEGINS + APPROACH_TIME).saturating_sub(time).min(APPROACH_TIME) as i32;
    let approach = (0..3).fold(APPROACH_LENGTH, |length, _| length * to_go / APPROACH_TIME as i32);
    let height = wave(time, 2, px(105)) + wave(time, 1, px(22));
    STATION + Vector::new(approach + wave(time, 3, px(36)), height)
}

/// Where a shot counts.
pub fn hitboxes(time: u32) -> [Rect; 2] {
    let at = place(time);
    [ENVELOPE, HULL].map(|part| Rect { min: at + part.min, max: at + part.max })
}

/// A sine wave with a period of 256 ticks times `slowness`.
fn wave(time: u32, slowness: u32, size: i32) -> i32 {
    let [from, to] = [0, 1].map(|ahead| Angle((time / slowness + ahead) as u8).times(size).y);
    from + (to - from) * (time % slowness) as i32 / slowness as i32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fireball {
    pub fired: u32,
    pub from: Vector,
    /// Where it crosses the planes' path.
    pub target: Vector,
}

impl Fireball {
    /// For this long before it is fired, the cannon glows and its aim is shown.
    pub const WIND_UP: u32 = millis(700);
    /// Ticks from the cannon to the planes.
    pub const TRAVEL: u32 = millis(750);
    const SIZE: Vector = Vector::splat(px(24));

    /// Those that are being aimed, or are in the air, oldest first.
    pub fn all_at(time: u32, course: Course) -> impl Iterator<Item = Fireball> {
        let times = (0..FIREBALLS).map(|index| FIRST_FIREBALL + index * (RELOAD + 1 - index));
        let is_live = move |fired: &u32| {
            (fired - Fireball::WIND_UP..fired + 2 * Fireball::TRAVEL).contains(&time)
        };
        times.filter(is_live).map(move |fired| {
            let scatter = (course.random(fired) % (2 * SCATTER) as u64) as i32 - SCATTER;
            let height = place(fired + Fireball::TRAVEL).y + HULL.min.y / 2 + scatter;
            Fireball { fired, from: place(fired) + CANNON, target: Vector::new(PLANE_X, height) }
        })
    }

    /// It has none until it is fired.
    pub fn hitbox(&self, time: u32) -> Option<Rect> {
        let flown = time.checked_sub(self.fired)? as i32;
        let at = self.from + (self.target - self.from) * flown / Fireball::TRAVEL as i32;
        Some(Rect::around(at, Fireball::SIZE))
    }
}
