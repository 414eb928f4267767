//! Putting a run down, and taking it up again.

use std::collections::BTreeSet;
use std::fs;
use std::rc::Rc;

use gobsmack_host::{HostOptions, read_leaderboard};
use gobsmack_input::Key;
use gobsmack_locale::grouped;
use gobsmack_protocol::{Board, Difficulty, Mode, RecordedRun, SaveChange, SavedRun};
use gobsmack_render::offscreen;
use gobsmack_screens::Route;
use gobsmack_server_core::GameOptions;
use gobsmack_storage::{Career, change_save, read_saves};
use tempfile::TempDir;

use crate::harness::{Game, World, join, open, solo};

/// A release's save, which every later one must open.
const VERSION_1: &str = r#"version = 1
key = -5
season = 2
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
gold = 10
picks = 6
relic-picks = 2
visited = 6
paid = 5
relics = []
dealt = { gun = 900 }
cards = { vigour = 1, ricochet = 2, whirl = 3 }
kills = { gun = 100, sword = 20 }
"#;

fn menu_with(save: &str) -> Game {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("saved-expedition.toml"), save).unwrap();
    menu_in(home)
}

/// With an expedition, and a hosted Siege.
pub fn home_with_saves() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let siege = VERSION_1.replace("expedition", "siege").replace("hosted = false", "hosted = true");
    fs::write(home.path().join("saved-siege.toml"), siege).unwrap();
    fs::write(home.path().join("saved-expedition.toml"), VERSION_1).unwrap();
    home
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

fn play_out(game: &Game) {
    game.wait_until(|| {
        game.hurry_through_stalls();
        game.title().contains("game over")
    });
    game.wait(2.0);
}

/// An expedition is first saved there.
fn lose_the_first_stage(game: &Game) {
    game.wait_for("wave 1");
    game.wait_until(|| {
        match game.title().ends_with("score 0") {
            true => game.press(&[Key::D, Key::W, Key::J]),
            false => game.hurry_through_stalls(),
        }
        game.title().contains("the banner")
    });
}

/// From the banner. The retry and the game over each change the save again.
#[track_caller]
fn assert_is_told_once(game: &Game, warning: &str) {
    game.wait(1.0);
    assert!(game.shows(warning) && game.shows("saved-expedition.toml"));
    game.watch(6.0);
    game.wait_for("game over");
    game.wait(1.0);
    // A warning waits until a frame is drawn, so a second one would still be there.
    assert!(!game.shows(warning));
}

fn latest_save(game: &Game) -> Option<SavedRun> {
    read_saves(game.home(), Mode::ALL).into_iter().next().map(Result::unwrap)
}

/// Both are in the game when this returns.
fn bring_guest(world: &Rc<World>, host: &Game, kit: &str) -> Game {
    host.wait_for("hosting on port");
    host.press(&[Key::RETURN, Key::ESCAPE]);
    let invite = host.ui().clipboard.text().parse().unwrap();
    let home = tempfile::tempdir().unwrap();
    let career = format!("version = 2\nkit = \"{kit}\"\n[feats]\nhold = 3\n");
    fs::write(home.path().join("career.toml"), career).unwrap();
    let guest = world.open_as("Wren", join(&invite), home, offscreen::painter());
    for game in [&guest, host] {
        game.wait_for("of 2 ready");
        game.press(&[Key::RETURN]);
    }
    [host, &guest].iter().for_each(|game| game.wait_for("Siege, wave"));
    guest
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
    assert!(menu_with(VERSION_1).shows("Continue"));
    for (save, fault) in [
        (VERSION_1.replace("next = 5", "next = five"), "line 10"),
        (VERSION_1.replace("version = 1", "version = 2"), "version is 2"),
    ] {
        let menu = menu_with(&save);
        let why = read_saves(menu.home(), Mode::ALL).remove(0).unwrap_err().to_string();
        assert!(why.contains(fault), "{why}");
        assert!(!menu.shows("Continue") && menu.shows("saved-expedition.toml"));
        let game = World::new().open_with(
            solo("--mode expedition --difficulty hard --seed 1"),
            menu.close(),
            offscreen::painter(),
        );
        lose_the_first_stage(&game);
        assert_is_told_once(&game, "This run is not being saved");
        assert_eq!(game.saved("saved-expedition.toml"), save);
    }
}

#[cfg(unix)]
#[test]
fn a_player_whose_save_cannot_be_written_is_told_once_and_plays_on() {
    // A link into a folder that cannot be made fails for root too.
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a-file"), "").unwrap();
    std::os::unix::fs::symlink("a-file/save", home.path().join("saved-expedition.toml")).unwrap();
    let route = solo("--mode expedition --difficulty hard --seed 1");
    let game = World::new().open_with(route, home, offscreen::painter());
    lose_the_first_stage(&game);
    assert_is_told_once(&game, "nothing is saved");
}

