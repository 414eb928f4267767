//! Who is waited for at a stall, and what a hero brings to one.

use gobsmack_gameplay::cards::Trigger;
use gobsmack_protocol::battle::{Answer, Goods, Stall};

use super::*;
use crate::battle::player::{Carried, EXPECTED_FOR};
use crate::expedition::stage::StageRules;

fn at_camp(players: u8) -> TestHarness {
    let mut harness = TestHarness::set(Setup { first_wave: Some(5), ..flat() }, players);
    for index in 0..players {
        let mut hero = Carried { gold: 500, ..Carried::new(Build::default()) };
        hero.picks.upgrades = 4;
        harness.battle.load_hero(seat(index), &hero);
    }
    harness.play(1);
    harness
}

fn stall(harness: &TestHarness, index: u8) -> Option<Stall> {
    harness.standing(index).offer.map(|offer| offer.stall)
}

fn carried(harness: &TestHarness, index: u8) -> Carried {
    let mut hero = Carried::default();
    harness.battle.save_hero(seat(index), &mut hero);
    hero
}

/// Clears a wave, after which only the first player picks. Gives the seconds that the second is waited for.
fn wait_after_wave(harness: &mut TestHarness) -> u32 {
    harness.clear_wave();
    harness.play(1);
    harness.answer(0, Answer::Leave);
    harness.until(|harness| stall(harness, 1).is_none()) / seconds(1)
}

#[test]
fn one_who_is_idle_is_waited_for_once_and_not_again_until_they_press_a_button() {
    let mut harness = TestHarness::with_waves(2);
    let full_time = wait_after_wave(&mut harness);
    assert!(full_time > 5);
    assert_eq!(wait_after_wave(&mut harness), 0);
    assert_eq!(harness.standing(1).build.upgrades().map(|(_, rank)| rank).sum::<u8>(), 2);
    harness.held[1] = Buttons::LEFT;
    harness.play(1);
    harness.held[1] = NONE;
    assert_eq!(wait_after_wave(&mut harness), full_time);
}

#[test]
fn one_who_was_idle_in_the_last_stage_neither_holds_up_the_camp_nor_starts_its_clock() {
    let mut earlier = TestHarness::with_waves(2);
    wait_after_wave(&mut earlier);
    let mut harness = at_camp(2);
    harness.battle.load_hero(seat(1), &carried(&earlier, 1));
    harness.play(seconds(120));
    assert_eq!([0, 1].map(|index| stall(&harness, index)), [Some(Stall::Camp), None]);
    harness.answer(0, Answer::Leave);
    assert!(harness.until(|harness| harness.status().phase == Phase::Fight) < seconds(5));
}

#[test]
fn a_camp_waits_for_one_who_is_briefly_away_but_not_for_one_who_has_gone() {
    for (away_for, is_open) in [(seconds(5), true), (EXPECTED_FOR + seconds(5), false)] {
        let mut harness = at_camp(2);
        harness.answer(0, Answer::Leave);
        harness.battle.set_away(seat(1), true);
        harness.play(away_for);
        harness.battle.set_away(seat(1), false);
        harness.play(1);
        assert_eq!(stall(&harness, 1) == Some(Stall::Camp), is_open);
        assert_eq!(harness.status().phase == Phase::Lull, is_open);
    }
}

#[test]
fn one_who_keeps_dropping_out_holds_a_camp_no_longer_than_its_clock() {
    let mut harness = at_camp(2);
    harness.answer(0, Answer::Leave);
    for turn in 0..17 {
        harness.battle.set_away(seat(1), turn % 2 == 0);
        harness.play(seconds(2));
    }
    assert_eq!(harness.status().phase, Phase::Fight);
}

#[test]
fn a_fallen_hero_who_buys_hearts_gets_up() {
    let mut harness = at_camp(2);
    harness.player(1).fall();
    let offer = harness.standing(1).offer.unwrap();
    let hearts = offer.wares().find(|(_, ware)| matches!(ware.goods, Goods::Hearts(_)));
    harness.answer(1, Answer::Take(hearts.unwrap().0));
    harness.play(seconds(1));
    assert!(harness.standing(1).life > 0 && !harness.hero(1).is_down());
}

#[test]
fn a_card_that_is_resting_as_a_stage_ends_still_is_in_the_next() {
    let survives_a_fall = |harness: &mut TestHarness| {
        harness.player(0).fall();
        harness.player(0).note(Trigger::Down);
        harness.battle.step(harness.battle.now + 1);
        harness.standing(0).life > 0
    };
    let hero = Carried::new(build_of(Kit::Gunner, &["second_soul"]));
    let [mut first, mut next] = [(); 2].map(|()| TestHarness::new(2));
    first.battle.load_hero(seat(0), &hero);
    assert!(survives_a_fall(&mut first));
    next.battle.load_hero(seat(0), &carried(&first, 0));
    assert!(!survives_a_fall(&mut next));
}
