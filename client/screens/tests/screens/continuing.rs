//! Putting a run down, and taking it up again.

use std::collections::BTreeSet;
use std::fs;

use gobsmack_host::read_leaderboard;
use gobsmack_input::Key;
use gobsmack_protocol::{Board, Difficulty, Mode, RecordedRun};
use gobsmack_render::offscreen;
use gobsmack_screens::Route;
use tempfile::TempDir;

use crate::harness::{Game, World, open, solo};

/// A release's save, which every later one must open.
const VERSION_1: &str = r#"version = 1
key = -5
hosted = false
ranked = true
mode = "expedition"
difficulty = "hard"
seconds = 300
party = 2
next = 5
departed-score = 40

[route]
seed = 7
taken = [0, 1, 0, 0, 2]
banner = false

[[heroes]]
name = "Edda"
bot = false
kit = "duelist"
hearts = 2
score = 9000
best-combo = 12
revives = 1
waves = 5
cards = { vigour = 1, ricochet = 2, whirl = 3 }
kills = { gun = 100, sword = 20 }
"#;

fn menu_with(save: &str) -> Game {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("saved-expedition.toml"), save).unwrap();
    menu_in(home)
}

fn menu_in(home: TempDir) -> Game {
    World::new().open_with(Route::Menu, home, offscreen::painter())
}

fn runs(game: &Game, mode: Mode, party: u8) -> Vec<RecordedRun> {
    read_leaderboard(game.home(), Board::current(mode, Difficulty::Hard, party)).unwrap().top
}

fn leave(game: &Game) {
    game.press(&[Key::ESCAPE]);
    game.click_on("Main menu");
    game.wait(2.0);
}

#[test]
fn a_saved_expedition_goes_on_with_its_hero_and_is_on_its_board_once_however_often_it_is_left() {
    let mut game = menu_with(VERSION_1);
    for _ in 0..2 {
        assert!(game.shows("Expedition · Stage 5"));
        game.press(&[Key::RETURN]);
        game.wait_for("stage 5, wave 6, score 9,040");
        game.press(&[Key::ESCAPE]);
        assert!(game.shows("Duelist") && game.shows("Whirl"));
        game.press(&[Key::ESCAPE]);
        leave(&game);
        game.wait_until(|| !runs(&game, Mode::Expedition, 2).is_empty());
        game = menu_in(game.close());
    }
    game.press(&[Key::RETURN]);
    game.wait_until(|| game.shows("Recorded at rank 1"));
    let [run] = &runs(&game, Mode::Expedition, 2)[..] else { panic!("it is there once") };
    assert!(run.outcome.completed && run.outcome.seconds > 300 && run.outcome.score >= 9040);
    assert!(!menu_in(game.close()).shows("Continue"));
}

#[test]
fn an_endless_run_is_saved_between_waves_with_its_map_and_bots() {
    let game = open(solo("--arena forge --difficulty hard --bots 2 --seed 1"));
    game.hold(Key::J);
    game.wait_for("wave 2");
    game.wait(1.0);
    // The file is read while the game still runs, as it would be after a crash.
    let (title, save) = (game.title(), fs::read(game.home().join("saved-siege.toml")).unwrap());
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("saved-siege.toml"), &save).unwrap();
    let again = menu_in(home);
    again.press(&[Key::RETURN]);
    again.wait_until(|| again.title() == title && again.shows("Choose an upgrade"));
    assert!(String::from_utf8(save).unwrap().contains(r#"map = "forge""#));
    let bots = [&game, &again].map(|game| {
        game.hold(Key::TAB);
        game.wait(1.0);
        let words = game.audit().written.iter().map(|it| it.words.clone()).collect::<BTreeSet<_>>();
        words.into_iter().filter(|words| words.contains("(bot)")).collect::<Vec<_>>()
    });
    assert_eq!((bots[0].len(), &bots[0]), (2, &bots[1]));
}

#[test]
fn a_damaged_or_newer_save_is_named_and_no_run_writes_over_it() {
    for save in [
        VERSION_1.replace("next = 5", "next = five"),
        VERSION_1.replace("version = 1", "version = 2"),
    ] {
        let menu = menu_with(&save);
        assert!(!menu.shows("Continue") && menu.shows("saved-expedition.toml"));
        let game = World::new().open_with(
            solo("--mode expedition --difficulty hard --seed 1"),
            menu.close(),
            offscreen::painter(),
        );
        game.wait_for("wave 1");
        game.press(&[Key::D, Key::W, Key::J]);
        game.wait_until(|| {
            game.press(&[Key::D, Key::W, Key::J]);
            game.title().contains("the banner")
        });
        game.wait(1.0);
        assert_eq!(game.saved("saved-expedition.toml"), save);
    }
}
