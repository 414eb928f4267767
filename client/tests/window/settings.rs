//! Settings, keyboards and the focus.

use std::fs;
use std::process::Command;

use crate::game_window::{GameWindow, eventually};

const SKYWAY: &[&str] = &["solo", "--mode", "skyway"];

fn open_controls(window: &GameWindow) {
    window.wait_for("level 1");
    window.xdotool(&["key", "Escape", "Down", "Return"]);
    window.wait_for("settings");
    window.xdotool(&["key", "Down", "Return"]);
    window.wait_for("Skyway controls");
}

fn flaps_and_falls(window: &GameWindow, key: &str) {
    window.xdotool(&["key", "Escape", "Escape", "Escape"]);
    eventually(|| {
        window.xdotool(&["key", key]);
        std::thread::sleep(std::time::Duration::from_secs(3));
        window.title().contains("game over")
    });
}

#[test]
fn on_azerty_a_binding_keeps_its_place_and_shows_what_is_printed_there() {
    let window = GameWindow::prepared(SKYWAY, |_, display| {
        assert!(
            Command::new("setxkbmap").args(["-display", display, "fr"]).status().unwrap().success()
        );
    });
    open_controls(&window);
    window.xdotool(&["key", "Down", "Right", "Right"]);
    window.wait_for("at Z,");
    flaps_and_falls(&window, "z");
}

#[test]
fn solo_pauses_when_the_focus_is_lost() {
    let window = GameWindow::open(&["solo"]);
    window.wait_for("wave 1");
    let root = window.xdotool(&["search", "--maxdepth", "0", "--name", ""]);
    window.xdotool(&["keydown", "d", "windowfocus", &root]);
    window.wait_for("paused");
}

#[test]
fn a_damaged_settings_file_is_named_and_kept_and_the_game_runs_on_defaults() {
    let (folder, text) = (tempfile::tempdir().unwrap(), "version = 1\nmusic = loud\n");
    let path = folder.path().join("gobsmack/settings.toml");
    fs::create_dir(path.parent().unwrap()).and_then(|()| fs::write(&path, text)).unwrap();
    let mut window = GameWindow::prepared(&[], |game, _| {
        game.env("XDG_CONFIG_HOME", folder.path());
    });
    window.xdotool(&["key", "Up", "Up", "Return", "Down", "Down", "Right", "Escape"]);
    assert!(window.quit().contains("settings.toml cannot be used: line 2"));
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn the_window_draws_no_faster_than_its_cap() {
    let window =
        GameWindow::prepared(&[SKYWAY, &["--frame-log", "frames.csv"]].concat(), |game, _| {
            let folder = game.get_current_dir().unwrap().join(".config/gobsmack");
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("settings.toml"), "version = 1\nframe-cap = 30\nvsync = false\n")
                .unwrap();
        });
    let starts = || -> Vec<u32> {
        let log = fs::read_to_string(window.home().join("frames.csv")).unwrap();
        log.lines().filter_map(|line| line.split_once(',')?.0.parse().ok()).collect()
    };
    // The first frames bake art, and would be slow with no cap at all.
    eventually(|| starts().len() > 120);
    let starts = starts();
    let milliseconds = starts[120] - starts[60];
    assert!(milliseconds > 1800, "60 frames took {milliseconds} ms");
}

#[test]
fn the_systems_language_is_used() {
    let window = GameWindow::prepared(&[], |game, _| _ = game.env("LANG", "de_AT.UTF-8"));
    window.xdotool(&["key", "Escape"]);
    window.wait_for("beenden?");
}
