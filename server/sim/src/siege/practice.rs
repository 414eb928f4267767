//! Practice: a horde that never thins, in place of waves. It is also the standard load.

use gobsmack_motion::siege::Arena;
use gobsmack_motion::{Vector, px};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::bestiary::{BESTIARY, Role};
use super::goblin::{Goblin, Quarry};
use super::horde::Horde;

const DISTANCE: std::ops::RangeInclusive<i32> = px(300)..=px(700);
/// The highest that a goblin appears. One on foot appears on whatever is below that point.
const HIGHEST: i32 = px(120);

/// Brings the horde up to `size`, each new goblin some way to one side of a hero.
pub fn top_up(size: u16, horde: &mut Horde, heroes: &[Quarry], arena: &Arena, rng: &mut impl Rng) {
    let kinds = BESTIARY.with_roles(&[Role::First, Role::Early, Role::Late]);
    while horde.goblins.len() < size.into() {
        let Some(hero) = heroes.choose(rng) else { return };
        let (x, offset) =
            (hero.body.position.x, rng.random_range(DISTANCE) * if rng.random() { 1 } else { -1 });
        let x = if arena.floor.spans(x + offset) { x + offset } else { x - offset };
        let point = Vector::new(x, rng.random_range(HIGHEST..arena.floor.top));
        let breed = BESTIARY.pick(&kinds, rng);
        let feet = if BESTIARY[breed].breed.flies {
            point
        } else {
            point.with_y(arena.surface_below(point).top)
        };
        horde.goblins.insert(Goblin::new(breed, feet, 100, rng));
    }
}
