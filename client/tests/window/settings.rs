//! Settings, keyboards and the focus.

use std::fs;
use std::process::Command;

use crate::desk::{Desk, eventually};

const SKYWAY: &[&str] = &["solo", "--mode", "skyway"];

fn open_controls(desk: &Desk) {
    desk.wait_for("level 1");
    desk.xdotool(&["key", "Escape", "Down", "Return"]);
    desk.wait_for("settings");
    desk.xdotool(&["key", "Down", "Return"]);
    desk.wait_for("Skyway controls");
}

fn flaps_and_falls(desk: &Desk, key: &str) {
    desk.xdotool(&["key", "Escape", "Escape", "Escape"]);
    eventually(|| {
        desk.xdotool(&["key", key]);
        std::thread::sleep(std::time::Duration::from_secs(3));
        desk.title().contains("game over")
    });
}

#[test]
fn a_key_is_rebound_in_mid_game_with_its_conflict_shown_and_is_saved() {
    let desk = Desk::open(SKYWAY);
    open_controls(&desk);
    desk.xdotool(&["key", "Down", "Return", "t"]);
    desk.wait_for("at ⚠ T, 1 in conflict");
    desk.xdotool(&["key", "Return", "m"]);
    desk.wait_for("at M, 0 in conflict");
    eventually(|| desk.settings().contains(r#"flap = ["Space", "M", "W", "Mouse Left", "Pad A"]"#));
    flaps_and_falls(&desk, "m");
}

#[test]
fn on_azerty_a_binding_keeps_its_place_and_shows_what_is_printed_there() {
    let desk = Desk::prepared(SKYWAY, |_, display| {
        assert!(
            Command::new("setxkbmap").args(["-display", display, "fr"]).status().unwrap().success()
        );
    });
    open_controls(&desk);
    desk.xdotool(&["key", "Down", "Right"]);
    desk.wait_for("at Z,");
    flaps_and_falls(&desk, "z");
}

#[test]
fn solo_pauses_when_the_focus_is_lost() {
    let desk = Desk::open(&["solo"]);
    desk.wait_for("wave 1");
    let root = desk.xdotool(&["search", "--maxdepth", "0", "--name", ""]);
    desk.xdotool(&["keydown", "d", "windowfocus", &root]);
    desk.wait_for("paused");
}

#[test]
fn a_damaged_settings_file_is_named_and_kept_and_the_game_runs_on_defaults() {
    let (folder, text) = (tempfile::tempdir().unwrap(), "version = 1\nmusic = loud\n");
    let path = folder.path().join("gobsmack/settings.toml");
    fs::create_dir(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
    let mut desk = Desk::prepared(&[], |game, _| {
        game.env("XDG_CONFIG_HOME", folder.path());
    });
    desk.xdotool(&["key", "Up", "Up", "Return", "Down", "Down", "Right", "Escape"]);
    assert!(desk.quit().contains("settings.toml cannot be used: line 2"));
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn the_window_draws_no_faster_than_its_cap() {
    let desk = Desk::prepared(&[SKYWAY, &["--frame-log", "frames.csv"]].concat(), |game, _| {
        let folder = game.get_current_dir().unwrap().join(".config/gobsmack");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("settings.toml"), "version = 1\nframe-cap = 30\nvsync = false\n")
            .unwrap();
    });
    let starts = || -> Vec<u32> {
        let log = fs::read_to_string(desk.home().join("frames.csv")).unwrap();
        log.lines().filter_map(|line| line.split_once(',')?.0.parse().ok()).collect()
    };
    // The first frames bake art, and would be slow with no cap at all.
    eventually(|| starts().len() > 120);
    let starts = starts();
    let milliseconds = starts[120] - starts[60];
    assert!(milliseconds > 1800, "60 frames took {milliseconds} ms");
}
