//! All the living goblins, and their arrows.

use gobsmack_motion::siege::Arena;
use gobsmack_motion::{Facing, SEATS, Tick};
use gobsmack_protocol::siege::Figure;
use gobsmack_protocol::{Audience, EntityId, Sighting};
use slotmap::SlotMap;

use super::arrows::Arrows;
use super::bestiary::Bestiary;
use super::goblin::{Goblin, Moment, Quarry, Senses};
use super::slots;

/// More than this winding up on one hero could not be read, let alone dodged.
const ATTACKERS_EACH: u32 = 4;

slotmap::new_key_type! {
    pub struct GoblinKey;
}

impl GoblinKey {
    pub fn id(self) -> EntityId {
        slots::id(slots::GOBLINS, self)
    }
}

#[derive(Default)]
pub struct Horde {
    goblins: SlotMap<GoblinKey, Goblin>,
    pub arrows: Arrows,
}

impl Horde {
    pub fn add(&mut self, goblin: Goblin) -> GoblinKey {
        self.goblins.insert(goblin)
    }

    pub fn clear(&mut self) {
        self.goblins.clear();
        self.arrows.clear();
    }

    pub fn len(&self) -> usize {
        self.goblins.len()
    }

    pub fn is_alive(&self, key: GoblinKey) -> bool {
        self.goblins.contains_key(key)
    }

    /// Whether a goblin's blow at `tick` still counts: it has not been killed or knocked back since.
    pub fn stands_by_blow(&self, key: GoblinKey, tick: Tick) -> bool {
        self.goblins.get(key).is_some_and(|goblin| goblin.interrupted < tick)
    }

    pub fn knock_back(&mut self, key: GoblinKey, toward: Facing, now: Tick, bestiary: &Bestiary) {
        if let Some(goblin) = self.goblins.get_mut(key) {
            goblin.knock_back(toward, now, &bestiary[goblin.breed]);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (GoblinKey, &Goblin)> {
        self.goblins.iter()
    }

    /// Takes life from a goblin, and returns it if that killed it.
    pub fn wound(&mut self, key: GoblinKey, damage: u8) -> Option<Goblin> {
        let goblin = self.goblins.get_mut(key)?;
        goblin.life = goblin.life.saturating_sub(damage);
        if goblin.life == 0 { self.goblins.remove(key) } else { None }
    }

    pub fn kill_all(&mut self) -> impl Iterator<Item = Goblin> {
        self.arrows.clear();
        self.goblins.drain().map(|(_, goblin)| goblin)
    }

    pub fn enrage(&mut self) {
        self.goblins.values_mut().for_each(|goblin| goblin.speed *= 2);
    }

    pub fn step(&mut self, now: Tick, heroes: &[Quarry], arena: &Arena, bestiary: &Bestiary) {
        let mut attackers = [0; SEATS];
        for seat in self.goblins.values().filter_map(Goblin::victim) {
            attackers[seat.index()] += 1;
        }
        self.arrows.step(now, arena);
        for (key, goblin) in &mut self.goblins {
            let traits = &bestiary[goblin.breed];
            let Some(moment) = goblin.step(now, arena, traits) else { continue };
            let distance =
                |hero: &&Quarry| (hero.body.position - goblin.body.position).abs().element_sum();
            let Some(quarry) = heroes.iter().min_by_key(distance) else {
                goblin.stand();
                continue;
            };
            let attackers = &mut attackers[quarry.seat.index()];
            let senses = Senses { arena, traits, quarry, may_attack: *attackers < ATTACKERS_EACH };
            if let Moment::Think = moment {
                (traits.behaviour.think)(goblin, &senses);
                *attackers += u32::from(goblin.victim().is_some());
            } else if let Some(arrow) = (traits.behaviour.strike)(goblin, &senses) {
                self.arrows.loose(arrow, key, now);
            }
        }
    }

    pub fn sightings(&self) -> impl Iterator<Item = Sighting> {
        self.arrows.sightings().chain(self.goblins.iter().map(|(key, goblin)| Sighting {
            entity: Figure::Goblin(goblin.look()).entity(key.id(), goblin.body),
            audience: Audience::All,
            dangerous: goblin.victim().is_some(),
        }))
    }
}

#[cfg(test)]
impl std::ops::Index<GoblinKey> for Horde {
    type Output = Goblin;

    fn index(&self, key: GoblinKey) -> &Goblin {
        &self.goblins[key]
    }
}

#[cfg(test)]
impl std::ops::IndexMut<GoblinKey> for Horde {
    fn index_mut(&mut self, key: GoblinKey) -> &mut Goblin {
        &mut self.goblins[key]
    }
}
