//! Spikes that rise from the floor.

use super::Terrain;
use crate::{Rect, Tick, millis};

const CYCLE: u32 = millis(3400);
const WARNING: u32 = millis(700);
const RAISED: u32 = millis(600);
/// Each trap is this far behind the last, so that they do not all spring at once.
const STAGGER: u32 = 47;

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
