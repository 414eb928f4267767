//! Each kind of goblin finds a hero and hurts them, fairly.

use std::collections::BTreeSet;

use gobsmack_gameplay::battle::Missile;
use gobsmack_gameplay::millis;

use super::*;

#[test]
fn every_kind_is_tested_here() {
    let names: BTreeSet<_> =
        Tunnels::book().bestiary.breeds().into_iter().map(|breed| breed.name).collect();
    assert_eq!(names, ENEMIES.into_iter().chain(BOSSES).map(String::from).collect());
}

#[test]
fn every_kind_finds_its_way_to_every_corner_of_every_cave_at_any_pace() {
    for (name, haste) in CAVES.into_iter().flat_map(|name| [(name, 100), (name, 400)]) {
        for (turn, kind) in (0..).zip(ENEMIES.into_iter().chain(BOSSES)) {
            for corner in [[0, 0], [1, 0], [0, 1], [1, 1]].map(Vector::from) {
                let mut table = Table::new(cave(name));
                let nook = table.cave().floor_near(table.cave().bounds().max * corner);
                table.place(0, table.cave().slide(nook, HERO_GIRTH, (corner * 2 - 1) * px(12)));
                assert!(is_hunted_down(table, kind, turn, haste), "{kind} in {name}, {corner}");
            }
        }
    }
}

/// Whether one goblin, from a burrow, hurts the hero within a minute.
fn is_hunted_down(mut table: Table, kind: &str, turn: u32, haste: u32) -> bool {
    let (traits, mut rng) = (Table::traits(kind), ChaCha8Rng::seed_from_u64(turn.into()));
    let feet =
        table.battle.ground.admit(traits, Entrance::Gate { turn, place: 0 }, &mut rng).unwrap();
    // A shaman that has made this many attacks has no runts left to do its work.
    let key =
        table.battle.horde.goblins.insert(Goblin::new(traits, feet, 100, &mut rng).hastened(haste));
    table[key].attacks_made = 6;
    (0..60).any(|_| {
        table.play(seconds(1));
        table.is_hurt()
    })
}

#[test]
fn no_spot_beside_the_corner_of_a_wall_is_safe() {
    for setup in CAVES.map(cave) {
        let cave = Table::new(setup.clone()).cave().clone();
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
                let mut table = Table::new(setup.clone());
                table.place(0, spot);
                assert!(is_hunted_down(table, kind, turn, 100), "{kind} at {}", spot / px(1));
            }
        }
    }
}

#[test]
fn what_falls_from_the_roof_hurts_only_at_its_mark() {
    let is_hurt = |x, y| {
        let mut table = Table::new(hall(""));
        let boss = table.sturdy("delver", at(700, 1200));
        table[boss].wind_up(2, seat(0), at(1200, 672));
        table.until_it(boss, Action::Strike);
        table[boss].doze();
        table.place(0, at(x, y));
        table.play(seconds(2));
        table.is_hurt()
    };
    assert_eq!([is_hurt(1200, 672), is_hurt(1200, 560), is_hurt(1200, 300)], [true, false, false]);
}

#[test]
fn every_kind_winds_up_for_300_ms_before_it_hurts_even_when_touching() {
    for kind in ENEMIES.into_iter().chain(BOSSES) {
        let mut table = Table::new(hall(""));
        let goblin = table.sturdy(kind, at(1210, 672));
        table.until_it(goblin, Action::WindUp);
        assert!(table.until(|table| table[goblin].look().action != Action::WindUp) >= millis(300));
        assert!(!table.is_hurt(), "{kind}");
    }
}

#[test]
fn a_wall_stops_a_goblins_arrow_and_a_brutes_slam() {
    for (kind, x) in [("archer", 900), ("brute", 1136)] {
        let is_hurt = |y| {
            let mut table = Table::new(hall(&rect("wall", [1152, 480, 48, 384])));
            table.place(0, at(1212, y));
            let goblin = table.sturdy(kind, at(x, y));
            table[goblin].wind_up(0, seat(0), at(1212, y));
            table[goblin].speed = 0;
            table.play(100);
            table.is_hurt()
        };
        assert_eq!([is_hurt(1000), is_hurt(672)], [true, false], "{kind}");
    }
}

#[test]
fn a_boss_spreads_charges_and_brings_the_roof_down_and_spreads_more_when_wounded() {
    for (boss, spread) in BOSSES.into_iter().zip([Missile::Shockwave, Missile::Fireball]) {
        let mut table = Table::new(hall(""));
        let key = table.sturdy(boss, at(1000, 672));
        let next_strike = |table: &mut Table| {
            table.player(0).life = 6;
            table.until_it(key, Action::WindUp);
            table.battle.horde.missiles.clear();
            table.until_it(key, Action::Strike);
        };
        next_strike(&mut table);
        let at_first = table.in_flight(spread);
        next_strike(&mut table);
        assert!(at_first >= 3 && table[key].body.velocity.x > px(8));
        next_strike(&mut table);
        assert!(table.in_flight(Missile::Mark) >= 4 && table.in_flight(Missile::Meteor) >= 4);
        table[key].life = STURDY / 4;
        next_strike(&mut table);
        assert!(table.in_flight(spread) > at_first, "{boss}");
    }
}
