//! The runs of release 0.1.0, as a past season.

use std::fs;

use gobsmack_input::Key;
use gobsmack_lab::released;
use gobsmack_render::offscreen;
use gobsmack_screens::Route;
use gobsmack_server_core::{Config, Database, Setup};
use tempfile::{TempDir, tempdir};

use crate::harness::{Game, World, open};

/// With the career and the runs that 0.1.0 left. Its Solo menu is on easy Siege.
pub fn upgraded_home() -> TempDir {
    let (old, home) = (tempdir().unwrap(), tempdir().unwrap());
    let data = released::copy_home(old.path());
    for name in ["career.toml", Database::FILE] {
        fs::copy(data.join(name), home.path().join(name)).unwrap();
    }
    home
}

/// The current season's board is empty, and says where its one earlier run is.
#[track_caller]
fn assert_run_is_in_season_1_alone(game: &Game, score: &str) {
    game.wait_for("scores, 0 runs");
    game.wait(1.0);
    assert!(game.shows("Its earlier runs are in season 1") && !game.shows(score));
    game.click_on("1 (past)");
    game.wait_for("scores, 1 run");
    assert!(game.shows(score) && game.shows("Zoë"));
    game.press(&[Key::PAGE_DOWN]);
    game.wait_for("scores, 0 runs");
    assert!(game.shows("This board had no runs in season 1"));
}

#[test]
fn this_machines_earlier_runs_can_be_viewed() {
    let game = World::new().open_with(Route::Scores(None), upgraded_home(), offscreen::painter());
    assert_run_is_in_season_1_alone(&game, "3,250");
}

#[test]
fn a_servers_earlier_runs_can_be_viewed() {
    let (world, data) = (World::new(), upgraded_home());
    let database = Some(data.path().join(Database::FILE));
    let server = world.serve_with(Config { database, ..Config::new(Setup::default()) });
    assert_run_is_in_season_1_alone(&world.open(Route::Scores(Some(server))), "5,250");
}

#[test]
fn a_new_player_is_shown_no_seasons() {
    let game = open(Route::Scores(None));
    game.wait_for("scores, 0 runs");
    assert!(game.shows("Be the first!") && !game.shows("Season"));
}

#[test]
fn an_earlier_best_is_not_the_score_to_beat() {
    let game = World::new().open_with(Route::SoloSetup, upgraded_home(), offscreen::painter());
    game.wait(1.0);
    assert!(game.shows("Best: Easy, 1 player") && !game.shows("3,250") && !game.shows("5,250"));
}
