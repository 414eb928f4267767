//! The course of a run: newcomers, omens, hordes, bosses and the victory.

use std::collections::BTreeSet;

use gobsmack_protocol::battle::Omen;

use super::*;
use crate::battle::bestiary::BreedId;
use crate::battle::modifiers::Modifiers;

fn starting_at(wave: u16, setup: Setup, players: u8) -> TestHarness {
    TestHarness::set(
        Setup { first_wave: Some(wave), fixed_build: Some(Build::default()), ..setup },
        players,
    )
}

fn name(goblin: &Goblin) -> &'static str {
    &goblin.stats().breed.key
}

fn life(wave: &[Goblin]) -> u64 {
    wave.iter().map(|goblin| u64::from(goblin.life)).sum()
}

/// The first fifteen waves.
fn run(seed: u64) -> Vec<(Theme, Vec<Goblin>)> {
    let mut harness = starting_at(1, Setup { seed, ..flat() }, 1);
    (0..15).map(|_| (harness.status().theme, harness.clear_wave())).collect()
}

fn first_with(theme: Theme, players: u8) -> TestHarness {
    let mut harness = (1..30).map(|wave| starting_at(wave, flat(), players));
    harness.find(|harness| harness.status().theme == theme).unwrap()
}

#[test]
fn enemies_come_in_one_at_a_time_each_announced_and_a_run_meets_eight_of_the_twelve() {
    let mut met_in_any = BTreeSet::new();
    for seed in 0..10 {
        let mut met = BTreeSet::from(["grunt"]);
        for (theme, wave) in run(seed) {
            let names = wave
                .iter()
                .map(name)
                .filter(|name| ENEMIES.contains(name) || NEWCOMERS.contains(name));
            // An omen's own banner announces those that it brings.
            let brought = match theme {
                Theme::Omen(omen) => Modifiers::of_omen(omen).featured,
                _ => None,
            };
            let names = names.filter(|name| brought.as_deref() != Some(name));
            let new: Vec<_> = names.filter(|name| met.insert(name)).collect();
            match theme {
                Theme::Newcomer(breed) => {
                    assert_eq!(new, [&tuning().bestiary[BreedId(breed)].breed.key], "seed {seed}")
                }
                _ => assert!(new.is_empty(), "seed {seed}: {new:?} in {theme:?}"),
            }
        }
        assert_eq!(met.len(), 8);
        met_in_any.extend(met);
    }
    assert_eq!(met_in_any, ENEMIES.into_iter().chain(NEWCOMERS).collect());
}

#[test]
fn every_fifth_wave_and_no_other_has_one_boss_and_a_run_meets_all_three() {
    let mut met = BTreeSet::new();
    for (number, (_, wave)) in (1..).zip(run(0)) {
        let bosses: Vec<_> = wave.iter().map(name).filter(|name| BOSSES.contains(name)).collect();
        assert_eq!(bosses.len(), usize::from(number % 5 == 0), "wave {number}");
        met.extend(bosses);
    }
    assert_eq!(met, BOSSES.into());
}

#[test]
fn the_seed_shuffles_newcomers_bosses_and_omens() {
    let runs = [0, 1, 2, 3, 4, 5].map(run);
    let kinds: [fn(&Theme) -> bool; 3] = [
        |theme| matches!(theme, Theme::Newcomer(_)),
        |theme| matches!(theme, Theme::Boss(_)),
        |theme| matches!(theme, Theme::Omen(_)),
    ];
    for kind in kinds {
        let orders =
            runs.each_ref().map(|run| Vec::from_iter(run.iter().map(|wave| wave.0).filter(kind)));
        assert!(orders.iter().any(|order| *order != orders[0]), "{orders:?}");
    }
}

#[test]
fn a_horde_is_small_goblins_with_at_most_300_on_the_field_and_one_bomb_does_not_end_it() {
    for (wave, players) in [(7, 1), (7, 8), (12, 3), (57, 1), (57, 8)] {
        let mut harness = starting_at(wave, flat(), players);
        assert_eq!(harness.status().theme, Theme::Horde);
        for _ in 0..seconds(30) {
            harness.play(1);
            harness.battle.horde.goblins.values_mut().for_each(Goblin::doze);
        }
        assert!((100..=300).contains(&harness.alive()), "{} in wave {wave}", harness.alive());
        harness.tap(Buttons::BOMB);
        let rest = harness.clear_wave();
        assert!(rest.len() > 100, "{} in wave {wave}", rest.len());
        assert_eq!(BTreeSet::from_iter(rest.iter().map(name)), SWARM.into());
    }
}

