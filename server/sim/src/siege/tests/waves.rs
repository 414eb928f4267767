//! The director.

use std::collections::HashSet;

use super::*;

#[test]
fn waves_grow_and_come_from_both_ends() {
    let mut harness = TestHarness::with_waves(1);
    let mut costs = Vec::new();
    for _ in 0..9 {
        let theme = harness.status().theme;
        let wave = harness.clear_wave();
        let came_from =
            |side: fn(i32) -> bool| wave.iter().any(|goblin| side(goblin.body.position.x));
        assert!(came_from(|x| x < 0) && came_from(|x| x > px(2560)));
        if matches!(theme, Theme::Plain | Theme::Newcomer(_)) {
            costs.push(wave.iter().map(|goblin| goblin.stats().cost).sum::<u32>());
        }
    }
    assert!(costs.len() > 4 && costs.is_sorted_by(|earlier, later| earlier < later), "{costs:?}");
}

#[test]
fn the_wave_follows_the_head_count() {
    let mut harness = TestHarness::with_waves(1);
    harness.until(|harness| harness.alive() > 0);
    let alone = harness.status().wave_size;
    assert_eq!(TestHarness::with_waves(1).clear_wave().len(), alone.into());
    harness.join(1);
    let together = harness.status().wave_size;
    assert!(together > alone);
    assert_eq!(harness.clear_wave().len(), together.into());
}

#[test]
fn groups_come_in_peaks_and_lulls() {
    let mut harness = TestHarness::set(
        Setup { first_wave: Some(9), fixed_build: Some(Build::default()), ..flat() },
        1,
    );
    let mut gaps = Vec::new();
    harness.until(|harness| harness.alive() > 0);
    while harness.status().goblins_left > harness.alive() as u16 {
        harness.battle.horde.clear();
        gaps.push(harness.until(|harness| harness.alive() > 0));
    }
    assert!(*gaps.iter().max().unwrap() > 3 * gaps.iter().min().unwrap(), "{gaps:?}");
}

#[test]
fn the_next_wave_revives_the_fallen() {
    let mut harness = TestHarness::with_waves(2);
    harness.place(1, at(700, 326));
    harness.player(1).fall();
    harness.clear_wave();
    assert!((1..FULL_LIFE).contains(&harness.standing(1).life));
}

#[test]
fn stragglers_enrage_and_stop_the_bomb_and_box_timers() {
    let mut harness = TestHarness::with_waves(1);
    harness.tap(Buttons::BOMB);
    while usize::from(harness.status().goblins_left) > harness.alive() {
        harness.battle.horde.clear();
        harness.until(|harness| harness.alive() > 0);
    }
    let last = harness.battle.horde.goblins.keys().next().unwrap();
    harness.battle.horde.goblins.retain(|key, _| key == last);
    harness.play(1);
    let pace = |harness: &TestHarness| {
        harness.battle.horde.goblins.iter().map(|(_, goblin)| goblin.speed).sum::<i32>()
    };
    let reload = harness.hero(0).arms.bomb_reload;
    let calm = pace(&harness);
    harness.play(seconds(8));
    assert_eq!((harness.hero(0).arms.bomb_reload, pace(&harness)), (reload, 2 * calm));
    for _ in 0..60 {
        harness.player(0).life = FULL_LIFE;
        harness.play(seconds(1));
    }
    assert_eq!(
        (harness.hero(0).arms.bomb_reload, harness.count(GameEvent::BoxArrives)),
        (reload, 0)
    );
}

#[test]
fn more_than_a_few_goblins_keep_calm_for_a_minute_and_then_enrage_twice() {
    let mut harness = TestHarness::with_waves(1);
    while usize::from(harness.status().goblins_left) > harness.alive() {
        harness.battle.horde.clear();
        harness.until(|harness| harness.alive() > 0);
    }
    let goblins = [(); 4].map(|()| harness.sturdy("grunt", at(300, FLOOR)));
    let calm = harness[goblins[0]].speed;
    for (wait, pace) in [(60, 1), (10, 2), (30, 4)] {
        for _ in 0..seconds(wait) {
            harness.player(0).life = FULL_LIFE;
            harness.play(1);
        }
        assert_eq!(harness[goblins[0]].speed, pace * calm);
    }
}

