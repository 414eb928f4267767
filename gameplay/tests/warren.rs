//! How heroes get about a cave.

use gobsmack_gameplay::battle::{Acts, Build, Posture};
use gobsmack_gameplay::cards::{Kit, MoveWay, Stat};
use gobsmack_gameplay::warren::{CELL, Cave, FlowField, HERO_GIRTH, Hero};
use gobsmack_gameplay::{Angle, Buttons, Controls, Predicted, Tick, Vector, px};
use proptest::prelude::*;

/// `#` is rock.
fn cave(rows: &[&str]) -> Cave {
    let rock = rows.concat().chars().map(|cell| cell == '#').collect();
    Cave { size: Vector::new(rows[0].len() as i32, rows.len() as i32), rock, ..Cave::default() }
}

fn hall() -> Cave {
    cave(&[&*".".repeat(40); 40])
}

fn hero_in(column: i32, row: i32) -> Hero {
    Hero::new(Cave::centre_of(Vector::new(column, row)), Build::default())
}

/// Returns how far the hero went.
fn hold(hero: &mut Hero, buttons: Buttons, ticks: u32, cave: &Cave) -> Vector {
    let from = hero.position();
    for _ in 0..ticks {
        hero.step(Tick(0), Controls { buttons, aim: Angle::LEFT }, cave);
    }
    hero.position() - from
}

/// A third of it is rock, but for the middle.
fn any_cave() -> impl Strategy<Value = Cave> {
    prop::collection::vec(prop::bool::weighted(0.33), 81).prop_map(|mut rock| {
        rock[40] = false;
        Cave { size: Vector::splat(9), rock, ..Cave::default() }
    })
}

#[test]
fn moving_diagonally_is_no_faster_on_foot_or_in_a_move() {
    for (extra, ticks) in [(Buttons::empty(), 3), (Buttons::empty(), 120), (Buttons::MOVE, 18)] {
        let distance =
            |keys| hold(&mut hero_in(20, 20), keys | extra, ticks, &hall()).as_vec2().length();
        let straight = distance(Buttons::RIGHT);
        let diagonal = distance(Buttons::RIGHT | Buttons::UP);
        assert!(diagonal <= straight && diagonal > 0.9 * straight, "{diagonal} against {straight}");
    }
}

#[test]
fn a_hero_slides_along_a_wall() {
    let cave = cave(&["########", "........"]);
    let mut hero = hero_in(0, 1);
    let moved = hold(&mut hero, Buttons::UP | Buttons::RIGHT, 60, &cave);
    assert!(moved.x > 3 * CELL && hero.position().y == CELL + HERO_GIRTH / 2);
}

#[test]
fn a_hero_who_clips_a_corner_is_eased_round_it_and_one_who_faces_a_wall_stays() {
    let cave = cave(&[".#..", "...."]);
    let end = |y| {
        hold(
            &mut Hero::new(Vector::new(px(24), px(y)), Build::default()),
            Buttons::RIGHT,
            60,
            &cave,
        )
    };
    assert!(end(50).x > 2 * CELL);
    assert_eq!(end(24), Vector::X * px(12));
}

#[test]
fn each_move_goes_its_own_way_with_no_attacks_and_no_more_often_than_it_recharges() {
    for kit in Kit::ALL {
        let start = Cave::centre_of(Vector::splat(20));
        let mut hero = Hero::new(start, Build::new(kit));
        let hero_move = kit.hero_move();
        let mut moves = 0;
        for tick in 0..hero_move.recharge {
            let buttons =
                Buttons::SWORD | if tick % 2 == 0 { Buttons::MOVE } else { Buttons::empty() };
            let acts = hero.step(Tick(0), Controls { buttons, aim: Angle::LEFT }, &hall());
            assert!(hero.posture() != Posture::Dashing || !acts.contains(Acts::SWING));
            moves += i32::from(acts.contains(Acts::MOVE));
        }
        assert_eq!(moves, hero.build().stat(Stat::MoveCharges), "{kit:?}");
        assert_eq!(hero.position().x < start.x, hero_move.way == MoveWay::Ahead, "{kit:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn nothing_passes_through_or_enters_a_wall_at_any_speed(
        cave in any_cave(),
        moves in prop::collection::vec((any::<u8>(), 0..px(600)), 30),
        half_girth in px(4)..px(20),
    ) {
        let mut feet = Cave::centre_of(Vector::splat(4));
        let reachable = FlowField::toward(&cave, feet);
        for (way, speed) in moves {
            let to = cave.slide(feet, 2 * half_girth, Angle(way).times(speed));
            prop_assert!(cave.fits(to, 2 * half_girth));
            // A way round a wall would be longer than the move.
            let walk = FlowField::toward(&cave, feet).distance(&cave, to);
            prop_assert!(walk.is_some_and(|walk| walk <= speed * 3 / 2 + 3 * CELL));
            prop_assert!(reachable.distance(&cave, to).is_some());
            feet = to;
        }
    }

    #[test]
    fn no_keys_leave_a_hero_in_a_wall_or_stuck_to_one(
        cave in any_cave(),
        keys in prop::collection::vec((any::<u16>(), 1..25_u32), 30),
        kit in prop::sample::select(&Kit::ALL[..]),
    ) {
        let mut hero = Hero::new(Cave::centre_of(Vector::splat(4)), Build::new(kit));
        for (bits, ticks) in keys {
            hold(&mut hero, Buttons::from_bits_truncate(bits), ticks, &cave);
            prop_assert!(cave.fits(hero.position(), HERO_GIRTH));
            for key in [Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::DOWN] {
                let mut rested = Hero::new(hero.position(), Build::default());
                let step = key.heading().unwrap().times(1);
                let is_open = cave.fits(hero.position() + step, HERO_GIRTH);
                prop_assert_eq!(hold(&mut rested, key, 1, &cave).dot(step) > 0, is_open);
            }
        }
    }
}

#[test]
fn turning_back_on_open_floor_moves_a_hero_along_one_line() {
    for ticks in 1..8 {
        let mut hero = hero_in(20, 20);
        let cave = hall();
        hold(&mut hero, Buttons::RIGHT, ticks, &cave);
        assert_eq!(hold(&mut hero, Buttons::LEFT, 12, &cave).y, 0);
    }
}
