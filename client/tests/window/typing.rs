//! Text fields, by keys, mouse and clipboard.

use std::process::Command;

use gobsmack_server_core::{Config, Setup};

use crate::desk::{Desk, eventually, serve_with};

fn naming(layout: &str) -> Desk {
    let desk = Desk::prepared(&[], |game, display| {
        game.env("LANG", "C.UTF-8");
        assert!(
            Command::new("setxkbmap")
                .args(["-display", display, layout])
                .status()
                .unwrap()
                .success()
        );
    });
    desk.open_settings();
    desk.xdotool(&["key", "Return"]);
    desk.wait_for("your name");
    desk
}

#[track_caller]
fn assert_copies(desk: &Desk, text: &str) {
    desk.xdotool(&["key", "ctrl+c"]);
    eventually(|| desk.clipboard() == text);
}

#[test]
fn pasted_text_that_is_not_utf_8_keeps_what_can_be_read() {
    let desk = naming("us");
    let _clipboard = desk.copy(b"Tam\xe9");
    desk.xdotool(&["key", "ctrl+a", "ctrl+v", "Return"]);
    eventually(|| desk.settings().contains("name = \"Tam"));
}

#[test]
fn a_name_is_made_with_dead_keys_cut_paste_and_undo() {
    let desk = naming("fr");
    let _clipboard = desk.copy("騎士 👩‍🚀\n");
    desk.xdotool(&["key", "ctrl+v", "BackSpace", "f", "dead_circumflex", "e", "t", "e"]);
    desk.xdotool(&["key", "ctrl+shift+Left", "ctrl+x"]);
    eventually(|| desk.clipboard() == "fête");
    desk.xdotool(&[
        "key",
        "BackSpace",
        "Home",
        "ctrl+v",
        "shift+End",
        "Delete",
        "ctrl+z",
        "Return",
    ]);
    eventually(|| desk.settings().contains("name = \"fête騎士\""));
}

#[test]
fn a_shortcut_types_nothing_in_a_layout_with_no_latin_letters() {
    for (layout, letter) in [("ru", "м"), ("gr", "ω")] {
        let desk = naming(layout);
        let _clipboard = desk.copy("Tam");
        // By their places: Ctrl, A and V.
        desk.xdotool(&["key", "37+38", "37+55", "55", "Return"]);
        eventually(|| desk.settings().contains(&format!("name = \"Tam{letter}\"")));
    }
}

#[test]
fn the_mouse_selects_by_drag_double_click_and_shift_click() {
    let desk = naming("us");
    desk.xdotool(&["type", "Sir Walter Tam"]);
    // The text starts at 241, and "Walter" runs from 275 to 342.
    let point = |x: &str, deeds: &[&str]| desk.xdotool(&[&["mousemove", x, "320"], deeds].concat());
    eventually(|| {
        point(
            "310",
            &["click", "--repeat", "2", "--delay", "20", "1", "key", "ctrl+c", "sleep", "1"],
        );
        desk.clipboard() == "Walter"
    });
    point("275", &["mousedown", "1", "mousemove", "1200", "600", "mouseup", "1"]);
    assert_copies(&desk, "Walter Tam");
    point("230", &["keydown", "shift", "click", "1", "sleep", "1", "keyup", "shift"]);
    assert_copies(&desk, "Sir ");
}

#[test]
fn a_password_is_never_copied_or_cut() {
    let config = Config { password: "sesame".parse().ok(), ..Config::new(Setup::default()) };
    let desk = Desk::open(&["join", &serve_with(config).place()]);
    let _clipboard = desk.copy("before");
    desk.wait_for("password needed");
    desk.xdotool(&["type", "sesame"]);
    desk.xdotool(&["key", "ctrl+a", "ctrl+c", "ctrl+Insert", "ctrl+x", "shift+Delete", "Return"]);
    desk.wait_for("wave 1");
    assert_eq!(desk.clipboard(), "before");
}
