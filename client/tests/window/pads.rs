//! Playing with nothing but a gamepad.

use sdl2::controller::Button::{A, B, DPadUp, Start, X, Y};

use crate::game_window::{GameWindow, eventually};

#[test]
fn a_pad_plugged_in_late_fights_rumbles_and_pauses_solo_when_it_is_pulled_out() {
    let mut window = GameWindow::with_pads(&["solo", "--practice", "12", "--seed", "1"]);
    window.wait_for("score 0");
    window.pad("plug");
    // The right stick aims left, and the right trigger fires.
    window.pad("axis 0 2 -30000");
    window.pad("axis 0 5 32767");
    eventually(|| !window.title().contains("score 0"));
    window.tap(0, &[Y]);
    let before = window.title();
    eventually(|| window.title() != before);
    window.pad("unplug 0");
    window.wait_for("paused");
    window.pad("plug");
    window.tap(1, &[DPadUp, A]);
    assert!(window.ending().contains("rumble"));
}

#[test]
fn a_drifting_stick_moves_no_menu_and_start_pauses_and_resumes() {
    let window = GameWindow::with_pads(&[]);
    for order in ["plug", "axis 0 1 9000", "axis 0 0 5000"] {
        window.pad(order);
    }
    window.tap(0, &[X, X, A, A]);
    window.wait_for("wave 1");
    window.tap(0, &[B, Start]);
    window.wait_for("paused");
    window.tap(0, &[Start]);
    eventually(|| !window.title().contains("paused"));
}

#[test]
fn a_pad_that_sdl_does_not_know_gets_the_usual_layout_and_a_word_on_mapping_it() {
    let mut window = GameWindow::with_pads(&[]);
    for order in ["plug-unknown", "tap 0 0", "tap 0 0"] {
        window.pad(order);
    }
    window.wait_for("wave 1");
    window.pad("tap 0 9");
    window.wait_for("paused");
    window.signal("-TERM");
    assert!(window.ending().contains("SDL_GAMECONTROLLERCONFIG"));
}
