//! How goblins hunt.

use super::*;
use crate::siege;

/// Whether a goblin gets from `start` to hurt a hero who stands at `feet`.
fn reaches(
    level: &ArenaMap,
    name: &str,
    start: Vector,
    feet: Vector,
    haste: u32,
    seed: u64,
) -> bool {
    let mut harness =
        TestHarness::quiet(Setup { level: Some(level.clone()), seed, ..Setup::default() }, 1);
    harness.place(0, feet);
    let goblin = Goblin::new(TestHarness::stats(name), start, 100, &mut harness.battle.rng);
    harness.battle.horde.goblins.insert(goblin.hastened(haste));
    (0..40).any(|_| {
        harness.play(seconds(1));
        let is_in_open = |goblin: &Goblin| harness.battle.mode.arena.fits(goblin.feet());
        assert!(harness.battle.horde.goblins.values().all(is_in_open), "{name} is in a wall");
        // One that the terrain has killed holds nothing up either.
        harness.is_hurt() || harness.alive() == 0
    })
}

/// Sends each breed at both ends and the middle of each surface, from both gates and from
/// `ledges_each` of the ledges, taken in turn.
fn assert_no_spot_is_safe(level: &ArenaMap, names: &[&str], ledges_each: usize, haste: u32) {
    let siege::Level { arena, entrances, .. } =
        open(Setup { level: Some(level.clone()), ..Setup::default() }).mode;
    let spans = &arena.navigation().spans;
    let mut perches = spans.iter().map(|span| Vector::new(span.left, span.top)).cycle();
    let gate = |side: &Facing| match side {
        Facing::Left => at(-40, FLOOR),
        Facing::Right => at(40, FLOOR) + Vector::X * arena.floor.right,
    };
    let gates: Vec<_> = entrances.iter().map(gate).collect();
    let mut failures = Vec::new();
    let mut seed = 0;
    for span in spans {
        let along = [span.left - px(9), (span.left + span.right) / 2, span.right + px(9)];
        let places = along.map(|x| Vector::new(arena.within_ends(x), span.top));
        for feet in places.into_iter().filter(|feet| arena.is_safe(*feet)) {
            for name in names {
                for start in perches.by_ref().take(ledges_each).chain(gates.clone()) {
                    seed += 1;
                    if !reaches(level, name, start, feet, haste, seed) {
                        failures.push(format!("{name} from {} to {}", start / px(1), feet / px(1)));
                    }
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}: {} of {seed}: {failures:?}", level.name, failures.len());
}

#[test]
fn no_spot_is_safe_from_a_goblin_on_any_ledge_in_the_arenas_of_0_1_0() {
    for tmx in RELEASED {
        let level = ArenaMap::read("released", tmx.as_bytes()).unwrap();
        assert_no_spot_is_safe(&level, &["grunt", "archer", "imp"], 7, 100);
    }
}

#[test]
fn every_enemy_and_boss_reaches_a_hero_anywhere_in_every_arena() {
    for arena in ARENAS {
        assert_no_spot_is_safe(
            &ArenaMap::built_in(arena).unwrap(),
            &Vec::from_iter(every_breed()),
            1,
            100,
        );
    }
}

#[test]
fn an_enemy_as_fast_as_a_late_straggler_still_reaches_a_hero_anywhere() {
    for arena in ARENAS {
        assert_no_spot_is_safe(
            &ArenaMap::built_in(arena).unwrap(),
            &[&ENEMIES[..], &NEWCOMERS, &SWARM].concat(),
            0,
            440,
        );
    }
}

#[test]
fn the_bestiary_holds_twelve_enemies_two_of_the_swarm_two_structures_and_three_bosses() {
    let mut names: Vec<_> = tuning().bestiary.breeds().into_iter().map(|breed| breed.key).collect();
    names.retain(|name| every_breed().chain(STRUCTURES).all(|tested| tested != name));
    assert!(names.is_empty(), "add {names:?} to the lists in tests.rs, so that it is tested");
}

#[test]
fn a_goblin_hurts_only_after_a_wind_up_of_300_ms_at_any_haste_and_never_by_touch() {
    for (name, haste) in every_breed().flat_map(|name| [100, 220, 1000].map(|haste| (name, haste)))
    {
        let mut harness = TestHarness::new(1);
        let feet = harness.hero(0).position();
        let goblin = Goblin::new(TestHarness::stats(name), feet, 100, &mut harness.battle.rng);
        let goblin = harness.battle.horde.goblins.insert(goblin.hastened(haste));
        harness.until_it(goblin, Action::WindUp);
        assert!(harness.until_it(goblin, Action::Strike) >= millis(300), "{name} at {haste}");
        assert!(!harness.is_hurt(), "{name} at {haste}");
        // The others begin with a summons, by latching on, or with an attack that starts some way off.
        if !["shaman", "matriarch", "tinker", "leech"].contains(&name) {
            assert!(harness.until(TestHarness::is_hurt) < seconds(1), "{name} at {haste}");
        }
    }
}

#[test]
fn a_goblin_at_twice_the_pace_recovers_in_half_the_time() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let [usual, hasty] = [100, 200].map(|haste| {
        let goblin = Goblin::new(TestHarness::stats("brute"), Vector::ZERO, 100, &mut rng);
        goblin.hastened(haste).timing().recover
    });
    assert!(hasty > 0 && hasty == usual / 2);
}

#[test]
fn at_most_four_wind_up_on_one_hero() {
    let mut harness = TestHarness::new(1);
    for place in 0..60 {
        harness.grunt(at(1250 + place, FLOOR));
    }
    let counts = (0..seconds(3)).map(|_| {
        harness.play(1);
        harness
            .battle
            .horde
            .goblins
            .iter()
            .filter(|(_, goblin)| goblin.look().action == Action::WindUp)
            .count()
    });
    assert_eq!(counts.max(), Some(4));
}

#[test]
fn a_hurt_hero_is_safe_for_a_second_and_is_not_shoved() {
    let mut harness = TestHarness::new(1);
    let feet = harness.hero(0).position();
    for place in 0..40 {
        harness.grunt(at(1200 + place * 4, FLOOR));
    }
    harness.until(|harness| harness.standing(0).life == 5);
    assert!(harness.until(|harness| harness.standing(0).life == 4) >= seconds(1));
    assert_eq!(harness.hero(0).position(), feet);
}

#[test]
fn an_archer_shoots_from_afar_and_an_imp_dives_from_above_and_moving_dodges_both() {
    for (name, nearest) in [("archer", at(240, 0)), ("imp", at(0, 70))] {
        let mut harness = TestHarness::new(1);
        let goblin = harness.goblin(name, at(2000, FLOOR));
        harness.until(|harness| harness[goblin].look().action == Action::Strike);
        let offset = harness[goblin].body.position - harness.hero(0).position();
        assert!(offset.abs().cmpge(nearest).all(), "{name} at {offset}");
        harness.held[0] = Buttons::LEFT;
        harness.play(seconds(2));
        assert_eq!(harness.standing(0).life, FULL_LIFE);
    }
}

#[test]
fn a_throng_spreads_over_the_floor_and_the_ledges_while_it_waits() {
    let mut harness = TestHarness::new(1);
    let throng: Vec<_> = (0..96).map(|_| harness.grunt(at(1900, FLOOR))).collect();
    for _ in 0..seconds(20) {
        harness.player(0).life = FULL_LIFE;
        harness.play(1);
    }
    let share =
        |is: fn(Vector) -> bool| throng.iter().filter(|key| is(harness[**key].feet())).count();
    let aloft = share(|feet| feet.y < px(FLOOR));
    let afar = share(|feet| (feet.x - px(1280)).abs() > px(300));
    assert!(aloft > 96 / 3 && afar > 96 / 3, "{aloft} aloft and {afar} afar");
}
