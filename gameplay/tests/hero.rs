//! How a Siege hero moves.

use gobsmack_gameplay::battle::{Acts, Build, Change, Kit, Posture, Power};
use gobsmack_gameplay::siege::{Arena, Hero, Ledge};
use gobsmack_gameplay::{Buttons, Controls, Predicted, Tick, Vector, px};
use proptest::prelude::*;

const FLOOR: i32 = px(628);
const LEDGE: Ledge = Ledge { left: px(400), right: px(700), top: px(476) };
const NONE: Buttons = Buttons::empty();

fn arena() -> Arena {
    let floor = Ledge { left: 0, right: px(2000), top: FLOOR };
    Arena { ledges: vec![LEDGE], ..Arena::with_floor(floor, &[]) }
}

fn hold(hero: &mut Hero, buttons: Buttons, ticks: u32) -> Acts {
    (0..ticks)
        .map(|_| hero.step(Tick(0), Controls { buttons, ..Controls::default() }, &arena()))
        .collect()
}

fn on_floor(x: i32) -> Hero {
    Hero::new(Vector::new(px(x), FLOOR), Build::default())
}

fn on_ledge() -> Hero {
    Hero::new(Vector::new(px(650), LEDGE.top), Build::default())
}

fn jump_height(held: u32) -> i32 {
    let mut hero = on_floor(100);
    let heights = (0..60).map(|tick| {
        hold(&mut hero, if tick < held { Buttons::UP } else { NONE }, 1);
        FLOOR - hero.position().y
    });
    heights.max().unwrap()
}

#[test]
fn position_takes_velocity_before_velocity_takes_gravity() {
    let mut hero = on_floor(100);
    hold(&mut hero, Buttons::UP, 1);
    assert_eq!(FLOOR - hero.position().y, px(17));
    let before = hero.body();
    hold(&mut hero, Buttons::UP, 1);
    assert_eq!(hero.position(), before.position + before.velocity);
    assert_eq!(hero.body().velocity.y, before.velocity.y + 14);
}

#[test]
fn height_follows_the_key_for_a_fifth_of_a_second() {
    for held in 1..=12 {
        assert!(jump_height(held) < jump_height(held + 1), "held for {held}");
    }
    assert_eq!(jump_height(13), jump_height(40));
}

#[test]
fn gravity_halves_near_the_apex() {
    let mut hero = on_floor(100);
    hold(&mut hero, Buttons::UP, 19);
    let before = hero.body().velocity.y;
    hold(&mut hero, Buttons::UP, 1);
    assert_eq!(hero.body().velocity.y - before, 7);
}

#[test]
fn a_ledge_is_passed_from_below_and_landed_on_from_above() {
    let mut hero = on_floor(500);
    assert_eq!(hold(&mut hero, Buttons::UP, 60), Acts::JUMP | Acts::LAND);
    assert_eq!(hero.position().y, LEDGE.top);
}

#[test]
fn a_tap_on_down_drops_through_a_ledge_but_not_the_floor() {
    let mut hero = on_ledge();
    hold(&mut hero, Buttons::DOWN, 1);
    hold(&mut hero, NONE, 40);
    assert_eq!(hero.position().y, FLOOR);
    hold(&mut hero, Buttons::DOWN, 10);
    assert_eq!((hero.position().y, hero.posture()), (FLOOR, Posture::Standing));
}

#[test]
fn a_jump_works_for_a_tenth_of_a_second_after_the_ledge_ends() {
    for (wait, jumps) in [(5, true), (6, false)] {
        let mut hero = on_ledge();
        (0..60)
            .find(|_| {
                hold(&mut hero, Buttons::RIGHT, 1);
                hero.posture() == Posture::Airborne
            })
            .expect("the hero runs off the ledge");
        hold(&mut hero, NONE, wait);
        assert_eq!(hold(&mut hero, Buttons::UP, 1).contains(Acts::JUMP), jumps);
    }
}

