//! Practice: a horde that never thins, in place of waves. It is also the standard load.

use gobsmack_protocol::battle::Theme;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::Director;
use super::campaign::FIRST_HORDE;
use crate::battle::bestiary::{BreedId, Role};
use crate::battle::goblin::{Goblin, Prey};
use crate::battle::horde::Horde;
use crate::battle::mode_rules::{ModeRules, SpawnSource};

impl Director {
    /// Brings the horde up to `size`, each new goblin some way from a hero. They are as tough as
    /// those that one player meets in this wave, and its boss, if it has one, is always among them.
    pub fn top_up(
        &self,
        size: u16,
        horde: &mut Horde,
        heroes: &[Prey],
        mode: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) {
        let bestiary = &self.scaling.tuning.bestiary;
        let roles: &[Role] = match self.wave() {
            ..FIRST_HORDE => &[Role::First, Role::Early, Role::Late],
            _ => &[Role::First, Role::Early, Role::Late, Role::Horde],
        };
        for _ in horde.goblins.len()..size.into() {
            let Some(hero) = heroes.choose(rng) else { return };
            let (breed, toughness) = match self.theme {
                Theme::Boss(boss) if horde.boss().is_none() => {
                    (BreedId(boss), self.scaling.boss_toughness(heroes.len() as u32))
                }
                _ => (bestiary.pick(&bestiary.with_roles(roles), rng), self.scaling.toughness(1)),
            };
            let stats = &bestiary[breed];
            let source = SpawnSource::Hunting(hero.body.position);
            let Some(feet) = mode.spawn_position(stats, source, rng) else { return };
            let goblin = Goblin::new(stats, feet, toughness, rng);
            horde.goblins.insert(goblin.with_summon_toughness(self.scaling.toughness(1)));
        }
    }
}
