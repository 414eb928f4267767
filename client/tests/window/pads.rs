//! Playing with nothing but a gamepad.

use sdl2::controller::Button::{A, B, DPadDown, DPadUp, RightShoulder, Start, X, Y};

use crate::desk::{Desk, eventually};

#[test]
fn a_pad_plugged_in_late_fights_rumbles_and_pauses_solo_when_it_is_pulled_out() {
    let mut desk = Desk::with_pads(&["solo", "--practice", "12", "--seed", "1"]);
    desk.wait_for("score 0");
    desk.pad("plug");
    // The right stick aims left, and the right trigger fires.
    desk.pad("axis 0 2 -30000");
    desk.pad("axis 0 5 32767");
    eventually(|| !desk.title().contains("score 0"));
    desk.tap(0, &[Y]);
    let before = desk.title();
    eventually(|| desk.title() != before);
    desk.pad("unplug 0");
    desk.wait_for("paused");
    desk.pad("plug");
    desk.tap(1, &[DPadUp, A]);
    assert!(desk.ending().contains("rumble"));
}

#[test]
fn a_drifting_stick_moves_no_menu_and_start_pauses_and_resumes() {
    let desk = Desk::with_pads(&[]);
    for order in ["plug", "axis 0 1 9000", "axis 0 0 5000"] {
        desk.pad(order);
    }
    desk.tap(0, &[X, X, A, A]);
    desk.wait_for("wave 1");
    desk.tap(0, &[B, Start]);
    desk.wait_for("paused");
    desk.tap(0, &[Start]);
    eventually(|| !desk.title().contains("paused"));
}

#[test]
fn a_pad_types_a_name_on_the_screens_keyboard() {
    let desk = Desk::with_pads(&[]);
    desk.pad("plug");
    desk.tap(0, &[DPadUp, DPadUp, A, A]);
    desk.wait_for("your name");
    desk.tap(0, &[DPadDown, A, A, X, RightShoulder, A, RightShoulder, A, Start]);
    eventually(|| desk.settings().contains("name = \"qQë\""));
}

#[test]
fn a_pad_that_sdl_does_not_know_gets_the_usual_layout_and_a_word_on_mapping_it() {
    let mut desk = Desk::with_pads(&[]);
    for order in ["plug-unknown", "tap 0 0", "tap 0 0"] {
        desk.pad(order);
    }
    desk.wait_for("wave 1");
    desk.pad("tap 0 9");
    desk.wait_for("paused");
    desk.signal("-TERM");
    assert!(desk.ending().contains("SDL_GAMECONTROLLERCONFIG"));
}
