//! Each kind of goblin finds a hero and hurts them, fairly.

use std::collections::BTreeSet;

use gobsmack_gameplay::battle::Missile;
use gobsmack_gameplay::millis;

use super::*;

/// With every door taken out.
fn open_cave(name: &str) -> Setup {
    let mut setup = cave(name);
    if let Some(ArenaMap { layout: Layout::Warren(level), .. }) = &mut setup.level {
        level.cave.doors.clear();
        level.parts.iter_mut().for_each(|part| part.opens_after = 0);
    }
    setup
}

#[test]
fn every_kind_is_tested_here() {
    let names: BTreeSet<_> =
        Tunnels::tuning().bestiary.breeds().into_iter().map(|breed| breed.key).collect();
    assert_eq!(
        names,
        ENEMIES.into_iter().chain(BOSSES).chain(["nest"]).map(String::from).collect()
    );
}

#[test]
fn every_kind_finds_its_way_to_every_corner_of_every_cave_at_any_pace() {
    for (name, haste) in CAVES.into_iter().flat_map(|name| [(name, 100), (name, 400)]) {
        for (turn, kind) in (0..).zip(ENEMIES.into_iter().chain(BOSSES)) {
            for corner in [[0, 0], [1, 0], [0, 1], [1, 1]].map(Vector::from) {
                let mut harness = TestHarness::new(open_cave(name));
                let nook = harness.cave().floor_near(harness.cave().bounds().max * corner);
                harness.place(0, harness.cave().slide(nook, HERO_GIRTH, (corner * 2 - 1) * px(12)));
                assert!(is_hunted_down(harness, kind, turn, haste), "{kind} in {name}, {corner}");
            }
        }
    }
}

/// Whether one goblin, from a burrow, hurts the hero within a minute.
fn is_hunted_down(mut harness: TestHarness, kind: &str, turn: u32, haste: u32) -> bool {
    let stats = TestHarness::stats(kind);
    let mut rng = ChaCha8Rng::seed_from_u64(turn.into());
    let feet = harness
        .battle
        .mode
        .spawn_position(stats, SpawnSource::Gate { turn, place: 0 }, &mut rng)
        .unwrap();
    // A shaman that has made this many attacks has no runts left to do its work.
    let key = harness
        .battle
        .horde
        .goblins
        .insert(Goblin::new(stats, feet, 100, &mut rng).hastened(haste));
    harness[key].attacks_made = 6;
    (0..60).any(|_| {
        harness.play(seconds(1));
        harness.is_hurt()
    })
}

#[test]
fn no_spot_beside_the_corner_of_a_wall_is_safe() {
    for setup in CAVES.map(open_cave) {
        let cave = TestHarness::new(setup.clone()).cave().clone();
        let sides = cave
            .cells()
            .filter(|cell| !cave.is_rock(*cell))
            .flat_map(|cell| Angle::ring(4).map(move |way| (cell, way.times(1))));
        let corners = sides.filter(|&(cell, way)| {
            cave.is_rock(cell + way)
                && [way.perp(), -way.perp()].iter().any(|aside| !cave.is_rock(cell + way + aside))
        });
        for (turn, (cell, way)) in (0..).zip(corners) {
            let spot = cave.slide(Cave::centre_of(cell), HERO_GIRTH, way * px(48));
            for kind in ENEMIES {
                let mut harness = TestHarness::new(setup.clone());
                harness.place(0, spot);
                assert!(is_hunted_down(harness, kind, turn, 100), "{kind} at {}", spot / px(1));
            }
        }
    }
}

#[test]
fn no_spot_by_a_wall_of_the_throne_room_is_safe_from_the_king() {
    let setup = Setup { level: Some(ArenaMap::throne_room()), ..hall("") };
    let cave = TestHarness::new(setup.clone()).cave().clone();
    for cell in cave.cells().filter(|cell| !cave.is_rock(*cell)) {
        for way in Angle::ring(4).filter(|way| cave.is_rock(cell + way.times(1))) {
            let spot = cave.slide(Cave::centre_of(cell), HERO_GIRTH, way.times(px(48)));
            let mut harness = TestHarness::new(setup.clone());
            harness.place(0, spot);
            assert!(is_hunted_down(harness, "king", 0, 100), "at {}", spot / px(1));
        }
    }
}

#[test]
fn what_falls_from_the_roof_hurts_only_at_its_mark() {
    let is_hurt = |x, y| {
        let mut harness = TestHarness::new(hall(""));
        let boss = harness.sturdy("delver", at(700, 1200));
        harness[boss].wind_up(2, seat(0), at(1200, 672));
        harness.until_it(boss, Action::Strike);
        harness[boss].doze();
        harness.place(0, at(x, y));
        harness.play(seconds(2));
        harness.is_hurt()
    };
    assert_eq!([is_hurt(1200, 672), is_hurt(1200, 560), is_hurt(1200, 300)], [true, false, false]);
}

#[test]
fn every_kind_winds_up_for_300_ms_before_it_hurts_even_when_touching() {
    for kind in ENEMIES.into_iter().chain(BOSSES) {
        let mut harness = TestHarness::new(hall(""));
        let goblin = harness.sturdy(kind, at(1210, 672));
        harness.until_it(goblin, Action::WindUp);
        assert!(
            harness.until(|harness| harness[goblin].look().action != Action::WindUp) >= millis(300)
        );
        assert!(!harness.is_hurt(), "{kind}");
    }
}

#[test]
fn a_wall_stops_a_goblins_arrow_and_a_brutes_slam() {
    for (kind, x) in [("archer", 900), ("brute", 1136)] {
        let is_hurt = |y| {
            let mut harness = TestHarness::new(hall(&rect("wall", [1152, 480, 48, 384])));
            harness.place(0, at(1212, y));
            let goblin = harness.sturdy(kind, at(x, y));
            harness[goblin].wind_up(0, seat(0), at(1212, y));
            harness[goblin].speed = 0;
            harness.play(100);
            harness.is_hurt()
        };
        assert_eq!([is_hurt(1000), is_hurt(672)], [true, false], "{kind}");
    }
}

#[test]
fn a_boss_spreads_charges_and_brings_the_roof_down_and_spreads_more_when_wounded() {
    for (boss, spread) in BOSSES.into_iter().zip([Missile::Shockwave, Missile::Fireball]) {
        let mut harness = TestHarness::new(hall(""));
        let key = harness.sturdy(boss, at(1000, 672));
        let next_strike = |harness: &mut TestHarness| {
            harness.player(0).life = 6;
            harness.until_it(key, Action::WindUp);
            harness.battle.horde.missiles.clear();
            harness.until_it(key, Action::Strike);
        };
        next_strike(&mut harness);
        let at_first = harness.in_flight(spread);
        next_strike(&mut harness);
        assert!(at_first >= 3 && harness[key].body.velocity.x > px(8));
        next_strike(&mut harness);
        assert!(harness.in_flight(Missile::Mark) >= 4 && harness.in_flight(Missile::Meteor) >= 4);
        harness[key].life = STURDY / 4;
        next_strike(&mut harness);
        assert!(harness.in_flight(spread) > at_first, "{boss}");
    }
}
