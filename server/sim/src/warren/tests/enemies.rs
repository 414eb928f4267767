//! Each kind of goblin finds a hero and hurts them, fairly.

use std::collections::BTreeSet;

use gobsmack_motion::battle::Missile;
use gobsmack_motion::millis;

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
                let (traits, mut rng) =
                    (Table::traits(kind), ChaCha8Rng::seed_from_u64(turn.into()));
                let feet = table
                    .battle
                    .ground
                    .admit(traits, Entrance::Gate { turn, place: 0 }, &mut rng)
                    .unwrap();
                table
                    .battle
                    .horde
                    .goblins
                    .insert(Goblin::new(traits, feet, 100, &mut rng).hastened(haste));
                let ticks = table.until(|table| table.count(Happening::Hurt { seat: seat(0) }) > 0);
                assert!(ticks < seconds(60), "{kind} in {name}, {corner}");
            }
        }
    }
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