#[test]
fn a_save_that_a_crash_leaves_behind_a_finished_run_does_not_put_it_on_its_board_again() {
    let mut game = menu_with(VERSION_1);
    let mut best = 0;
    for _ in 0..2 {
        game.press(&[Key::RETURN]);
        game.wait_until(|| game.shows("Recorded at rank 1"));
        let [run] = &runs(&game, Mode::Expedition, 2)[..] else { panic!("it is there once") };
        assert!(run.outcome.completed && run.outcome.score >= best);
        best = run.outcome.score;
        game.wait_until(|| latest_save(&game).is_none());
        let home = game.close();
        fs::write(home.path().join("saved-expedition.toml"), VERSION_1).unwrap();
        game = menu_in(home);
    }
}

#[test]
fn a_hosted_run_goes_on_and_gives_its_guest_their_own_hero_back() {
    let world = World::new();
    let game =
        GameOptions { difficulty: Difficulty::Easy, seed: Some(1), ..GameOptions::default() };
    let options = HostOptions { game, from_menu: true, ..HostOptions::default() };
    let host = world.open(Route::Host(Box::new(options)));
    let guest = bring_guest(&world, &host, "Duelist");
    // Back to back: each faces the end that the other does not.
    for (game, away) in [(&host, Key::A), (&guest, Key::D)] {
        game.wait(0.5);
        game.press(&[away]);
        game.hold(Key::J);
    }
    host.wait_until(|| latest_save(&host).is_some());
    let mut save = latest_save(&host).unwrap();
    let [edda, wren] = [0, 1].map(|index| save.heroes[index].score);
    assert!(save.hosted && wren > 0 && wren != edda, "{save:?}");
    drop(guest);
    let home = host.close();
    // No card is picked before the first save.
    save.heroes[0].cards.insert("magnet".into(), 1);
    save.heroes[1].cards.insert("whirl".into(), 1);
    change_save(home.path(), &SaveChange::Keep(Box::new(save))).unwrap();

    let world = World::new();
    let host = world.open_with(Route::Menu, home, offscreen::painter());
    host.press(&[Key::RETURN]);
    // They are on another machine, which has another kit chosen.
    let guest = bring_guest(&world, &host, "Ranger");
    guest.wait_for(&format!("Siege, wave 2, score {}", grouped(edda + wren)));
    for (game, build) in [(&host, ["Gunner", "Magnet"]), (&guest, ["Duelist", "Whirl"])] {
        game.press(&[Key::ESCAPE]);
        assert!(build.iter().all(|words| game.shows(words)), "{build:?}");
    }
    host.wait(1.0);
    let home = host.close();
    let board = Board::current(Mode::Siege, Difficulty::Easy, 2);
    let top = || read_leaderboard(home.path(), board).unwrap().top;
    guest.wait_until(|| !top().is_empty());
    let [run] = &top()[..] else { panic!("it is there once") };
    let shares: BTreeSet<_> =
        run.outcome.players.iter().map(|it| (it.name.as_str(), it.score)).collect();
    assert_eq!(shares, [("Edda", edda), ("Wren", wren)].into());
}

#[test]
fn an_endless_save_goes_on_from_wave_1_at_least_and_wave_999_at_most() {
    for mode in ["siege", "warren"] {
        for (next, wave) in [(0, 1), (998, 998), (999, 999), (1000, 999), (u16::MAX, 999)] {
            let save = VERSION_1
                .replace("expedition", mode)
                // Each that is passed over takes a second.
                .replace("relic-picks = 2", "relic-picks = 190")
                .replace("next = 5", &format!("next = {next}"));
            let home = tempfile::tempdir().unwrap();
            fs::write(home.path().join(format!("saved-{mode}.toml")), save).unwrap();
            let game = menu_in(home);
            game.press(&[Key::RETURN]);
            game.wait_for(&format!("wave {wave}, score 9,040"));
            if next == 999 {
                // Such a hero is owed every upgrade, and then meets the wave.
                game.wait_until(|| {
                    game.hurry_through_stalls();
                    game.title().contains("game over")
                });
            }
        }
    }
}