#[test]
fn a_press_a_tenth_of_a_second_before_landing_is_kept() {
    let mut falling = on_ledge();
    hold(&mut falling, Buttons::DOWN, 1);
    let mut rehearsal = falling.clone();
    let fall = (1..).find(|_| hold(&mut rehearsal, NONE, 1) == Acts::LAND).unwrap();
    for (early, jumps) in [(6, true), (7, false)] {
        let mut hero = falling.clone();
        hold(&mut hero, NONE, fall - early);
        assert_eq!(hold(&mut hero, Buttons::UP, 20).contains(Acts::JUMP), jumps);
    }
}

#[test]
fn a_downed_hero_can_only_crawl() {
    let mut hero = on_floor(100);
    hero.go_down();
    assert_eq!(hold(&mut hero, Buttons::all() - Buttons::LEFT, 60), Acts::empty());
    assert_eq!(hero.position(), Vector::new(px(160), FLOOR));
}

#[test]
fn an_announced_change_waits_out_its_notice() {
    let mut hero = on_floor(100);
    hero.go_down();
    hero.announce(Change::GetUp, 20);
    hold(&mut hero, NONE, 20);
    assert!(hero.is_down());
    hold(&mut hero, NONE, 1);
    assert!(!hero.is_down());
}

/// The ticks in which `act` begins.
fn act_ticks(hero: &mut Hero, buttons: Buttons, act: Acts, ticks: u32) -> Vec<u32> {
    (0..ticks).filter(|_| hold(hero, buttons, 1).contains(act)).collect()
}

#[test]
fn a_held_weapon_keeps_its_pace_and_a_frenzy_doubles_it() {
    assert_eq!(act_ticks(&mut on_floor(100), Buttons::SWORD, Acts::SWING, 50), [0, 24, 48]);
    let mut hero = on_floor(100);
    hero.announce(Change::Empower(Power::Frenzy), 0);
    assert_eq!(act_ticks(&mut hero, Buttons::SWORD, Acts::SWING, 30), [0, 12, 24]);
    assert!(hero.has(Power::Frenzy) && !hero.has(Power::Might));
}

#[test]
fn the_bow_stops_with_the_last_arrow() {
    assert_eq!(act_ticks(&mut on_floor(100), Buttons::BOW, Acts::LOOSE, 200), [0, 27, 54]);
}

#[test]
fn a_swing_holds_up_the_gun_for_most_of_its_length() {
    let mut hero = on_floor(100);
    hold(&mut hero, Buttons::SWORD, 1);
    assert_eq!(act_ticks(&mut hero, Buttons::GUN, Acts::SHOOT, 20), [17]);
}

#[test]
fn a_gun_keeps_its_pace_though_that_is_no_whole_number_of_ticks() {
    let mut hero = Hero::new(Vector::new(px(100), FLOOR), Build::new(Kit::Engineer));
    let shots = act_ticks(&mut hero, Buttons::GUN, Acts::SHOOT, 600).len() as u32;
    assert!(shots.abs_diff(10_000 / Kit::Engineer.gun().interval) <= 1, "{shots}");
}

#[test]
fn a_key_that_is_held_into_the_next_run_wastes_no_bomb() {
    let mut hero = on_floor(100);
    hero.announce(Change::StartOver(hero.position(), Build::default()), 3);
    assert_eq!(act_ticks(&mut hero, Buttons::BOMB, Acts::BOMB, 9), [0]);
}

#[test]
fn a_hero_who_is_to_be_moved_out_of_the_world_is_unsound() {
    let mut hero = on_floor(100);
    assert!(hero.is_valid());
    hero.announce(Change::MoveTo(Vector::MAX), 5);
    assert!(!hero.is_valid());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_keys_take_a_hero_out_of_the_arena(keys in prop::collection::vec((any::<u16>(), 1..90_u32), 30)) {
        let mut hero = on_floor(100);
        for (bits, ticks) in keys {
            hold(&mut hero, Buttons::from_bits_truncate(bits), ticks);
            let feet = hero.position();
            prop_assert!((px(70)..=px(1930)).contains(&feet.x) && (0..=FLOOR).contains(&feet.y));
        }
    }
}

#[test]
fn no_change_is_lost_when_too_many_are_announced() {
    let mut hero = on_floor(100);
    let arrows = hero.arms.arrows;
    for _ in 0..20 {
        hero.announce(Change::Arrows(1), 5);
    }
    hold(&mut hero, NONE, 6);
    assert_eq!(hero.arms.arrows, arrows + 20);
}