#[test]
fn elites_are_common_only_in_their_omen_and_are_tougher_and_worth_more() {
    let wave = first_with(Theme::Omen(Omen::Elites), 1).clear_wave();
    let elite = wave.iter().find(|goblin| goblin.look().elite.is_some()).unwrap();
    let plain = wave
        .iter()
        .find(|goblin| goblin.stats().id == elite.stats().id && goblin.look().elite.is_none())
        .unwrap();
    assert!(elite.life > plain.life && elite.points() > plain.points());
    assert!(elite.full_life == elite.life);
    for (number, (theme, wave)) in (1..).zip(run(0)) {
        let percent =
            100 * wave.iter().filter(|goblin| goblin.elite.is_some()).count() / wave.len();
        assert_eq!(
            percent > 25,
            theme == Theme::Omen(Omen::Elites),
            "{percent} % in wave {number}"
        );
        assert!(number > 5 || percent == 0);
    }
}

#[test]
fn elites_grow_commoner_with_the_wave_and_the_party() {
    let percent = |wave, players| {
        let goblins = (0..6).map(|seed| starting_at(wave, Setup { seed, ..flat() }, players));
        let goblins: Vec<_> = goblins
            .filter(|harness| harness.status().omen != Some(Omen::Elites))
            .flat_map(|mut harness| harness.clear_wave())
            .collect();
        100 * goblins.iter().filter(|goblin| goblin.elite.is_some()).count() / goblins.len()
    };
    assert!((1..=5).contains(&percent(6, 1)));
    assert!((14..=21).contains(&percent(14, 1)));
    assert!((35..=45).contains(&percent(14, 8)));
}

#[test]
fn beating_wave_15_is_the_one_victory_and_the_waves_go_on() {
    let mut harness = starting_at(14, flat(), 1);
    for won in [false, true, true, true] {
        assert!(!harness.clear_wave().is_empty());
        assert_eq!(
            (harness.status().is_won(), harness.count(GameEvent::Victory)),
            (won, won.into())
        );
    }
}

#[test]
fn a_harder_difficulty_sends_more_to_kill_and_tougher_bosses() {
    let waves = |wave| {
        Difficulty::ALL
            .map(|difficulty| starting_at(wave, Setup { difficulty, ..flat() }, 1).clear_wave())
    };
    assert!(waves(1).is_sorted_by(|easier, harder| easier.len() < harder.len()));
    assert!(waves(9).is_sorted_by(|easier, harder| life(easier) < life(harder)));
    assert!(waves(5).is_sorted_by(|easier, harder| easier[0].life < harder[0].life));
}

#[test]
fn a_larger_party_meets_more_goblins_and_a_tougher_boss() {
    let waves = [1, 2, 8].map(|players| starting_at(5, flat(), players).clear_wave());
    assert!(waves.is_sorted_by(|few, many| few.len() < many.len() && few[0].life < many[0].life));
}

#[test]
fn goblins_quicken_with_the_wave_and_with_the_party() {
    let pace = |wave, players| {
        let goblin = starting_at(wave, flat(), players).clear_wave().remove(0);
        let usual = TestHarness::new(1).pace_of(name(&goblin));
        100 * goblin.speed / usual
    };
    assert!(pace(1, 1) < pace(12, 1) && 3 * pace(1, 1) < 2 * pace(1, 8));
}

#[test]
fn the_farthest_waves_overflow_nothing_and_stay_harder_than_the_victory() {
    let hard = || Setup { difficulty: Difficulty::Hard, ..flat() };
    for wave in [59, 60, 61, 500] {
        assert!(
            life(&starting_at(wave, hard(), 8).clear_wave())
                > life(&starting_at(15, hard(), 8).clear_wave())
        );
    }
}

#[test]
fn a_bosses_guards_stop_coming_when_it_falls() {
    let mut harness = starting_at(5, flat(), 1);
    for _ in 0..10 {
        harness.pick_cards();
        harness.play(1);
    }
    harness.until(|harness| harness.status().boss.is_some());
    assert!(harness.status().goblins_left > 1);
    harness.battle.horde.goblins.clear();
    harness.play(1);
    assert_eq!(harness.status().wave, 6);
}
