//! The runs that solo keeps.

use gobsmack_server::Database;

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
    let mut database = Database::open(&desk.data_folder().join(Database::FILE)).unwrap();
    let [board] = database.boards().unwrap()[..] else { panic!("one board has a run") };
    let top = database.leaderboard(board).unwrap().top;
    assert!(
        matches!(&top[..], [run] if run.outcome.score > 0 && !run.outcome.completed),
        "{top:?}"
    );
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
    desk.ending();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), rubbish);
}
