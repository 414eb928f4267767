//! The runs that solo keeps.

use gobsmack_lab::recorded_runs;
use gobsmack_protocol::Mode;
use gobsmack_server_core::Database;
use gobsmack_storage::Career;

use crate::game_window::{GameWindow, choose_siege, eventually};

/// From the main menu's first button.
fn score_in_solo(window: &GameWindow) {
    window.xdotool(&["key", "Return", "Return"]);
    window.wait_for("wave 1");
    window.xdotool(&["keydown", "j"]);
    eventually(|| !window.title().ends_with("score 0"));
    window.xdotool(&["keyup", "j"]);
}

#[test]
fn a_solo_run_that_is_quit_halfway_is_on_disk_when_the_game_has_exited() {
    let mut window = GameWindow::prepared(&[], choose_siege);
    score_in_solo(&window);
    window.xdotool(&["key", "Escape", "Up", "Return"]);
    window.ending();
    let top = recorded_runs(&window.data_folder());
    assert!(
        matches!(&top[..], [run] if run.outcome.score > 0 && !run.outcome.completed),
        "{top:?}"
    );
}

#[test]
fn a_closed_terminal_loses_neither_the_run_nor_the_career() {
    // Whatever it then writes to standard error fails.
    let mut window = GameWindow::prepared(&[], |game, display| {
        choose_siege(game, display);
        game.stderr(std::fs::File::create("/dev/full").unwrap());
    });
    score_in_solo(&window);
    window.signal("-HUP");
    assert!(window.exit_status().success());
    let [run] = &recorded_runs(&window.data_folder())[..] else { panic!("one run is recorded") };
    let career = Career::read(&window.data_folder()).unwrap();
    assert!((1..=run.outcome.score).contains(&career.best_on(run.outcome.board)));
    assert_eq!(career.best_in(Mode::Siege), career.best_on(run.outcome.board));
}

#[test]
fn a_display_that_goes_away_does_not_lose_the_run() {
    let mut window = GameWindow::prepared(&[], choose_siege);
    score_in_solo(&window);
    window.on_window(&["windowkill"]);
    window.exit_status();
    assert_eq!(recorded_runs(&window.data_folder()).len(), 1);
}

#[test]
fn a_damaged_database_is_reported_and_left_alone_and_does_not_stop_play() {
    let mut window = GameWindow::prepared(&[], choose_siege);
    let (file, rubbish) = (window.data_folder().join(Database::FILE), "no database ".repeat(99));
    std::fs::create_dir_all(window.data_folder()).unwrap();
    std::fs::write(&file, &rubbish).unwrap();
    window.xdotool(&["key", "Up", "Right", "Return"]);
    window.wait_for("scores, unreadable");
    window.xdotool(&["key", "Escape", "Down"]);
    score_in_solo(&window);
    window.xdotool(&["key", "Escape", "Up", "Return"]);
    assert!(window.ending().contains("a run was not saved"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), rubbish);
}