#[test]
fn a_hiccup_in_a_players_link_does_not_shorten_the_wave() {
    let mut harness = TestHarness::with_waves(2);
    harness.until(|harness| harness.alive() > 0);
    let size = harness.status().wave_size;
    harness.battle.set_away(seat(1), true);
    harness.play(seconds(4));
    assert_eq!(harness.status().wave_size, size);
    harness.play(seconds(2));
    assert!(harness.status().wave_size < size);
}

#[test]
fn practice_keeps_its_goblins_alive_near_the_heroes_and_lets_no_hero_fall() {
    let mut harness = TestHarness::set(Setup { practice: Some(300), ..flat() }, 1);
    harness.play(1);
    let distances = harness
        .battle
        .horde
        .goblins
        .iter()
        .map(|(_, goblin)| (goblin.body.position.x - px(1280)).abs());
    assert!(distances.into_iter().all(|distance| (px(300)..=px(700)).contains(&distance)));
    harness.tap(Buttons::BOMB);
    harness.play(seconds(30));
    assert_eq!((harness.alive(), harness.status().phase), (300, Phase::Practice));
    assert!(harness.heard.iter().filter(|what| matches!(what, GameEvent::Hurt { .. })).count() > 6);
    assert!(!harness.hero(0).is_down());
}

#[test]
fn practice_at_a_late_boss_wave_has_every_kind_of_goblin_and_always_one_boss() {
    let setup = Setup { practice: Some(300), first_wave: Some(15), ..flat() };
    let mut harness = TestHarness::set(Setup { fixed_build: Some(Build::default()), ..setup }, 1);
    for _ in 0..2 {
        harness.play(1);
        let breeds = || harness.battle.horde.goblins.values().map(|goblin| &goblin.stats().breed);
        let kinds: HashSet<_> = breeds().filter(|breed| !breed.boss).map(|it| &it.key).collect();
        assert_eq!((kinds.len(), breeds().filter(|breed| breed.boss).count()), (14, 1));
        harness.battle.horde.goblins.clear();
    }
}

#[test]
fn a_player_is_credited_only_with_the_waves_that_they_were_there_for() {
    let mut harness = TestHarness::with_waves(1);
    harness.until(|harness| !harness.battle.horde.goblins.is_empty());
    while harness.status().wave == 1 {
        harness.battle.horde.goblins.clear();
        harness.play(1);
    }
    harness.join(1);
    assert_eq!([0, 1].map(|index| harness.standing(index).waves), [1, 0]);
}

#[test]
fn past_the_victory_blows_take_more_and_more_hearts() {
    let bite = |wave| {
        Director::new(tuning(), wave, Default::default(), &mut ChaCha8Rng::seed_from_u64(1))
            .blow_damage()
    };
    assert_eq!([1, 15, 16].map(bite), [1, 1, 1]);
    assert!(bite(17) == 2 && bite(30) > 6);
}

#[test]
fn goblins_that_can_neither_hurt_nor_be_reached_give_up_in_the_end() {
    let mut harness = TestHarness::with_waves(1);
    harness.player(0).shield(seconds(3600));
    harness.play(seconds(120));
    assert!(harness.alive() > 0 && harness.status().goblins_left == harness.status().wave_size);
    harness.until(|harness| harness.status().goblins_left < harness.status().wave_size);
    assert_eq!(harness.status().score(), 0);
}

#[test]
fn a_horde_is_heard_first_and_pours_in_for_45_seconds_however_fast_it_is_killed() {
    for players in [1, 8] {
        let setup = Setup { first_wave: Some(7), fixed_build: Some(Build::default()), ..flat() };
        let mut harness = TestHarness::set(setup, players);
        harness.until(|harness| harness.status().phase == Phase::Fight);
        assert!(harness.until(|harness| harness.alive() > 0) >= seconds(2));
        let first = harness.battle.now;
        harness.clear_wave();
        assert!(harness.battle.now.since(first) >= seconds(45));
        assert_eq!(harness.count(GameEvent::Surge), 5);
    }
}
