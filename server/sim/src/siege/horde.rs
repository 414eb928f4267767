//! All the living goblins.

use gobsmack_motion::siege::Arena;
use gobsmack_motion::{SEATS, Tick};
use gobsmack_protocol::siege::Figure;
use gobsmack_protocol::{Audience, EntityId, Sighting};
use slotmap::{Key, SlotMap};

use super::bestiary::Bestiary;
use super::goblin::{Goblin, Quarry, Senses};

/// More than this winding up on one hero could not be read, let alone dodged.
const ATTACKERS_EACH: u32 = 4;
/// The entity slots before this are the heroes' and their boxes'.
const FIRST_SLOT: u16 = 2 * SEATS as u16;

slotmap::new_key_type! {
    pub struct GoblinKey;
}

impl GoblinKey {
    pub fn id(self) -> EntityId {
        // A key is a version, odd while the slot is in use, above an index.
        let bits = self.data().as_ffi();
        EntityId { slot: FIRST_SLOT + bits as u16, generation: (bits >> 33) as u8 }
    }
}

#[derive(Default)]
pub struct Horde {
    goblins: SlotMap<GoblinKey, Goblin>,
}

impl Horde {
    pub fn add(&mut self, goblin: Goblin) -> GoblinKey {
        self.goblins.insert(goblin)
    }

    pub fn clear(&mut self) {
        self.goblins.clear();
    }

    pub fn len(&self) -> usize {
        self.goblins.len()
    }

    pub fn is_alive(&self, key: GoblinKey) -> bool {
        self.goblins.contains_key(key)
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
        for goblin in self.goblins.values_mut() {
            let traits = &bestiary[goblin.breed];
            if !goblin.step(now, arena, traits) {
                continue;
            }
            let distance =
                |hero: &&Quarry| (hero.body.position - goblin.body.position).abs().element_sum();
            let Some(quarry) = heroes.iter().min_by_key(distance) else {
                goblin.stand();
                continue;
            };
            let attackers = &mut attackers[quarry.seat.index()];
            let senses = Senses { arena, traits, quarry, may_attack: *attackers < ATTACKERS_EACH };
            (traits.behaviour)(goblin, &senses);
            *attackers += u32::from(goblin.victim().is_some());
        }
    }

    pub fn sightings(&self) -> impl Iterator<Item = Sighting> {
        self.goblins.iter().map(|(key, goblin)| Sighting {
            entity: Figure::Goblin(goblin.look()).entity(key.id(), goblin.body),
            audience: Audience::All,
            dangerous: goblin.victim().is_some(),
        })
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
