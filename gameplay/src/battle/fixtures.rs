//! Traps and pots.

use serde::{Deserialize, Serialize};

use super::Terrain;
use crate::{Rect, Tick, Vector, millis, px};

const CYCLE: u32 = millis(3400);
const WARNING: u32 = millis(700);
const RAISED: u32 = millis(600);
/// Each trap is this far behind the last, so that they do not all spring at once.
const STAGGER: u32 = 47;
const POT: Vector = Vector::new(px(34), px(40));

/// What a trap is doing. It follows from the tick alone, so it is never sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spikes {
    Down,
    Warning,
    Up,
}

impl Spikes {
    /// The state of the trap at this index in its arena's list, and for how many ticks it has held.
    pub fn at(trap: usize, tick: Tick) -> (Spikes, u32) {
        match (tick.0 % CYCLE + trap as u32 * STAGGER) % CYCLE {
            moment if moment < WARNING => (Spikes::Warning, moment),
            moment if moment < WARNING + RAISED => (Spikes::Up, moment - WARNING),
            moment => (Spikes::Down, moment - WARNING - RAISED),
        }
    }
}

/// The ground that hurts whoever has their feet on it.
pub fn raised_traps(terrain: &impl Terrain, tick: Tick) -> impl Iterator<Item = Rect> {
    let traps = terrain.traps().iter().enumerate();
    traps.filter(move |(index, _)| Spikes::at(*index, tick).0 == Spikes::Up).map(|(_, trap)| *trap)
}

/// Some of an arena's pots, as a bit for each index in its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pots(u32);

impl Pots {
    pub const MAX: usize = u32::BITS as usize;

    /// Those whose hitboxes satisfy `breaks`.
    pub fn matching(terrain: &impl Terrain, breaks: impl Fn(Rect) -> bool) -> Pots {
        let pots = terrain.pots().iter().enumerate();
        Pots(pots.map(|(index, feet)| u32::from(breaks(Rect::standing(*feet, POT))) << index).sum())
    }

    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn with(self, others: Pots) -> Pots {
        Pots(self.0 | others.0)
    }

    /// The positions of those that are not among `others`.
    pub fn beyond(self, others: Pots, terrain: &impl Terrain) -> impl Iterator<Item = Vector> {
        let pots = terrain.pots().iter().enumerate();
        pots.filter(move |(index, _)| Pots(self.0 & !others.0).contains(*index))
            .map(|(_, feet)| *feet)
    }
}
