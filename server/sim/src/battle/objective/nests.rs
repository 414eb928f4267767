//! Smash the nests: they are far apart, and spawn until they are broken.

use gobsmack_gameplay::Vector;
use gobsmack_protocol::battle::Outcome;

use super::{ActiveObjective, FULL};
use crate::battle::goblin::Goblin;
use crate::battle::horde::GoblinKey;
use crate::battle::{Battle, ModeRules, SpawnSource};

impl<M: ModeRules> Battle<M> {
    pub(super) fn begin_nests(&mut self, objective: &mut ActiveObjective, sites: &[Vector]) {
        for site in sites {
            if let Some(nest) = self.build("nest", SpawnSource::At(*site)) {
                objective.sites.push((self.horde.goblins[nest].feet(), FULL));
                objective.nests.push(nest);
            }
        }
    }

    pub(super) fn step_nests(&mut self, objective: &mut ActiveObjective) -> Option<Outcome> {
        let life = |nest: &Goblin| {
            (u64::from(FULL) * u64::from(nest.life)).div_ceil(nest.full_life.into()) as u32
        };
        for ((_, level), nest) in objective.sites.iter_mut().zip(&objective.nests) {
            *level = self.horde.goblins.get(*nest).map_or(0, life);
        }
        objective.sites.iter().all(|(_, level)| *level == 0).then_some(Outcome::Won)
    }

    /// Puts a structure on the field, as tough as the wave's goblins.
    pub(super) fn build(&mut self, name: &str, source: SpawnSource) -> Option<GoblinKey> {
        let bestiary = &M::tuning().bestiary;
        let stats = &bestiary[bestiary.named(name)];
        let feet = self.mode.spawn_position(stats, source, &mut self.rng)?;
        let toughness = self.director.toughness(self.party.size());
        Some(self.horde.goblins.insert(Goblin::new(stats, feet, toughness, &mut self.rng)))
    }
}
