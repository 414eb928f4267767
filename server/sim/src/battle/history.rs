//! Where every hitbox was during the last second, so that an input is judged against what its
//! player saw.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::Action;
use gobsmack_gameplay::cards::StatusEffects;
use gobsmack_gameplay::{Facing, Rect, SEATS, Seat, Tick, Vector};
use gobsmack_protocol::battle::GoblinLook;

use super::goblin::Goblin;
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
    pub life: u16,
}

impl Recorded {
    fn of(key: GoblinKey, goblin: &Goblin) -> Recorded {
        let GoblinLook { action, facing, statuses, life, .. } = goblin.look();
        let breed = &goblin.stats().breed;
        Recorded {
            key,
            guard: breed.guard(action, facing),
            action,
            statuses,
            boss: breed.boss,
            life,
        }
    }
}

#[derive(Default)]
pub struct Frame {
    pub goblins: Grid<Recorded>,
    /// Each with where its goblin stood.
    pub blows: Vec<(GoblinKey, Rect, Vector)>,
    pub missiles: Vec<Flying>,
    /// The ground behind each shield, and whose it is.
    pub shelters: ArrayVec<(Seat, Rect), SEATS>,
    /// As this tick's inputs left them, which is how its snapshot shows them. In order of key.
    at_end: Vec<Recorded>,
}

impl Frame {
    /// There is none until the tick has ended.
    pub fn at_end(&self, goblin: GoblinKey) -> Option<Recorded> {
        let index = self.at_end.binary_search_by_key(&goblin, |recorded| recorded.key).ok()?;
        Some(self.at_end[index])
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
            at_end: Vec::with_capacity(goblins),
            shelters: ArrayVec::new(),
        }))
    }

    pub fn record(&mut self, now: Tick, horde: &Horde, shelters: ArrayVec<(Seat, Rect), SEATS>) {
        let frame = &mut self.0[now.0 as usize % FRAMES];
        frame.shelters = shelters;
        let goblins = horde.goblins.iter();
        frame
            .goblins
            .refill(goblins.map(|(key, goblin)| (Recorded::of(key, goblin), goblin.hitbox())));
        frame.at_end.clear();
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

    /// Call once all of a tick's inputs have been applied.
    pub fn record_end(&mut self, tick: Tick, horde: &Horde) {
        let frame = &mut self.0[tick.0 as usize % FRAMES];
        frame.at_end.clear();
        frame.at_end.extend(horde.goblins.iter().map(|(key, goblin)| Recorded::of(key, goblin)));
    }

    pub fn at(&self, tick: Tick) -> &Frame {
        &self.0[tick.0 as usize % FRAMES]
    }
}
