//! Where every hitbox was during the last second, so that an input is judged against what its
//! player saw.

use arrayvec::ArrayVec;
use gobsmack_gameplay::battle::{Action, Terrain};
use gobsmack_gameplay::cards::StatusEffects;
use gobsmack_gameplay::{Body, Facing, Rect, SEATS, Seat, Tick, Vector};
use gobsmack_protocol::SNAPSHOT_EVERY;
use gobsmack_protocol::battle::{GoblinLook, rounded_life};
use slotmap::SecondaryMap;

use super::goblin::Goblin;
use super::horde::{ATTACKERS_EACH, GoblinKey, Horde};
use super::missiles::Flying;
use crate::grid::Grid;

/// More than the oldest view that an input can have, plus the latest that it can be applied.
const FRAMES: usize = 64;
/// A frame has room for this many missiles, or for one to every two goblins if that is more, so
/// that none has to grow in the middle of a fight.
const MIN_MISSILES: usize = 32;
const MAX_BLOWS: usize = (SEATS + 1) * ATTACKERS_EACH as usize;

/// What a hero's weapons can tell about a goblin, beside its hitbox.
#[derive(Clone, Copy)]
pub struct Recorded {
    pub key: GoblinKey,
    pub guard: Option<Facing>,
    pub action: Action,
    pub statuses: StatusEffects,
    pub boss: bool,
    pub hardened: bool,
    pub out_of_reach: bool,
    /// As clients are told it.
    pub life: u32,
    pub body: Body,
}

impl Recorded {
    fn of(key: GoblinKey, goblin: &Goblin) -> Recorded {
        let GoblinLook { action, facing, statuses, life, hardened, .. } = goblin.look();
        let breed = &goblin.stats().breed;
        Recorded {
            key,
            guard: breed.guard(action, facing),
            action,
            statuses,
            boss: breed.boss,
            hardened,
            out_of_reach: breed.is_out_of_reach(action),
            life: rounded_life(life),
            body: goblin.body,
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
    /// As this tick's snapshot shows them, after its inputs. It is empty in a tick that has none.
    pub snapshot: SecondaryMap<GoblinKey, Recorded>,
}

impl Frame {
    /// The goblins whose blows reach a hitbox, with no wall between them and its feet.
    pub fn blows_on(
        &self,
        hitbox: Rect,
        feet: Vector,
        arena: &impl Terrain,
    ) -> impl Iterator<Item = GoblinKey> {
        let lands = move |(_, blow, from): &&(GoblinKey, Rect, Vector)| {
            blow.touches(hitbox) && !arena.has_wall_between(*from, feet)
        };
        self.blows.iter().filter(lands).map(|(key, ..)| *key)
    }

    pub fn missiles_on(&self, hitbox: Rect) -> impl Iterator<Item = &Flying> {
        self.missiles.iter().filter(move |missile| missile.armed && missile.hitbox.touches(hitbox))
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
        History(std::array::from_fn(|index| Frame {
            goblins: Grid::with_capacity(goblins),
            blows: Vec::with_capacity(MAX_BLOWS),
            missiles: Vec::with_capacity(MIN_MISSILES.max(goblins / 2)),
            snapshot: SecondaryMap::with_capacity(
                if (index as u32).is_multiple_of(SNAPSHOT_EVERY) { goblins } else { 0 },
            ),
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
        frame.snapshot.clear();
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
    pub fn record_snapshot(&mut self, tick: Tick, horde: &Horde) {
        if tick.0.is_multiple_of(SNAPSHOT_EVERY) {
            let goblins =
                horde.goblins.iter().map(|(key, goblin)| (key, Recorded::of(key, goblin)));
            self.0[tick.0 as usize % FRAMES].snapshot.extend(goblins);
        }
    }

    /// The last at or before `tick`.
    pub fn snapshot(&self, tick: Tick) -> &SecondaryMap<GoblinKey, Recorded> {
        &self.at(tick - tick.0 % SNAPSHOT_EVERY).snapshot
    }

    pub fn at(&self, tick: Tick) -> &Frame {
        &self.0[tick.0 as usize % FRAMES]
    }
}
