//! Practice: a horde that never thins, in place of waves. It is also the standard load.

use gobsmack_motion::siege::Arena;
use gobsmack_motion::{Vector, px};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::bestiary::Bestiary;
use super::goblin::{Goblin, Quarry};
use super::horde::Horde;

const DISTANCE: std::ops::RangeInclusive<i32> = px(300)..=px(700);
/// The highest that a goblin appears. One on foot appears on whatever is below that point.
const HIGHEST: i32 = px(120);

/// Brings the horde up to `size`, each new goblin some way to one side of a hero.
pub fn top_up(
    size: u16,
    horde: &mut Horde,
    heroes: &[Quarry],
    arena: &Arena,
    bestiary: &Bestiary,
    rng: &mut impl Rng,
) {
    while horde.len() < size.into() {
        let Some(hero) = heroes.choose(rng) else { return };
        let (x, offset) =
            (hero.body.position.x, rng.random_range(DISTANCE) * if rng.random() { 1 } else { -1 });
        let x = if arena.floor.spans(x + offset) { x + offset } else { x - offset };
        let point = Vector::new(x, rng.random_range(HIGHEST..arena.floor.top));
        let breed = bestiary.pick(u16::MAX, rng);
        let feet = if bestiary[breed].breed.flies {
            point
        } else {
            point.with_y(arena.surface_below(point).top)
        };
        horde.add(Goblin::new(breed, &bestiary[breed], feet, rng));
    }
}
