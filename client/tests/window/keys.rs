//! Presses and pointers that were, or were not, meant.

use std::process::Command;

use crate::desk::{Desk, eventually};

/// The first wave's cards are dealt at once, and the second waits for the pick.
fn at_the_cards() -> Desk {
    let desk = Desk::open(&["solo", "--wave", "2", "--arena", "ramparts", "--seed", "1"]);
    desk.wait_for("score 0");
    desk
}

fn has_scored(desk: &Desk) -> bool {
    !desk.title().contains("score 0")
}

#[test]
fn a_key_that_is_held_through_the_cards_and_a_pause_is_still_held() {
    let desk = at_the_cards();
    desk.xdotool(&["keydown", "j", "sleep", "2", "key", "Escape"]);
    desk.wait_for("paused");
    desk.xdotool(&["key", "Escape"]);
    eventually(|| {
        desk.xdotool(&["key", "1"]);
        has_scored(&desk)
    });
}

#[test]
fn tapping_takes_no_card_and_a_press_after_a_pause_does() {
    let desk = at_the_cards();
    let before = desk.title();
    desk.xdotool(&["mousemove", "640", "380", "keydown", "j"]);
    desk.xdotool(&["key", "--repeat", "40", "--repeat-delay", "150", "space"]);
    // Had a card been taken, the goblins would be here by now and the clicks would shoot them.
    desk.xdotool(&["mousemove", "900", "520", "click", "--repeat", "100", "--delay", "150", "1"]);
    assert_eq!(desk.title(), before);
    eventually(|| {
        desk.xdotool(&["sleep", "1.5", "key", "space"]);
        has_scored(&desk)
    });
}

#[test]
fn a_pointer_selects_only_once_it_moves() {
    // The corner, and then Quit.
    for [x, y] in [["0", "0"], ["3", "25"], ["640", "664"]] {
        let desk = Desk::prepared(&[], |_, display| {
            let mut xdotool = Command::new("xdotool");
            assert!(
                xdotool
                    .args(["mousemove", x, y])
                    .env("DISPLAY", display)
                    .status()
                    .unwrap()
                    .success()
            );
        });
        desk.xdotool(&["sleep", "1", "key", "Return", "Return"]);
        desk.wait_for("wave 1");
    }
    let desk = Desk::open(&[]);
    desk.xdotool(&[
        "sleep",
        "1",
        "mousemove",
        "600",
        "552",
        "mousemove",
        "602",
        "554",
        "key",
        "Return",
    ]);
    desk.wait_for("how to play");
}

#[test]
fn with_num_lock_off_the_keypad_moves_in_menus_and_in_text() {
    let desk = Desk::open(&[]);
    desk.xdotool(&["key", "KP_Up", "KP_Up", "KP_Enter"]);
    desk.wait_for("settings");
    desk.xdotool(&["key", "KP_Enter"]);
    desk.wait_for("your name");
    desk.xdotool(&[
        "key",
        "x",
        "a",
        "m",
        "KP_Home",
        "KP_Delete",
        "t",
        "KP_End",
        "KP_Left",
        "r",
        "Return",
    ]);
    eventually(|| desk.settings().contains("name = \"tarm\""));
}
