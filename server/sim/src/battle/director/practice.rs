//! Practice: a horde that never thins, in place of waves. It is also the standard load.

use gobsmack_protocol::battle::Theme;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::Director;
use super::campaign::FIRST_HORDE;
use crate::battle::bestiary::{BreedId, Role};
use crate::battle::goblin::{Goblin, Prey};
use crate::battle::horde::Horde;
use crate::battle::mode_rules::{Entrance, ModeRules};

impl Director {
    /// Brings the horde up to `size`, each new goblin some way from a hero. They are as tough as
    /// those that one player meets in this wave, and its boss, if it has one, is always among them.
    pub fn top_up(
        &self,
        size: u16,
        horde: &mut Horde,
        heroes: &[Prey],
        ground: &mut impl ModeRules,
        rng: &mut impl Rng,
    ) {
        let bestiary = &self.pressure.tuning.bestiary;
        let roles: &[Role] = match self.wave() {
            ..FIRST_HORDE => &[Role::First, Role::Early, Role::Late],
            _ => &[Role::First, Role::Early, Role::Late, Role::Horde],
        };
        for _ in horde.goblins.len()..size.into() {
            let Some(hero) = heroes.choose(rng) else { return };
            let (breed, toughness) = match self.theme {
                Theme::Boss(boss) if horde.boss().is_none() => {
                    (BreedId(boss), self.pressure.boss_toughness(heroes.len() as u32))
                }
                _ => (bestiary.pick(&bestiary.with_roles(roles), rng), self.pressure.toughness(1)),
            };
            let traits = &bestiary[breed];
            let entrance = Entrance::Hunting(hero.body.position);
            let Some(feet) = ground.admit(traits, entrance, rng) else { return };
            let goblin = Goblin::new(traits, feet, toughness, rng);
            horde.goblins.insert(goblin.summoning(self.pressure.toughness(1)));
        }
    }
}
