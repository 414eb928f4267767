//! Presses and pointers that were, or were not, meant.

use std::process::Command;

use crate::game_window::{GameWindow, eventually};

#[test]
fn a_pointer_selects_only_once_it_moves() {
    // The corner, and then Quit.
    for [x, y] in [["0", "0"], ["3", "25"], ["700", "680"]] {
        let window = GameWindow::prepared(&[], |_, display| {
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
        window.xdotool(&["sleep", "1", "key", "Return", "Return"]);
        window.wait_for("wave 1");
    }
    let window = GameWindow::open(&[]);
    window.xdotool(&[
        "sleep",
        "1",
        "mousemove",
        "430",
        "680",
        "mousemove",
        "432",
        "682",
        "key",
        "Return",
    ]);
    window.wait_for("how to play");
}

#[test]
fn with_num_lock_off_the_keypad_moves_in_menus_and_in_text() {
    let window = GameWindow::open(&[]);
    window.xdotool(&["key", "KP_Up", "KP_Left", "KP_Left", "KP_Enter"]);
    window.wait_for("settings");
    window.xdotool(&["key", "KP_Enter"]);
    window.wait_for("your name");
    window.xdotool(&[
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
    eventually(|| window.settings().contains("name = \"tarm\""));
}
