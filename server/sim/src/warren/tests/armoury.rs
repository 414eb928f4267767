//! A cave in an expedition, where heroes keep all their weapons.

use gobsmack_protocol::PlayerInfo;
use gobsmack_protocol::battle::{Goods, Stage};

use super::*;

fn armed(objects: &str, upgrades: &[&str]) -> TestHarness {
    let build = crate::battle::test_harness::build_of(Kit::Gunner, upgrades);
    TestHarness::new(Setup { in_expedition: true, fixed_build: Some(build), ..hall(objects) })
}

#[test]
fn the_stage_tells_clients_which_weapons_there_are() {
    for (in_expedition, armoury) in [(false, Armoury::SwordAndBow), (true, Armoury::Full)] {
        let stage = open(Setup { in_expedition, ..cave("vault") }).stage();
        assert_eq!(Stage::<Cave>::decode(&stage).unwrap().arena.armoury, armoury);
    }
}

#[test]
fn the_gun_fires_along_the_aim_as_far_as_a_wall_and_the_bomb_reaches_everyone() {
    let mut harness = armed(&rect("wall", [1296, 576, 48, 192]), &[]);
    let [above, hidden] = [at(1200, 400), at(1450, 672)].map(|feet| harness.dummy(feet));
    for aim in [Angle::toward(-Vector::Y), Angle::RIGHT] {
        harness.aim = aim;
        harness.hold(Buttons::GUN, seconds(1));
    }
    assert!(harness.harm(above) > 0 && harness.harm(hidden) == 0);
    harness.tap(Buttons::BOMB);
    assert_eq!(harness.alive(), 0);
    assert!(harness.hero(0).arms.bomb_reload > 0);
}

#[test]
fn every_kit_plays_and_is_dealt_cards_that_suit_it() {
    for kit in Kit::ALL {
        let mut harness = TestHarness::around(open(Setup { in_expedition: true, ..hall("") }), 0);
        harness.enter(0, PlayerInfo { kit: kit.index(), ..PlayerInfo::default() });
        harness.clear_wave();
        harness.play(1);
        let standing = harness.standing(0);
        assert_eq!(standing.build.kit, kit);
        let Goods::Card(first) = standing.offer.unwrap().wares[0].unwrap().goods else { panic!() };
        assert!(first.card().tags.iter().any(|tag| kit.card().card().tags.contains(tag)));
    }
}

#[test]
fn double_jump_blasts_as_a_move_begins() {
    for (upgrades, harm) in [(&[][..], 0), (&["double_jump"], 6)] {
        let mut harness = armed("", upgrades);
        let grunt = harness.dummy(at(1140, 672));
        harness.tap(Buttons::MOVE);
        assert_eq!(harness.harm(grunt), harm);
    }
}

#[test]
fn arrow_rain_falls_as_well_beside_a_wall_as_in_the_open() {
    let harm = |objects: &str, upgrades: &[&str]| {
        let mut harness = armed(objects, upgrades);
        let grunt = harness.dummy(at(1400, 672));
        harness.tap(Buttons::BOW);
        harness.play(seconds(1));
        harness.harm(grunt)
    };
    let in_the_open = harm("", &["rain"]);
    assert!(in_the_open > harm("", &[]));
    assert_eq!(harm(&rect("wall", [1296, 384, 240, 192]), &["rain"]), in_the_open);
}
