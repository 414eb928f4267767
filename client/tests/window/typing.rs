//! Text fields, by keys, mouse and clipboard.

use std::process::Command;

use crate::game_window::{GameWindow, eventually};

fn naming(layout: &str) -> GameWindow {
    let window = GameWindow::prepared(&[], |game, display| {
        game.env("LANG", "C.UTF-8");
        assert!(
            Command::new("setxkbmap")
                .args(["-display", display, layout])
                .status()
                .unwrap()
                .success()
        );
    });
    window.open_settings();
    window.xdotool(&["key", "Return"]);
    window.wait_for("your name");
    window
}

#[track_caller]
fn assert_copies(window: &GameWindow, text: &str) {
    window.xdotool(&["key", "ctrl+c"]);
    eventually(|| window.clipboard() == text);
}

#[test]
fn pasted_text_that_is_not_utf_8_keeps_what_can_be_read() {
    let window = naming("us");
    let _clipboard = window.copy(b"Tam\xe9");
    window.xdotool(&["key", "ctrl+a", "ctrl+v", "Return"]);
    eventually(|| window.settings().contains("name = \"Tam"));
}

#[test]
fn a_name_is_made_with_dead_keys_cut_paste_and_undo() {
    let window = naming("fr");
    let _clipboard = window.copy("騎士 👩‍🚀\n");
    window.xdotool(&["key", "ctrl+v", "BackSpace", "f", "dead_circumflex", "e", "t", "e"]);
    window.xdotool(&["key", "ctrl+shift+Left", "ctrl+x"]);
    eventually(|| window.clipboard() == "fête");
    window.xdotool(&[
        "key",
        "BackSpace",
        "Home",
        "ctrl+v",
        "shift+End",
        "Delete",
        "ctrl+z",
        "Return",
    ]);
    eventually(|| window.settings().contains("name = \"fête騎士\""));
}

#[test]
fn a_shortcut_types_nothing_in_a_layout_with_no_latin_letters() {
    for (layout, letter) in [("ru", "м"), ("gr", "ω")] {
        let window = naming(layout);
        let _clipboard = window.copy("Tam");
        // By their places: Ctrl, A and V.
        window.xdotool(&["key", "37+38", "37+55", "55", "Return"]);
        eventually(|| window.settings().contains(&format!("name = \"Tam{letter}\"")));
    }
}

#[test]
fn the_mouse_selects_by_drag_double_click_and_shift_click() {
    let window = naming("us");
    window.xdotool(&["type", "Sir Walter Tam"]);
    // The text starts at 262, and "Walter" runs from 291 to 351.
    let point =
        |x: &str, deeds: &[&str]| window.xdotool(&[&["mousemove", x, "294"], deeds].concat());
    eventually(|| {
        point(
            "320",
            &["click", "--repeat", "2", "--delay", "20", "1", "key", "ctrl+c", "sleep", "1"],
        );
        window.clipboard() == "Walter"
    });
    point("291", &["mousedown", "1", "mousemove", "1200", "600", "mouseup", "1"]);
    assert_copies(&window, "Walter Tam");
    point("252", &["keydown", "shift", "click", "1", "sleep", "1", "keyup", "shift"]);
    assert_copies(&window, "Sir ");
}
