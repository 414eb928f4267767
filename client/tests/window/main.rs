//! The real program in real windows, each on an X server of its own, driven by key presses.
//!
//! They are for what needs SDL or a process. `client/screens/tests` plays the screens themselves.
#![cfg(target_os = "linux")]

mod continuing;
mod desktop;
mod game_window;
mod homes;
mod hosting;
mod keys;
mod pads;
mod pictures;
mod scores;
mod settings;
mod typing;

use std::process::Command;

use gobsmack_server_core::{ArenaMap, Config, Setup};

use game_window::{GameWindow, PROGRAM, choose_siege, serve, serve_with};

#[test]
fn two_windows_fight_the_same_goblins_and_see_the_same_score() {
    // Nothing stands between its start and either end.
    let setup = Setup { level: ArenaMap::built_in("ramparts"), ..Setup::default() };
    let invite = serve_with(Config::new(setup)).to_string();
    let games = [GameWindow::open(&["join", &invite]), GameWindow::open(&["join", &invite])];
    // Back to back: each faces the end that the other does not.
    for (window, away) in games.iter().zip(["a", "d"]) {
        window.wait_for("wave 1");
        window.xdotool(&["key", away, "keydown", "j"]);
    }
    for window in &games {
        window.wait_for("wave 2");
    }
    for window in &games {
        window.xdotool(&["keyup", "j", "key", "Escape"]);
    }
    game_window::eventually(|| games[0].title() == games[1].title());
    assert!(!games[0].title().contains("score 0"));
    assert_eq!(games[0].network_sockets(), 1);
}

#[test]
fn solo_is_played_to_game_over_and_restarted_with_no_socket_or_audio_device() {
    let mut window = GameWindow::prepared(&[], choose_siege);
    window.xdotool(&["key", "Return", "Return"]);
    window.wait_for("wave 1");
    assert_eq!(window.network_sockets(), 0);
    window.wait_for("game over");
    game_window::eventually(|| {
        window.xdotool(&["key", "r"]);
        window.title() == "Gobsmack: Siege, wave 1, score 0"
    });
    window.xdotool(&["key", "Escape", "Up", "Return"]);
    assert!(window.ending().contains("playing without sound"));
}

#[test]
fn joining_with_a_mode_lands_in_that_mode_on_a_siege_server() {
    let invite = serve().to_string();
    let first = GameWindow::open(&["join", &invite]);
    first.wait_for("Siege, wave 1");
    GameWindow::open(&["join", &invite, "--mode", "warren"]).wait_for("Warren, wave 1");
}

#[test]
fn a_password_on_the_command_line_gets_in_and_is_never_repeated() {
    let config = Config { password: "sesame".parse().ok(), ..Config::new(Setup::default()) };
    let server = serve_with(config).authority();
    GameWindow::open(&["join", &server, "--password", "sesame"]).wait_for("wave 1");
    for (argument, words) in [("--help", "GOBSMACK_PASSWORD"), (&server, "A password is one line")]
    {
        let mut game = Command::new(PROGRAM);
        game.env_clear().env("GOBSMACK_PASSWORD", "sesame\nseeds").args(["join", argument]);
        let output = game.output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains(words) && !said.contains("sesame"), "{said}");
    }
}

#[test]
fn with_no_display_it_says_so_in_one_line() {
    let output = Command::new(PROGRAM).env_clear().output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    let own: Vec<_> = complaint.lines().filter(|line| line.starts_with("gobsmack")).collect();
    assert_eq!(output.status.code(), Some(1));
    assert!(matches!(own[..], [line] if line.contains("no display")), "{complaint}");
}

#[test]
fn bots_need_no_display_and_report_what_they_saw() {
    let bots = |address: &str| {
        let arguments = ["bots", address, "--count", "3", "--seconds", "10", "--json"];
        let output = Command::new(PROGRAM).env_clear().args(arguments).output().unwrap();
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        (output.status.success(), report, String::from_utf8(output.stderr).unwrap())
    };
    let mut invite = serve();
    let (succeeded, report, _) = bots(&invite.to_string());
    assert!(
        succeeded
            && report["joined"] == 3
            && report["dropped"] == 0
            && report["corrections"].is_u64()
    );
    for counted in ["snapshots", "kills", "score", "most_enemies"] {
        assert!(report[counted].as_u64() > Some(0), "{counted} in {report}");
    }

    invite.fingerprint = Some(gobsmack_transport::Fingerprint([0; 16]));
    let (succeeded, report, complaint) = bots(&invite.to_string());
    assert!(!succeeded && report["joined"] == 0 && complaint.contains("The server's key is"));
}
