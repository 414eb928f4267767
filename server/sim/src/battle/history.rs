//! Where every hitbox was during the last second, so that an input is judged against what its
//! player saw.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::Action;
use gobsmack_gameplay::cards::StatusEffects;
use gobsmack_gameplay::{Facing, Rect, SEATS, Seat, Tick, Vector};

use super::horde::{ATTACKERS_EACH, GoblinKey, Horde};
use super::missiles::Flying;
use crate::grid::Grid;

/// More than the oldest view that an input can have, plus the latest that it can be applied.
const FRAMES: usize = 64;
/// A frame has room for this many missiles, or for one to every two goblins if that is more, so
/// that none has to grow in the middle of a fight.
const MIN_MISSILES: usize = 32;
const MAX_BLOWS: usize = SEATS * ATTACKERS_EACH as usize;

/// What a hero's weapons can tell about a goblin, beside its hitbox.
#[derive(Clone, Copy)]
pub struct Recorded {
    pub key: GoblinKey,
    pub guard: Option<Facing>,
    pub action: Action,
    pub statuses: StatusEffects,
    pub boss: bool,
}

#[derive(Default)]
pub struct Frame {
    pub goblins: Grid<Recorded>,
    /// Each with where its goblin stood.
    pub blows: Vec<(GoblinKey, Rect, Vector)>,
    pub missiles: Vec<Flying>,
    /// The ground behind each shield, and whose it is.
    pub shelters: ArrayVec<(Seat, Rect), SEATS>,
    /// In order of key.
    lives: Vec<(GoblinKey, u16)>,
}

impl Frame {
    pub fn life(&self, goblin: GoblinKey) -> u16 {
        self.lives
            .binary_search_by_key(&goblin, |(key, _)| *key)
            .map_or(0, |index| self.lives[index].1)
    }
}

pub struct History([Frame; FRAMES]);

impl Default for History {
    fn default() -> History {
        History(std::array::from_fn(|_| Frame::default()))
    }
}

impl History {
    /// One in which no frame has to grow for this many goblins.
    pub fn with_capacity(goblins: usize) -> History {
        History(std::array::from_fn(|_| Frame {
            goblins: Grid::with_capacity(goblins),
            blows: Vec::with_capacity(MAX_BLOWS),
            missiles: Vec::with_capacity(MIN_MISSILES.max(goblins / 2)),
            lives: Vec::with_capacity(goblins),
            shelters: ArrayVec::new(),
        }))
    }

    pub fn record(&mut self, now: Tick, horde: &Horde, shelters: ArrayVec<(Seat, Rect), SEATS>) {
        let frame = &mut self.0[now.0 as usize % FRAMES];
        frame.shelters = shelters;
        frame.goblins.refill(horde.goblins.iter().map(|(key, goblin)| {
            let look = goblin.look();
            let guard = goblin.stats().breed.guard(look.action, look.facing);
            let boss = goblin.stats().breed.boss;
            (
                Recorded { key, guard, action: look.action, statuses: look.statuses, boss },
                goblin.hitbox(),
            )
        }));
        frame.lives.clear();
        frame.lives.extend(horde.goblins.iter().map(|(key, goblin)| (key, goblin.life)));
        frame.missiles.clear();
        frame.missiles.reserve(MIN_MISSILES.max(horde.goblins.len() / 2));
        frame.missiles.extend(horde.missiles.in_flight(now));
        frame.blows.clear();
        frame.blows.reserve(MAX_BLOWS);
        frame.blows.extend(
            horde
                .goblins
                .iter()
                .filter_map(|(key, goblin)| Some((key, goblin.blow()?, goblin.feet()))),
        );
    }

    pub fn at(&self, tick: Tick) -> &Frame {
        &self.0[tick.0 as usize % FRAMES]
    }
}
