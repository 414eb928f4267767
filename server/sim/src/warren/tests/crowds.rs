//! Goblins keep apart, and a horde gets through a doorway.

use std::collections::HashMap;

use super::*;

/// 300 of mixed sizes are sent from the west through one gap in a wall, and leave once well past it.
fn funnel(gap: i32, seed: u64) {
    let walls = rect("wall", [864, 0, 48, 624]) + &rect("wall", [864, 624 + gap, 48, 720 - gap]);
    let mut harness = TestHarness::new(Setup { seed, ..hall(&walls) });
    harness.place(0, at(1800, 672));
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for kind in ["runt", "grunt", "runt", "leaper", "grunt", "gnat"]
        .into_iter()
        .cycle()
        .take(296)
        .chain(["brute"; 4])
    {
        let feet = harness.battle.mode.spawn_position(
            TestHarness::stats(kind),
            SpawnSource::Summoned(at(400, 672)),
            &mut rng,
        );
        harness.goblin(kind, feet.unwrap());
    }
    let mut last_steps = HashMap::new();
    let mut about_turns = 0;
    let mut goblin_ticks = 0;
    for tick in 0.. {
        let before: Vec<_> =
            harness.battle.horde.goblins.iter().map(|(key, goblin)| (key, goblin.feet())).collect();
        if before.is_empty() {
            break;
        }

        assert!(
            tick < seconds(if gap == 48 { 260 } else { 120 }),
            "{} never got through",
            before.len()
        );
        harness.play(1);
        harness.assert_all_apart_and_out_of_the_walls();
        goblin_ticks += before.len();
        for (key, step) in before.into_iter().map(|(key, from)| (key, harness[key].feet() - from)) {
            let last =
                if step == Vector::ZERO { None } else { last_steps.insert(key, (step, tick)) };
            about_turns += usize::from(
                last.is_some_and(|(last, then)| last.dot(step) < 0 && tick - then < 15),
            );
        }
        harness.battle.horde.goblins.retain(|_, goblin| goblin.feet().x < px(1200));
    }
    let a_minute_each = about_turns as f64 * f64::from(seconds(60)) / goblin_ticks as f64;
    assert!(a_minute_each < 1.0, "each turned on its heel {a_minute_each} times a minute");
}

#[test]
fn three_hundred_funnel_through_a_doorway_without_overlapping_or_jittering() {
    for seed in 0..3 {
        funnel(96, seed);
    }
}

#[test]
fn they_even_get_through_a_gap_of_one_cell() {
    for seed in 0..3 {
        funnel(48, seed);
    }
}

#[test]
fn no_knock_lunge_or_summons_puts_a_goblin_in_a_wall_or_in_another() {
    for name in CAVES {
        let mut harness = TestHarness::around(open(Setup { practice: Some(150), ..cave(name) }), 2);
        let mut keys = ChaCha8Rng::seed_from_u64(3);
        for _ in 0..60 {
            harness.held = keys
                .random::<[u16; 8]>()
                .map(|bits| Buttons::from_bits_truncate(bits) | Buttons::SWORD);
            harness.aim = Angle(keys.random());
            for _ in 0..20 {
                harness.play(1);
                harness.assert_all_apart_and_out_of_the_walls();
            }
        }
        assert!(harness.alive() >= 140 && harness.standing(0).kills() > 0);
    }
}

#[test]
fn a_goblin_that_is_thrown_at_a_wall_slides_along_it() {
    let mut harness = TestHarness::new(hall(&rect("wall", [480, 48, 48, 960])));
    let grunt = harness.dummy(at(440, 300));
    harness[grunt].body.velocity = at(200, 4);
    harness.play(10);
    assert_eq!(
        harness[grunt].feet(),
        at(480, 340) - Vector::X * crowd::girth(&harness[grunt].stats().breed) / 2
    );
}
