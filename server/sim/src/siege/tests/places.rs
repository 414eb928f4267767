//! What the terrain does to heroes and goblins.

use gobsmack_gameplay::battle::{Fixture, Terrain};

use super::*;

const CHASM: Object = ("chasm", &[1320, 628, 1480, 720]);

fn among(objects: &[Object]) -> TestHarness {
    TestHarness::quiet(furnished(objects).unwrap(), 1)
}

#[test]
fn a_fall_costs_one_heart_in_a_fight_and_none_between_waves() {
    for (practice, life) in [(Some(0), FULL_LIFE - 1), (None, FULL_LIFE)] {
        let mut harness = TestHarness::quiet(Setup { practice, ..furnished(&[CHASM]).unwrap() }, 1);
        harness.hold(Buttons::RIGHT, 20);
        harness.play(seconds(1));
        assert_eq!(harness.standing(0).life, life);
        assert!(harness.battle.mode.arena.is_safe(harness.hero(0).position()));
        assert_eq!(harness.hero(0).position().y, px(FLOOR));
    }
}

#[test]
fn a_goblin_that_is_knocked_into_a_chasm_dies_to_the_heros_credit_and_a_boss_never_falls() {
    let mut harness = among(&[CHASM]);
    harness.dummy(1318, FLOOR);
    harness.tap(Buttons::SWORD);
    assert!(harness.until(|harness| harness.alive() == 0) < seconds(2));
    assert_eq!(harness.standing(0).kills(), 1);

    let boss = harness.sturdy("warlord", at(1700, FLOOR));
    for _ in 0..seconds(60) {
        harness.player(0).life = FULL_LIFE;
        harness.play(1);
    }
    assert_eq!(harness[boss].life, STURDY);
}

#[test]
fn lava_burns_goblins_only_while_it_is_up() {
    let mut harness = among(&[("lava", &[1500, 590, 1800, 668])]);
    let goblin = harness.dummy(1600, FLOOR);
    harness.play(seconds(5));
    assert_eq!(harness[goblin].life, STURDY);
    assert!(harness.until(|harness| harness.alive() == 0) < seconds(3));
}

#[test]
fn a_goblin_that_falls_into_a_chasm_once_the_run_is_over_scores_nothing() {
    let mut harness = among(&[CHASM]);
    harness.player(0).fall();
    harness.until(|harness| harness.status().phase == Phase::Over);
    harness.grunt(at(1400, 2000));
    harness.until(|harness| harness.alive() == 0);
    assert_eq!(harness.status().score(), 0);
}

#[test]
fn ice_chills_goblins_and_a_gust_knocks_them_back() {
    let mut harness = among(&[("ice", &[1500, 628, 1800, 640]), ("gust", &[2000, 400, 2400, 630])]);
    let [cold, blown] = [1600, 2100].map(|x| harness.dummy(x, FLOOR));
    harness.play(seconds(4));
    assert!(harness[cold].afflictions.has(StatusEffect::Chilled));
    assert!(!harness[blown].afflictions.has(StatusEffect::Chilled));
    assert!(harness[blown].feet().x > px(2130) && harness[cold].feet().x == px(1600));
}

#[test]
fn a_wall_stops_shots_and_blows_both_ways() {
    let mut harness = among(&[("wall", &[1300, 380, 1348, 628])]);
    let goblin = harness.dummy(1362, FLOOR);
    for weapon in [Buttons::GUN, Buttons::SWORD, Buttons::BOW] {
        harness.hold(weapon, seconds(1));
    }
    assert_eq!(harness[goblin].life, STURDY);
    let archer = harness.goblin("archer", at(1560, FLOOR));
    harness.until_it(archer, Action::Strike);
    assert!(!harness.battle.mode.arena.has_wall_between(harness[archer].feet(), at(1280, FLOOR)));
}

#[test]
fn each_weapon_of_the_place_catches_the_goblins_by_it_or_under_it_and_comes_back() {
    for (kind, y, status) in [
        ("powder_keg", FLOOR, StatusEffect::Burning),
        ("brazier", FLOOR, StatusEffect::Burning),
        ("cauldron", 476, StatusEffect::Oiled),
        ("icicle", 500, StatusEffect::Chilled),
    ] {
        let mut harness = among(&[(kind, &[1520, y])]);
        let [near, far] = [1580, 1900].map(|x| harness.dummy(x, FLOOR));
        let fixture = harness.battle.mode.arena.fixtures()[0];
        harness.aim = Angle::toward(fixture.hitbox().centre() - at(1280, FLOOR - 34));
        harness.tap(Buttons::GUN);
        harness.until(|harness| harness.status().broken.contains(0));
        harness.play(Fixture::FALL_TIME + 5);
        assert!(harness[near].afflictions.has(status) && harness[near].life < STURDY - 5, "{kind}");
        assert_eq!(harness[far].life, STURDY, "{kind}");
        assert!(harness.until(|harness| !harness.status().broken.contains(0)) < seconds(15));
        assert!(!harness.is_hurt());
    }
}

#[test]
fn a_boss_turns_the_weapons_of_the_place_on_the_heroes_with_warning() {
    let mut harness = among(&[("icicle", &[1280, 400])]);
    let boss = harness.sturdy("warlord", at(1600, FLOOR));
    harness.until_it(boss, Action::Strike);
    harness.play(2);
    assert!(harness.status().broken.contains(0));
    assert_eq!(harness.in_flight(Missile::Mark), 1);
    assert!(harness.until(|harness| harness.in_flight(Missile::Blast) == 1) >= millis(300));
}

#[test]
fn a_chest_pays_everyone_once() {
    let mut harness = TestHarness::quiet(furnished(&[("chest", &[1400, FLOOR])]).unwrap(), 2);
    harness.hold(Buttons::GUN, seconds(1));
    let gold = harness.standing(0).gold;
    harness.hold(Buttons::GUN, seconds(1));
    assert!(gold > 0 && [0, 1].map(|index| harness.standing(index).gold) == [gold; 2]);
}

#[test]
fn a_ballistas_bolt_goes_through_a_line_and_does_more_than_an_arrow() {
    let [bolt, arrow] = [&[("ballista", [1280, FLOOR].as_slice())][..], &[]].map(|objects| {
        let mut harness = among(objects);
        let line = [1400, 1500, 1600, 1700].map(|x| harness.dummy(x, FLOOR));
        harness.tap(Buttons::BOW);
        harness.play(30);
        line.map(|goblin| STURDY - harness[goblin].life)
    });
    assert!(
        bolt.iter().zip(arrow).all(|(bolt, arrow)| *bolt >= 2 * arrow && arrow > 0),
        "{bolt:?}"
    );
}
