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
