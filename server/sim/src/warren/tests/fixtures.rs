//! Pots and traps.

use gobsmack_gameplay::Tick;
use gobsmack_gameplay::battle::{Spikes, Weapon};

use super::*;

const POT: &str = r#"<object id="3" type="pot" x="1270" y="672"/>"#;

fn is_broken(harness: &TestHarness) -> bool {
    harness.status().broken.contains(0)
}

/// A fight with no goblins, in which the traps are armed and the hero can be hurt.
fn fight(objects: &str) -> TestHarness {
    let mut harness = TestHarness::around(open(Setup { practice: Some(0), ..hall(objects) }), 1);
    harness.play(seconds(3));
    harness
}

fn spikes(tick: Tick) -> Spikes {
    Spikes::at(0, tick).0
}

#[test]
fn a_pot_blocks_nobody() {
    let walk = |objects| {
        let mut harness = TestHarness::new(hall(objects));
        let grunt = harness.goblin("grunt", at(1600, 672));
        harness.play(150);
        harness.hold(Buttons::RIGHT, 40);
        assert!(!is_broken(&harness));
        (harness.feet(), harness[grunt].feet())
    };
    assert_eq!(walk(POT), walk(""));
}

#[test]
fn sword_or_arrow_breaks_a_pot_and_the_next_wave_has_a_new_one() {
    for weapon in [Buttons::SWORD, Buttons::BOW] {
        let mut harness = TestHarness::around(open(hall(POT)), 1);
        harness.hold(weapon, 1);
        harness.play(40);
        assert!(is_broken(&harness));
        harness.clear_wave();
        assert!(!is_broken(&harness));
    }
}

#[test]
fn pots_spill_once_and_for_every_player() {
    let mut harness = TestHarness::around(open(hall(&POT.repeat(20))), 2).without_waves();
    harness.place(1, at(300, 300));
    harness.hold(Buttons::SWORD, 10);
    let spilt = harness.loot().count();
    harness.hold(Buttons::SWORD, seconds(2));
    let world = harness.world();
    let has_loot = |owner| {
        world
            .entities
            .iter()
            .any(|piece| piece.audience == gobsmack_protocol::Audience::Only(seat(owner)))
    };
    assert!(has_loot(0) && has_loot(1) && harness.loot().count() == spilt);
}

#[test]
fn a_trap_warns_and_then_hurts_a_hero_when_their_own_screen_shows_it_up() {
    for lag in [0, 20] {
        let mut harness = fight(&rect("trap", [288, 288, 48, 48]));
        harness.lag = lag;
        harness.until(|harness| spikes(harness.battle.now - lag) == Spikes::Down);
        harness.place(0, at(312, 312));
        harness.until(|harness| spikes(harness.battle.now - lag) == Spikes::Warning);
        assert!(harness.until(TestHarness::is_hurt) >= gobsmack_gameplay::millis(300));
        let view = harness.battle.now - lag;
        assert_eq!([spikes(view - 1), spikes(view)], [Spikes::Warning, Spikes::Up]);
    }
}

#[test]
fn a_trap_kills_goblins_on_foot_and_the_hero_scores() {
    let mut harness = fight(&rect("trap", [288, 288, 96, 48]));
    let [grunt, imp] =
        [("grunt", 312), ("imp", 360)].map(|(kind, x)| harness.goblin(kind, at(x, 312)));
    for key in [grunt, imp] {
        harness[key].doze();
    }
    harness.play(seconds(7));
    assert_eq!((harness.alive(), harness[imp].life), (1, harness[imp].full_life));
    assert!(
        harness.standing(0).score > 0 && harness.standing(0).kills_by[Weapon::Gear as usize] == 1
    );
}

#[test]
fn traps_rest_between_waves() {
    let mut harness = TestHarness::new(hall(&rect("trap", [1152, 624, 96, 96])));
    harness.play(seconds(10));
    assert!(!harness.is_hurt());
}

/// A wall down the map at x = 1440, with a door in it that opens after wave 2, and a burrow behind.
fn with_door() -> Setup {
    let door = r#"<object id="8" type="door" name="2" x="1440" y="624" width="48" height="96"/>"#;
    let burrow = r#"<object id="7" type="burrow" x="1800" y="672"/>"#;
    let walls = rect("wall", [1440, 0, 48, 624]) + &rect("wall", [1440, 720, 48, 624]);
    Setup { fixed_build: Some(Build::default()), ..hall(&format!("{walls}{door}{burrow}")) }
}

#[test]
fn a_door_stops_heroes_and_keeps_its_room_empty_until_its_wave_is_cleared() {
    let mut harness = TestHarness::around(open(with_door()), 1);
    harness.held[0] = Buttons::RIGHT | Buttons::MOVE;
    for _ in 0..2 {
        assert!(harness.clear_wave().iter().all(|goblin| goblin.feet().x < px(1440)));
        assert!((px(1400)..px(1440)).contains(&harness.feet().x));
    }
    harness.play(seconds(1));
    assert!(harness.feet().x > px(1500));
    harness.held[0] = NONE;
    harness.place(0, at(300, 300));
    assert!(harness.clear_wave().iter().any(|goblin| goblin.feet().x > px(1488)));
}

#[test]
fn a_door_that_shuts_the_heroes_in_or_has_a_name_that_is_no_wave_is_refused() {
    for (door, cause) in [
        (
            r#"x="0" y="240" width="1920" height="48""#,
            "object 1: with the doors shut, it needs a burrow",
        ),
        (
            r#"name="soon" x="0" y="240" width="48" height="48""#,
            "object 8: a door's name is the wave",
        ),
    ] {
        let map = tmx(&format!(r#"<object id="8" type="door" {door}/>"#));
        let error = ArenaMap::read("hall", map.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_pool_slows_a_hero_and_chills_a_goblin() {
    let [wet, dry] = [r#"<object id="8" type="pool" x="1270" y="672"/>"#, ""].map(|pool| {
        let mut harness = TestHarness::new(hall(pool));
        let goblin = harness.dummy(at(1270, 650));
        harness.hold(Buttons::RIGHT, 30);
        harness.play(seconds(1));
        (harness.feet().x, harness[goblin].look().statuses != Default::default())
    });
    assert!(wet.0 < dry.0 - px(30) && wet.1 && !dry.1);
}