#[test]
fn a_party_that_goes_on_after_the_king_keeps_its_save_until_the_run_is_on_its_board() {
    let game = menu_with(&VERSION_1.replace("next = 5", "next = 11"));
    game.press(&[Key::RETURN]);
    game.wait_for("the ending");
    game.wait(3.0);
    game.click_on("Go on without end");
    game.wait_for("wave 16, score 9,040");
    game.wait(2.0);

    // The file is read while the game still runs, as it would be after a crash.
    let again = menu_with(&fs::read_to_string(game.home().join("saved-expedition.toml")).unwrap());
    again.press(&[Key::RETURN]);
    again.wait_for("wave 16, score 9,040");

    play_out(&game);
    game.wait_until(|| game.shows("Recorded at rank 1") && latest_save(&game).is_none());
    let [run] = &runs(&game, Mode::Expedition, 2)[..] else { panic!("it is there once") };
    assert!(run.outcome.completed && run.outcome.wave == 11 && run.outcome.score >= 9040);
}

#[test]
fn a_run_that_is_unranked_or_from_another_season_leaves_its_board_and_the_career_alone() {
    for (ranked, unranked) in [("season = 2", "season = 1"), ("ranked = true", "ranked = false")] {
        let game = menu_with(VERSION_1);
        game.press(&[Key::RETURN]);
        game.wait_for("stage 5, wave 6, score 9,040");
        leave(&game);
        game.wait_until(|| !runs(&game, Mode::Expedition, 2).is_empty());
        let board = runs(&game, Mode::Expedition, 2);
        let home = game.close();
        fs::remove_file(home.path().join("career.toml")).unwrap();
        let save = VERSION_1.replace(ranked, unranked).replace("9000", "9500");
        fs::write(home.path().join("saved-expedition.toml"), save).unwrap();

        let game = menu_in(home);
        game.press(&[Key::RETURN]);
        game.wait_for("stage 5, wave 6, score 9,540");
        play_out(&game);
        assert!(game.shows("does not count"), "{unranked}");
        assert_eq!(runs(&game, Mode::Expedition, 2), board);
        assert_eq!(Career::read(game.close().path()).unwrap(), Career::default());
    }
}

#[test]
fn the_run_that_follows_an_unranked_save_is_ranked() {
    let game = menu_with(&VERSION_1.replace("ranked = true", "ranked = false"));
    game.press(&[Key::RETURN]);
    game.wait_for("stage 5");
    play_out(&game);
    game.press(&[Key::R]);
    game.wait_for("lobby");
    game.press(&[Key::R]);
    lose_the_first_stage(&game);
    play_out(&game);
    assert!(!game.shows("does not count"));
}

#[test]
fn a_mode_that_is_only_chosen_in_the_lobby_keeps_its_save() {
    let game = GameOptions { mode: Some(Mode::Skyway), ..GameOptions::default() };
    let options = HostOptions { game, from_menu: true, ..HostOptions::default() };
    let route = Route::Host(Box::new(options));
    let host = World::new().open_with(route, home_with_saves(), offscreen::painter());
    host.wait_for("hosting on port");
    host.press(&[Key::ESCAPE]);
    host.wait_for("Skyway lobby");
    for button in ["Change game", "Expedition", "Play this"] {
        host.wait(1.0);
        host.click_on(button);
    }
    host.wait_for("Expedition lobby");
    host.wait(2.0);
    assert_eq!(host.saved("saved-expedition.toml"), VERSION_1);
}

#[test]
fn each_of_several_saves_is_reached_from_the_main_menu() {
    for (save, title) in
        [("Expedition · Stage 5", "stage 5, wave 6"), ("Siege · Wave 5", "hosting on port")]
    {
        let game = menu_in(home_with_saves());
        assert!(game.shows("2 saved runs"));
        game.press(&[Key::RETURN]);
        game.wait(1.0);
        game.click_on(save);
        game.wait_for(title);
    }
}

#[test]
fn solo_and_host_say_which_save_a_new_run_replaces() {
    for route in [Route::SoloSetup, Route::MakeOwnRoom] {
        let game = World::new().open_with(route, home_with_saves(), offscreen::painter());
        game.wait(1.0);
        assert!(game.shows("replaces your saved one: Expedition · Stage 5"));
        game.click_on("Siege");
        assert!(game.shows("replaces your saved one: Siege · Wave 5"));
        game.click_on("Warren");
        assert!(!game.shows("replaces"));
    }
}

#[test]
fn a_host_who_changes_the_game_is_told_which_save_it_replaces() {
    let game = World::new().open_with(Route::MakeOwnRoom, home_with_saves(), offscreen::painter());
    game.press(&[Key::RETURN]);
    game.wait_for("hosting on port");
    game.press(&[Key::ESCAPE]);
    game.wait(1.0);
    game.click_on("Change game");
    game.wait(1.0);
    game.click_on("Siege");
    assert!(game.shows("replaces your saved one: Siege · Wave 5"));
}
