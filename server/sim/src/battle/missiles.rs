//! What the goblins have thrown.

use gobsmack_gameplay::battle::{Missile, Terrain};
use gobsmack_gameplay::{Angle, Body, Rect, Tick, seconds};
use gobsmack_protocol::battle::EntityState;
use gobsmack_protocol::{Audience, WorldEntity};
use slotmap::SlotMap;
use smallvec::SmallVec;

use super::goblin::STRIKE_LANDS;
use super::horde::GoblinKey;
use super::slots;

/// A spent missile is kept for longer than any player's view lags, so each sees all of its flight.
const LINGER: u32 = seconds(1);
const BLAST_TIME: u32 = 10;

slotmap::new_key_type! {
    pub struct MissileKey;
}

#[derive(Clone, Copy)]
struct Thrown {
    kind: Missile,
    body: Body,
    thrower: GoblinKey,
    thrown: Tick,
    ends: Tick,
    /// Which way it pointed as it ended.
    spent: Option<Angle>,
}

/// A missile in the air, at one tick.
pub struct Flying {
    pub key: MissileKey,
    pub hitbox: Rect,
    pub small: bool,
    /// It hurts only once every screen has had time to show it.
    pub armed: bool,
}

pub struct Missiles(SlotMap<MissileKey, Thrown>);

impl Default for Missiles {
    fn default() -> Missiles {
        Missiles(SlotMap::with_capacity_and_key(slots::MISSILES.len()))
    }
}

impl Missiles {
    pub fn throw(&mut self, kind: Missile, body: Body, ticks: u32, thrower: GoblinKey, now: Tick) {
        if self.0.len() < slots::MISSILES.len() - 1 {
            self.0.insert(Thrown {
                kind,
                body,
                thrower,
                thrown: now,
                ends: now + ticks,
                spent: None,
            });
        }
    }

    pub fn step(&mut self, now: Tick, terrain: &dyn Terrain) {
        self.0.retain(|_, missile| now.since(missile.ends) < LINGER);
        let mut bursting = SmallVec::<[_; 64]>::new();
        for missile in self.0.values_mut().filter(|missile| missile.spent.is_none()) {
            missile.body = missile.body.after(1);
            let Body { position, velocity, .. } = missile.body;
            let impact = terrain.impact(position).filter(|_| missile.kind.flies_low());
            if now >= missile.ends || impact.is_some() {
                missile.spent = Some(Angle::toward(velocity));
                missile.ends = now;
                missile.body = Body::at_rest(impact.unwrap_or(position));
                if missile.kind.bursts() {
                    bursting.push(*missile);
                }
            }
        }
        for Thrown { body, thrower, .. } in bursting {
            self.throw(Missile::Blast, body, BLAST_TIME, thrower, now);
        }
    }

    /// A hero has touched a missile. Says whether it was still there, and uses up a small one.
    pub fn touch(&mut self, key: MissileKey) -> bool {
        let kind = self.0.get(key).map(|missile| missile.kind);
        self.parry(key) || kind.is_some()
    }

    /// Says whether the missile was there to be batted away.
    pub fn parry(&mut self, key: MissileKey) -> bool {
        self.0.get(key).is_some_and(|missile| missile.kind.is_small())
            && self.0.remove(key).is_some()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// A goblin that was stopped at `view` on a player's screen never threw what came later.
    pub fn cancel_after(&mut self, thrower: GoblinKey, view: Tick) {
        self.0.retain(|_, missile| missile.thrower != thrower || missile.thrown <= view);
    }

    pub fn in_flight(&self, now: Tick) -> impl Iterator<Item = Flying> {
        let live =
            self.0.iter().filter(|(_, missile)| missile.kind.hurts() && missile.spent.is_none());
        live.map(move |(key, &Thrown { kind, body, thrown, .. })| Flying {
            key,
            hitbox: kind.area(body.position),
            small: kind.is_small(),
            armed: now.since(thrown) >= STRIKE_LANDS,
        })
    }

    pub fn entities(&self) -> impl Iterator<Item = WorldEntity> {
        self.0.iter().map(|(key, &Thrown { kind, body, spent, .. })| WorldEntity {
            entity: EntityState::Missile { kind, spent }
                .entity(slots::id(slots::MISSILES, key), body),
            audience: Audience::All,
            dangerous: spent.is_none(),
        })
    }
}
