//! Two things with a gap between them, and an arc of coins that skims one. The flight also has
//! flocks of imps, and coins in open sky.

use smallvec::SmallVec;

use super::{GROUND, Level};
use crate::{Angle, Rect, Vector, px};

/// The coins of one obstacle.
pub const COINS: usize = 5;

const PILLAR: Vector = Vector::new(px(96), px(720));
const BALLOON: Vector = Vector::new(px(72), px(120));
const BALLOON_STAGGER: i32 = px(24);
const IMP: Vector = Vector::new(px(34), px(32));
/// A flock is a wedge, from its leader outward.
const FLOCK: [[i32; 2]; COINS] = [[-36, 0], [0, -46], [0, 46], [36, -92], [36, 92]];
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
    /// They leave no gap until some are shot, and each holds a coin.
    Imps,
    /// Nothing that hurts.
    Coins,
}

impl Hazard {
    pub const COUNT: usize = Hazard::Coins as usize + 1;

    /// The points for shooting one down, if that can be done.
    pub fn bounty(self) -> Option<u32> {
        match self {
            Hazard::Balloons => Some(150),
            Hazard::Imps => Some(50),
            Hazard::Pillars | Hazard::Gate | Hazard::Coins => None,
        }
    }

    pub(super) fn in_endless(level: Level, random: u8) -> Hazard {
        match random % 10 {
            0..3 if level.number >= FIRST_GATES => Hazard::Gate,
            3..5 if level.number >= FIRST_BALLOONS => Hazard::Balloons,
            _ => Hazard::Pillars,
        }
    }

    pub(super) fn in_flight(random: u8) -> Hazard {
        match random % 10 {
            0..4 => Hazard::Imps,
            4..7 => Hazard::Balloons,
            7 => Hazard::Gate,
            _ => Hazard::Pillars,
        }
    }

    /// A length along the course, for something that may come faster than the ground does.
    pub(super) fn hastened(self, length: i32) -> i32 {
        if matches!(self, Hazard::Balloons | Hazard::Imps) { length + length / 4 } else { length }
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
    pub(super) fn new(hazard: Hazard, level: Level, due: u32, random: u64) -> Obstacle {
        let [_, height, side, phase, ..] = random.to_le_bytes();
        let (swing, footing) = match hazard {
            Hazard::Gate => (px(60), STUMP),
            Hazard::Balloons | Hazard::Imps => (px(28), BALLOON.y),
            Hazard::Pillars | Hazard::Coins => (0, STUMP),
        };
        let room = |edge: i32| (GROUND / 2 - level.gap() / 2 - edge).min(level.spread()) - swing;
        let highest = GROUND / 2 - room(STUMP);
        let lowest = GROUND / 2 + room(footing);
        let rest = highest + (lowest - highest) * i32::from(height) / 255;
        let daring_side = if side % 2 == 0 { -1 } else { 1 };
        Obstacle { hazard, level, due, daring_side, rest, swing, phase }
    }

    pub(super) fn coins_at(height: i32, level: Level, due: u32) -> Obstacle {
        Obstacle { rest: height, ..Obstacle::new(Hazard::Coins, level, due, 0) }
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

    /// The hitboxes, for a gap whose middle is at `place`. Of a pair, the upper is first.
    pub fn blocks(&self, place: Vector) -> SmallVec<[Rect; COINS]> {
        let (size, stagger) = match self.hazard {
            Hazard::Pillars | Hazard::Gate => (PILLAR, 0),
            Hazard::Balloons => (BALLOON, BALLOON_STAGGER),
            Hazard::Imps => {
                let imp = |[x, y]: [i32; 2]| Rect::around(place + Vector::new(px(x), px(y)), IMP);
                return FLOCK.map(imp).into();
            }
            Hazard::Coins => return SmallVec::new(),
        };
        // The one that the coins skim comes first.
        let offset = Vector::new(-stagger * self.daring_side, (self.level.gap() + size.y) / 2);
        [place - offset, place + offset]
            .map(|centre| Rect::around(centre, size))
            .into_iter()
            .collect()
    }

    /// The middle of each loose coin, from left to right.
    pub fn coins(&self, place: Vector) -> SmallVec<[Vector; COINS]> {
        let spacing = TICKS_BETWEEN_COINS * self.speed();
        let (edge, count) = match self.hazard {
            Hazard::Imps => (0, 0),
            Hazard::Coins => (COIN_CLEARANCES[1], COINS),
            _ => (self.level.gap() / 2, COINS),
        };
        let coin = |index: usize| {
            let across = (index as i32 - COINS as i32 / 2) * spacing;
            let out = edge - COIN_CLEARANCES[index];
            place + Vector::new(across, self.daring_side * out)
        };
        (0..count).map(coin).collect()
    }

    fn speed(&self) -> i32 {
        self.hazard.hastened(self.level.speed())
    }
}
