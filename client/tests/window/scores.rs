//! The runs that solo keeps.

use gobsmack_lab::recorded_runs;
use gobsmack_protocol::Mode;
use gobsmack_server_core::Database;
use gobsmack_storage::Career;

use crate::desk::{Desk, eventually};

/// From the main menu's first button.
fn score_in_solo(desk: &Desk) {
    desk.xdotool(&["key", "Return", "Return"]);
    desk.wait_for("wave 1");
    desk.xdotool(&["keydown", "j"]);
    eventually(|| !desk.title().ends_with("score 0"));
    desk.xdotool(&["keyup", "j"]);
}

#[test]
fn a_solo_run_that_is_quit_halfway_is_on_disk_when_the_game_has_exited() {
    let mut desk = Desk::open(&[]);
    score_in_solo(&desk);
    desk.xdotool(&["key", "Escape", "Up", "Return"]);
    desk.ending();
    let top = recorded_runs(&desk.data_folder());
    assert!(
        matches!(&top[..], [run] if run.outcome.score > 0 && !run.outcome.completed),
        "{top:?}"
    );
}

#[test]
fn a_closed_terminal_loses_neither_the_run_nor_the_career() {
    // Whatever it then writes to standard error fails.
    let mut desk = Desk::prepared(&[], |game, _| {
        game.stderr(std::fs::File::create("/dev/full").unwrap());
    });
    score_in_solo(&desk);
    desk.signal("-HUP");
    assert!(desk.exit_status().success());
    let [run] = &recorded_runs(&desk.data_folder())[..] else { panic!("one run is recorded") };
    let career = Career::read(&desk.data_folder()).unwrap();
    assert!((1..=run.outcome.score).contains(&career.best_on(run.outcome.board)));
    assert_eq!(career.best_in(Mode::Siege), career.best_on(run.outcome.board));
}

#[test]
fn a_display_that_goes_away_does_not_lose_the_run() {
    let mut desk = Desk::open(&[]);
    score_in_solo(&desk);
    desk.on_window(&["windowkill"]);
    desk.exit_status();
    assert_eq!(recorded_runs(&desk.data_folder()).len(), 1);
}

#[test]
fn a_damaged_database_is_reported_and_left_alone_and_does_not_stop_play() {
    let mut desk = Desk::open(&[]);
    let (file, rubbish) = (desk.data_folder().join(Database::FILE), "no database ".repeat(99));
    std::fs::create_dir_all(desk.data_folder()).unwrap();
    std::fs::write(&file, &rubbish).unwrap();
    desk.xdotool(&["key", "Down", "Down", "Down", "Down", "Return"]);
    desk.wait_for("scores, unreadable");
    desk.xdotool(&["key", "Escape", "Up", "Up", "Up", "Up"]);
    score_in_solo(&desk);
    desk.xdotool(&["key", "Escape", "Up", "Return"]);
    assert!(desk.ending().contains("a run was not saved"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), rubbish);
}
