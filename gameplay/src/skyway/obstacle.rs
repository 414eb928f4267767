//! Two things with a gap between them, and an arc of coins that skims one.

use super::{GROUND, Level};
use crate::{Angle, Rect, Vector, px};

/// The coins of one obstacle.
pub const COINS: usize = 5;

const PILLAR: Vector = Vector::new(px(96), px(720));
const BALLOON: Vector = Vector::new(px(72), px(120));
const BALLOON_STAGGER: i32 = px(24);
/// The least of a pillar that shows, above or below.
const STUMP: i32 = px(44);
/// From the middle of an obstacle to the middle of a plane that is just clear of it.
const BERTH: i32 = px(88);

const FIRST_GATES: u32 = 2;
const FIRST_BALLOONS: u32 = 4;
const FIRST_QUICK_GATES: u32 = 9;

const TICKS_BETWEEN_COINS: i32 = 8;
/// From the edge of the gap. The arc is about that of one flap.
const COIN_CLEARANCES: [i32; COINS] = [px(74), px(42), px(30), px(42), px(74)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Pillars,
    /// Rises and falls on a sine wave.
    Gate,
    /// They bob, and are blown toward the planes.
    Balloons,
}

impl Hazard {
    /// A length along the course, for something that may come faster than the ground does.
    pub(super) fn hastened(self, length: i32) -> i32 {
        if self == Hazard::Balloons { length + length / 4 } else { length }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub hazard: Hazard,
    pub level: Level,
    /// When its middle reaches the planes.
    pub due: u32,
    /// -1 if the coins skim the top of the gap, and 1 if the bottom.
    pub daring_side: i32,
    /// The height about which the gap swings, by how much, and where in its swing it starts.
    rest: i32,
    swing: i32,
    phase: u8,
}

impl Obstacle {
    pub(super) fn new(level: Level, due: u32, random: u64) -> Obstacle {
        let [kind, height, side, phase, ..] = random.to_le_bytes();
        let (hazard, swing, footing) = match kind % 10 {
            0..3 if level.number >= FIRST_GATES => (Hazard::Gate, px(60), STUMP),
            3..5 if level.number >= FIRST_BALLOONS => (Hazard::Balloons, px(28), BALLOON.y),
            _ => (Hazard::Pillars, 0, STUMP),
        };
        let room = |edge: i32| (GROUND / 2 - level.gap() / 2 - edge).min(level.spread()) - swing;
        let highest = GROUND / 2 - room(STUMP);
        let lowest = GROUND / 2 + room(footing);
        let rest = highest + (lowest - highest) * i32::from(height) / 255;
        let daring_side = if side % 2 == 0 { -1 } else { 1 };
        Obstacle { hazard, level, due, daring_side, rest, swing, phase }
    }

    /// The height of the middle of the gap.
    pub fn height(&self, time: u32) -> i32 {
        let quick = self.hazard == Hazard::Balloons || self.level.number >= FIRST_QUICK_GATES;
        let turned = (time as u8).wrapping_mul(1 + u8::from(quick));
        self.rest + Angle(self.phase.wrapping_add(turned)).times(self.swing).y
    }

    /// When a plane has left it behind.
    pub fn passed(&self) -> u32 {
        self.due + (BERTH / self.speed()) as u32 + 1
    }

    /// The upper and lower hitboxes, for a gap whose middle is at `place`.
    pub fn blocks(&self, place: Vector) -> [Rect; 2] {
        let (size, stagger) = match self.hazard {
            Hazard::Pillars | Hazard::Gate => (PILLAR, 0),
            Hazard::Balloons => (BALLOON, BALLOON_STAGGER),
        };
        // The one that the coins skim comes first.
        let offset = Vector::new(-stagger * self.daring_side, (self.level.gap() + size.y) / 2);
        [place - offset, place + offset].map(|centre| Rect::around(centre, size))
    }

    /// The middle of each coin, from left to right.
    pub fn coins(&self, place: Vector) -> [Vector; COINS] {
        let spacing = TICKS_BETWEEN_COINS * self.speed();
        std::array::from_fn(|index| {
            let across = (index as i32 - COINS as i32 / 2) * spacing;
            let out = self.level.gap() / 2 - COIN_CLEARANCES[index];
            place + Vector::new(across, self.daring_side * out)
        })
    }

    fn speed(&self) -> i32 {
        self.hazard.hastened(self.level.speed())
    }
}
