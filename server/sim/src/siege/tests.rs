//! Siege's rules, played through the same calls that a room makes.

mod bosses;
mod bow;
mod campaign;
mod cards;
mod drops;
mod enemies;
mod fighting;
mod fusions;
mod goblins;
mod kits;
mod maps;
mod measures;
mod players;
mod table;
mod upgrades;
mod waves;

use gobsmack_motion::siege::{Action, Hero, Jolt, Missile, Weapon};
use gobsmack_motion::{Angle, Buttons, Controls, Facing, Vector, px};
use gobsmack_protocol::siege::{Figure, Loot, Standing, Theme};
use gobsmack_protocol::{Difficulty, Token, decode};

use super::goblin::Goblin;
use super::horde::GoblinKey;
use super::*;
use table::Table;

const FLOOR: i32 = 628;
const NONE: Buttons = Buttons::empty();
const FULL_LIFE: u8 = 6;
/// More life than any test takes.
const STURDY: u16 = 30_000;
const ENEMIES: [&str; 8] =
    ["grunt", "leaper", "archer", "shield_bearer", "imp", "sapper", "brute", "shaman"];
const SWARM: [&str; 2] = ["runt", "gnat"];
const BOSSES: [&str; 3] = ["warlord", "matriarch", "tinker"];

fn every_breed() -> impl Iterator<Item = &'static str> {
    ENEMIES.into_iter().chain(SWARM).chain(BOSSES)
}

/// Its start is at x = 1280, with no ledge within a jump.
fn ramparts() -> Setup {
    static LEVEL: std::sync::LazyLock<Option<Level>> =
        std::sync::LazyLock::new(|| Level::built_in("ramparts"));
    Setup { level: LEVEL.clone(), ..Setup::default() }
}

fn seat(index: u8) -> Seat {
    Seat::try_from(index).unwrap()
}

fn at(x: i32, y: i32) -> Vector {
    Vector::new(px(x), px(y))
}

/// Eight players mash seeded keys, and restart when they can.
fn mashed_world(seed: u64) -> (Scene, Vec<Hero>, Vec<Happening>) {
    use rand::RngExt;
    let mut table = Table::set(Setup { seed, ..ramparts() }, 8);
    let mut keys = ChaCha8Rng::seed_from_u64(99);
    for _ in 0..1000 {
        table.held = keys.random::<[u8; 8]>().map(Buttons::from_bits_truncate);
        table.lag = keys.random_range(10..20);
        table.play(10);
        table.pick_cards();
        table.siege.restart();
    }
    (table.scene(), (0..8).map(|index| table.hero(index)).collect(), table.heard)
}

#[test]
fn the_same_seed_and_inputs_give_the_same_world_after_10000_ticks() {
    let world = mashed_world(7);
    assert!(world.2.iter().filter(|what| matches!(what, Happening::Kill { .. })).count() > 100);
    assert_eq!(world, mashed_world(7));
    assert_ne!(world, mashed_world(8));
}
