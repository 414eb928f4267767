//! Practice: a horde that never thins, in place of waves. It is also the standard load.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::bestiary::Role;
use super::goblin::{Goblin, Prey};
use super::ground::{Entrance, Ground};
use super::horde::Horde;

/// Brings the horde up to `size`, each new goblin some way from a hero.
pub fn top_up<G: Ground>(
    size: u16,
    horde: &mut Horde,
    heroes: &[Prey],
    ground: &mut G,
    rng: &mut impl Rng,
) {
    let bestiary = &G::book().bestiary;
    let kinds = bestiary.with_roles(&[Role::First, Role::Early, Role::Late]);
    for _ in horde.goblins.len()..size.into() {
        let Some(hero) = heroes.choose(rng) else { return };
        let traits = &bestiary[bestiary.pick(&kinds, rng)];
        let Some(feet) = ground.admit(traits, Entrance::Hunting(hero.body.position), rng) else {
            return;
        };
        horde.goblins.insert(Goblin::new(traits, feet, 100, rng));
    }
}
