//! Siege's rules, played through the same calls that a room makes.

mod bosses;
mod bow;
mod campaign;
mod drops;
mod enemies;
mod fighting;
mod fusions;
mod goblins;
mod heroes;
mod maps;
mod measures;
mod modifiers;
mod newcomers;
mod objectives;
mod places;
mod players;
mod random_builds;
mod relics;
mod stalls;
mod statuses;
mod upgrades;
mod waiting;
mod waves;

use gobsmack_gameplay::battle::{Action, Missile, Source, Weapon};
use gobsmack_gameplay::cards::{Build, CardId, Jolt, Kit, StatusEffect};
use gobsmack_gameplay::siege::Hero;
use gobsmack_gameplay::{Buttons, Facing, Predicted, Tick, millis, seconds};
use gobsmack_protocol::battle::{EntityState, GameEvent, Loot, Phase, Theme};
use gobsmack_protocol::{Audience, Difficulty, PlayerInfo, Run, WorldState};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::battle::director::Director;
use crate::battle::missiles::Flying;
use crate::battle::test_harness::{NONE, STURDY, at, build_of, card, seat};
use crate::{ArenaMap, MapError, Rules};

type TestHarness = crate::battle::test_harness::TestHarness<super::Level>;

const FLOOR: i32 = 628;
const ARENAS: [&str; 6] = ["ramparts", "gatehouse", "pass", "gorge", "forge", "foundry"];
/// The arenas of 0.1.0, which were flat.
const RELEASED: [&str; 3] = [
    include_str!("tests/released/ramparts.tmx"),
    include_str!("tests/released/pass.tmx"),
    include_str!("tests/released/forge.tmx"),
];
const FULL_LIFE: u8 = 6;

const ENEMIES: [&str; 8] =
    ["grunt", "leaper", "archer", "shield_bearer", "imp", "sapper", "brute", "shaman"];
const NEWCOMERS: [&str; 4] = ["leech", "banner_bearer", "wolf_rider", "burrower"];
const STRUCTURES: [&str; 2] = ["nest", "battering_ram"];
const SWARM: [&str; 2] = ["runt", "gnat"];
const BOSSES: [&str; 3] = ["warlord", "matriarch", "tinker"];

fn every_breed() -> impl Iterator<Item = &'static str> {
    ENEMIES.into_iter().chain(NEWCOMERS).chain(SWARM).chain(BOSSES)
}

/// A flat arena. Its start is at x = 1280, with no ledge within a jump.
fn flat() -> Setup {
    static LEVEL: std::sync::LazyLock<Option<ArenaMap>> =
        std::sync::LazyLock::new(|| ArenaMap::read("flat", RELEASED[0].as_bytes()).ok());
    Setup { level: LEVEL.clone(), ..Setup::default() }
}

/// Its type, and its place or its sides.
type Object<'a> = (&'a str, &'a [i32]);

/// The flat arena with these objects added.
fn furnished(objects: &[Object]) -> Result<Setup, MapError> {
    let object = |(index, (kind, sides)): (usize, &Object)| {
        let size = match sides[..] {
            [left, top, right, bottom] => {
                format!(r#"width="{}" height="{}""#, right - left, bottom - top)
            }
            _ => String::new(),
        };
        format!(
            r#"<object id="{}" type="{kind}" x="{}" y="{}" {size}/>"#,
            100 + index,
            sides[0],
            sides[1]
        )
    };
    let objects: String = objects.iter().enumerate().map(object).collect();
    let tmx = RELEASED[0].replace("</map>", &format!("<objectgroup>{objects}</objectgroup></map>"));
    Ok(Setup { level: Some(ArenaMap::read("furnished", tmx.as_bytes())?), ..Setup::default() })
}

fn tuning() -> &'static Tuning {
    super::Level::tuning()
}

impl TestHarness {
    fn set(setup: Setup, players: u8) -> TestHarness {
        TestHarness::around(open(setup), players)
    }

    fn with_waves(players: u8) -> TestHarness {
        TestHarness::set(flat(), players)
    }

    fn quiet(setup: Setup, players: u8) -> TestHarness {
        TestHarness::set(setup, players).without_waves()
    }

    fn new(players: u8) -> TestHarness {
        TestHarness::quiet(flat(), players)
    }

    /// One hero and no waves. The hero has a rank of a card for each time that it is named.
    fn built(kit: Kit, cards: &[&str]) -> TestHarness {
        TestHarness::quiet(Setup { fixed_build: Some(build_of(kit, cards)), ..flat() }, 1)
    }

    /// Each of a different hero, with no waves.
    fn party(kits: &[Kit]) -> TestHarness {
        let mut harness = TestHarness::with_waves(0);
        for (index, kit) in (0..).zip(kits) {
            harness.enter(index, PlayerInfo { kit: kit.index(), ..PlayerInfo::default() });
        }
        harness.without_waves()
    }

    fn dealt_by(&mut self, source: Source) -> u32 {
        self.player(0).record.dealt.by(source)
    }

    /// A sturdy goblin that keeps still, on the floor or in the air, until it is knocked back.
    fn dummy(&mut self, x: i32, y: i32) -> GoblinKey {
        let key = self.sturdy(if y == FLOOR { "grunt" } else { "imp" }, at(x, y));
        self[key].doze();
        self[key].speed = 0;
        key
    }

    fn toss(&mut self, loot: Loot, owner: u8, x: i32) {
        let Battle { loot_drops, mode, now, .. } = &mut self.battle;
        loot_drops.toss(loot, seat(owner), at(x, FLOOR), mode, *now);
    }
}

/// Eight players mash seeded keys, and restart when they can.
fn mashed_world(seed: u64) -> (WorldState, Vec<Hero>, Vec<GameEvent>) {
    use rand::RngExt;
    let mut harness = TestHarness::set(Setup { seed, ..flat() }, 8);
    let mut keys = ChaCha8Rng::seed_from_u64(99);
    for _ in 0..1000 {
        harness.held = keys.random::<[u16; 8]>().map(Buttons::from_bits_truncate);
        harness.lag = keys.random_range(10..20);
        harness.play(10);
        harness.pick_cards();
        harness.battle.restart();
    }
    (harness.world(), (0..8).map(|index| harness.hero(index)).collect(), harness.heard)
}

#[test]
fn the_same_seed_and_inputs_give_the_same_world_after_10000_ticks() {
    let world = mashed_world(7);
    assert!(world.2.iter().filter(|what| matches!(what, GameEvent::Kill { .. })).count() > 100);
    assert_eq!(world, mashed_world(7));
    assert_ne!(world, mashed_world(8));
}
