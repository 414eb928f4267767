//! Warren's rules, played through the same calls that a room makes.

mod armoury;
mod crowds;
mod enemies;
mod fixtures;
mod heroes;
mod king;
mod maps;

use gobsmack_gameplay::battle::{Action, Build, Kit, Terrain};
use gobsmack_gameplay::{Buttons, Predicted, Rect, seconds};
use gobsmack_protocol::battle::{GameEvent, Loot};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::battle::test_harness::{NONE, STURDY, at, seat};
use crate::{ArenaMap, Rules};

type TestHarness = crate::battle::test_harness::TestHarness<Tunnels>;

const CAVES: [&str; 3] = ["burrow", "grotto", "vault"];
const ENEMIES: [&str; 13] = [
    "leech",
    "banner_bearer",
    "wolf_rider",
    "burrower",
    "grunt",
    "archer",
    "imp",
    "leaper",
    "sapper",
    "brute",
    "shaman",
    "runt",
    "gnat",
];
const BOSSES: [&str; 3] = ["delver", "matriarch", "king"];

/// A map 1920 by 1344, with its start at (1200, 672), and these objects beside.
fn tmx(objects: &str) -> String {
    format!(
        r#"<map version="1.8" orientation="orthogonal" width="40" height="28" tilewidth="48" tileheight="48">
         <properties><property name="tileset" value="earth"/></properties>
         <objectgroup>
          <object id="1" type="start" x="1200" y="672"/>
          <object id="2" type="burrow" x="120" y="120"/>
          {objects}
         </objectgroup>
        </map>"#
    )
}

fn rect(kind: &str, [x, y, width, height]: [i32; 4]) -> String {
    format!(r#"<object id="9" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
}

fn hall(objects: &str) -> Setup {
    Setup {
        mode: Mode::Warren,
        level: Some(ArenaMap::read("hall", tmx(objects).as_bytes()).unwrap()),
        ..Setup::default()
    }
}

fn cave(name: &str) -> Setup {
    Setup { mode: Mode::Warren, level: ArenaMap::built_in(name), ..Setup::default() }
}

impl TestHarness {
    fn new(setup: Setup) -> TestHarness {
        TestHarness::around(open(setup), 1).without_waves()
    }

    /// A sturdy goblin that keeps still until it is knocked back.
    fn dummy(&mut self, feet: Vector) -> GoblinKey {
        let key = self.sturdy("grunt", feet);
        self[key].doze();
        self[key].speed = 0;
        key
    }

    fn harm(&self, key: GoblinKey) -> u32 {
        STURDY - self[key].life
    }

    fn feet(&self) -> Vector {
        self.hero(0).position()
    }

    fn cave(&self) -> &Cave {
        self.battle.mode.arena()
    }

    #[track_caller]
    fn assert_all_apart_and_out_of_the_walls(&self) {
        let mut taken: Vec<Rect> = Vec::new();
        for goblin in self.battle.horde.goblins.values() {
            let breed = &goblin.stats().breed;
            let feet = goblin.feet();
            let own = crowd::footprint(breed, feet);
            assert!(self.cave().fits(feet, crowd::girth(breed)), "{} is in a wall", breed.key);
            assert!(!taken.iter().any(|other| other.touches(own)), "{} overlaps", breed.key);
            taken.push(own);
        }
    }
}

#[test]
fn the_same_seed_and_inputs_give_the_same_world() {
    let world = |seed| {
        let mut harness = TestHarness::around(open(Setup { seed, ..cave("vault") }), 8);
        let mut keys = ChaCha8Rng::seed_from_u64(99);
        for _ in 0..500 {
            harness.held = keys.random::<[u16; 8]>().map(Buttons::from_bits_truncate);
            harness.aim = Angle(keys.random());
            harness.play(10);
            harness.assert_all_apart_and_out_of_the_walls();
            harness.pick_cards();
            harness.battle.restart();
        }
        (harness.world(), harness.heard)
    };
    let first = world(7);
    assert!(first.1.iter().filter(|what| matches!(what, GameEvent::Kill { .. })).count() > 30);
    assert_eq!(first, world(7));
    assert_ne!(first, world(8));
}
