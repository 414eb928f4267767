//! The director.

use super::*;

/// Kills goblins as they come until the wave is cleared, and returns where they came from.
fn clear_wave(table: &mut Table) -> Vec<Vector> {
    let wave = table.status().wave;
    let mut came = Vec::new();
    while table.status().wave == wave {
        came.extend(table.siege.horde.kill_all().map(|goblin| goblin.body.position));
        table.play(1);
    }
    came
}

#[test]
fn waves_grow_and_come_from_both_ends() {
    let mut table = Table::with_waves(1);
    let waves: Vec<_> = (0..8).map(|_| clear_wave(&mut table)).collect();
    assert!(waves.is_sorted_by(|earlier, later| earlier.len() < later.len()));
    for wave in waves {
        assert!(wave.iter().any(|feet| feet.x < 0) && wave.iter().any(|feet| feet.x > px(2560)));
    }
}

#[test]
fn the_wave_follows_the_head_count() {
    let mut table = Table::with_waves(1);
    table.until(|table| table.siege.horde.len() > 0);
    assert_eq!(table.status().wave_size, 8);
    table.join(1);
    assert_eq!(clear_wave(&mut table).len(), 13);
}

#[test]
fn the_next_wave_revives_the_fallen() {
    let mut table = Table::with_waves(2);
    table.place(1, at(700, 326));
    table.player(1).fall();
    clear_wave(&mut table);
    assert_eq!(table.standing(1).life, 3);
}

#[test]
fn stragglers_enrage_and_stop_the_bomb_timer() {
    let mut table = Table::with_waves(1);
    table.tap(Buttons::BOMB);
    while table.status().goblins_left > 2 {
        table.siege.horde.clear();
        table.until(|table| table.siege.horde.len() > 0);
    }
    table.play(1);
    let pace =
        |table: &Table| table.siege.horde.iter().map(|(_, goblin)| goblin.speed).sum::<i32>();
    let (reload, calm) = (table.hero(0).bomb_reload, pace(&table));
    table.play(seconds(8));
    assert_eq!((table.hero(0).bomb_reload, pace(&table)), (reload, 2 * calm));
}

#[test]
fn a_hiccup_in_a_players_link_does_not_shorten_the_wave() {
    let mut table = Table::with_waves(2);
    table.until(|table| table.siege.horde.len() > 0);
    table.siege.set_away(seat(1), true);
    table.play(seconds(4));
    assert_eq!(table.status().wave_size, 13);
}

#[test]
fn practice_keeps_its_goblins_alive_near_the_heroes_and_lets_no_hero_fall() {
    let siege = Siege::new(Setup { practice: Some(300), ..Setup::default() });
    let mut table = Table { siege, ..Table::with_waves(0) };
    table.join(0);
    table.play(1);
    let distances =
        table.siege.horde.iter().map(|(_, goblin)| (goblin.body.position.x - px(1280)).abs());
    assert!(distances.into_iter().all(|distance| (px(300)..=px(700)).contains(&distance)));
    table.tap(Buttons::BOMB);
    table.play(seconds(30));
    assert_eq!((table.siege.horde.len(), table.status().phase), (300, Phase::Practice));
    assert!(table.heard.iter().filter(|what| matches!(what, Happening::Hurt { .. })).count() > 6);
    assert!(!table.hero(0).is_down());
}
