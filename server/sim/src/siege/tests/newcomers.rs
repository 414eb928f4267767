//! The leech, the banner bearer, the wolf rider, the burrower, and elites' traits.

use gobsmack_gameplay::Angle;
use gobsmack_gameplay::battle::Blow;
use gobsmack_protocol::battle::EliteTrait;

use super::*;

fn with_leech(players: u8) -> TestHarness {
    let mut harness = TestHarness::new(players);
    if players > 1 {
        harness.place(1, at(200, FLOOR));
    }
    harness.goblin("leech", at(1500, FLOOR));
    harness.until(|harness| harness.hero(0).has_leech());
    harness
}

#[test]
fn a_leech_slows_and_drains_with_a_warning_and_never_drags() {
    let mut harness = with_leech(1);
    assert!(!harness.is_hurt() && harness.alive() == 0);
    harness.until(|harness| harness.count(GameEvent::Gulp { seat: seat(0) }) == 1);
    assert!(harness.until(TestHarness::is_hurt) >= millis(300));
    assert_eq!(harness.hero(0).position(), at(1280, FLOOR));
    harness.hold(Buttons::RIGHT | Buttons::GUN, seconds(1));
    assert!(harness.standing(0).has_leech && harness.hero(0).position().x < px(1280 + 190));
}

#[test]
fn a_sword_a_move_or_a_teammates_sword_strikes_a_leech_off() {
    for (index, key) in [(0, Buttons::SWORD), (0, Buttons::MOVE), (1, Buttons::SWORD)] {
        let mut harness = with_leech(2);
        harness.play(30);
        harness.place(1, at(1220, FLOOR));
        harness.held[index] = key;
        harness.play(30);
        assert!(!harness.hero(0).has_leech() && harness.standing(index as u8).kills() == 1);
    }
}

#[test]
fn a_banner_halves_the_damage_to_those_near_it_until_its_bearer_falls() {
    let mut harness = TestHarness::new(1);
    let goblin = harness.dummy(1400, FLOOR);
    let bearer = harness.goblin("banner_bearer", at(1550, FLOOR));
    harness[bearer].doze();
    let shoot = |harness: &mut TestHarness| {
        harness.play(seconds(4));
        let before = harness[goblin].life;
        harness.tap(Buttons::GUN);
        harness.play(20);
        before - harness[goblin].life
    };
    let hardened = shoot(&mut harness);
    assert!(!harness[bearer].look().hardened);
    harness.battle.horde.goblins.remove(bearer);
    assert_eq!(hardened, shoot(&mut harness).div_ceil(2));
}

#[test]
fn a_wolf_rider_charges_far_past_the_hero_and_a_jump_clears_it() {
    let mut harness = TestHarness::new(1);
    let rider = harness.sturdy("wolf_rider", at(2000, FLOOR));
    harness.until_it(rider, Action::Strike);
    harness.until(|harness| harness[rider].feet().x < px(1280 + 190));
    harness.held[0] = Buttons::UP;
    harness.until_it(rider, Action::Recover);
    assert!(harness[rider].feet().x < px(1000) && !harness.is_hurt());
}

#[test]
fn a_burrower_can_be_hit_only_once_it_has_come_up() {
    let mut harness = TestHarness::new(1);
    let burrower = harness.sturdy("burrower", at(1600, FLOOR));
    harness.held[0] = Buttons::GUN | Buttons::SWORD;
    harness.until_it(burrower, Action::Strike);
    assert_eq!(harness[burrower].life, STURDY);
    harness.play(seconds(1));
    assert!(harness[burrower].life < STURDY);
}

#[test]
fn a_reaction_spares_a_burrower_that_is_under_the_ground() {
    let mut harness = TestHarness::new(1);
    let burrower = harness.sturdy("burrower", at(2000, FLOOR));
    harness.play(seconds(1));
    let feet = harness[burrower].feet();
    let [oiled, neighbour] = [(); 2].map(|()| harness.sturdy("grunt", feet));
    for status in [StatusEffect::Burning, StatusEffect::Oiled] {
        harness[oiled].afflictions.add(status, seat(0), true);
    }
    let blow = Blow { weapon: Weapon::Gun, source: Source::Reactions, payload: Default::default() };
    harness.battle.striker(seat(0)).unwrap().strike(oiled, blow, Angle::RIGHT);
    harness.play(4);
    assert!(harness[neighbour].life < STURDY);
    assert_eq!(harness[burrower].life, STURDY);
}

fn with_elite(elite: EliteTrait) -> (TestHarness, GoblinKey) {
    let mut harness = TestHarness::new(1);
    let goblin =
        Goblin::new(TestHarness::stats("grunt"), at(2400, FLOOR), 100, &mut harness.battle.rng);
    let key = harness.battle.horde.goblins.insert(goblin.promoted(elite));
    harness[key].doze();
    (harness, key)
}

#[test]
fn each_trait_does_what_its_name_says_and_no_other_does() {
    for elite in EliteTrait::ALL {
        let (mut harness, key) = with_elite(elite);
        let usual = TestHarness::stats("grunt").timings[0].recover;
        assert_eq!(harness[key].timing().recover < usual, elite == EliteTrait::Swift);
        assert_eq!(harness[key].look().hardened, elite == EliteTrait::Armoured);
        harness[key].life = 1;
        harness.play(seconds(2));
        assert_eq!(harness[key].life > 1, elite == EliteTrait::Mending);
        harness.kill_all(0);
        harness.play(1);
        assert_eq!(harness.alive() > 0, elite == EliteTrait::Brood);
        assert_eq!(harness.in_flight(Missile::Mark) > 0, elite == EliteTrait::Volatile);
    }
}
