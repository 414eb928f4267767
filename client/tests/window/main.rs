//! The real program in real windows, each on an X server of its own, driven by key presses.
#![cfg(target_os = "linux")]

mod couch;
mod desk;
mod desktop;
mod homes;
mod hosted;
mod hosting;
mod keys;
mod pads;
mod pictures;
mod scores;
mod settings;
mod typing;

use std::process::Command;

use desk::{Desk, PROGRAM, serve};

#[test]
fn two_windows_fight_the_same_goblins_and_see_the_same_score() {
    let invite = serve().to_string();
    let desks = [Desk::open(&["join", &invite]), Desk::open(&["join", &invite])];
    // Back to back: each faces the end that the other does not.
    for (desk, away) in desks.iter().zip(["a", "d"]) {
        desk.wait_for("wave 1");
        desk.xdotool(&["key", away, "keydown", "j"]);
    }
    for desk in &desks {
        desk.wait_for("wave 2");
    }
    for desk in &desks {
        desk.xdotool(&["keyup", "j", "key", "Escape"]);
    }
    desk::eventually(|| desks[0].title() == desks[1].title());
    assert!(!desks[0].title().contains("score 0"));
}

#[test]
fn solo_is_played_to_game_over_and_restarted_with_no_socket_or_audio_device() {
    let mut desk = Desk::open(&[]);
    desk.xdotool(&["key", "Return", "Return"]);
    desk.wait_for("wave 1");
    assert_eq!(desk.network_sockets(), 0);
    desk.wait_for("game over");
    desk::eventually(|| {
        desk.xdotool(&["key", "r"]);
        desk.title() == "Gobsmack: Siege, wave 1, score 0"
    });
    desk.xdotool(&["key", "Escape", "Up", "Return"]);
    assert!(desk.ending().contains("playing without sound"));
}

#[test]
fn skyway_waits_for_a_flap_of_space_or_the_mouse_and_is_restarted_with_r() {
    let desk = Desk::open(&["solo", "--mode", "skyway", "--wave", "3"]);
    for flap in [&["key", "space"][..], &["mousemove", "400", "300", "click", "1"]] {
        desk::eventually(|| {
            desk.xdotool(&["key", "r"]);
            desk.title() == "Gobsmack: Skyway, level 3, score 0"
        });
        std::thread::sleep(std::time::Duration::from_secs(3));
        assert_eq!(desk.title(), "Gobsmack: Skyway, level 3, score 0");
        desk.xdotool(flap);
        desk.wait_for("game over");
    }
}

#[test]
fn the_solo_menus_mode_row_leads_to_skyway_and_to_warren() {
    for (turn, start) in [("Right", "Skyway, level 1"), ("Left", "Warren, wave 1")] {
        let desk = Desk::open(&[]);
        desk.xdotool(&["key", "Return", "Down", turn, "Up", "Return"]);
        desk.wait_for(start);
    }
}

#[test]
fn the_main_menu_leads_to_how_to_play_and_esc_goes_back_and_then_asks_to_quit() {
    let mut desk = Desk::open(&[]);
    desk.xdotool(&["key", "Up", "Up", "Up", "Return"]);
    desk.wait_for("how to play");
    desk.xdotool(&["key", "Escape"]);
    desk::eventually(|| desk.title() == "Gobsmack");
    // No number of presses quits.
    for title in ["Gobsmack: quit?", "Gobsmack"].repeat(2) {
        desk.xdotool(&["key", "Escape"]);
        desk::eventually(|| desk.title() == title);
    }
    desk.quit();
}

#[test]
fn joining_with_a_mode_lands_in_that_mode_on_a_siege_server() {
    let invite = serve().to_string();
    let first = Desk::open(&["join", &invite]);
    first.wait_for("Siege, wave 1");
    Desk::open(&["join", &invite, "--mode", "warren"]).wait_for("Warren, wave 1");
}

#[test]
fn an_address_can_be_typed_or_pasted() {
    let invite = serve();
    let desk = Desk::open(&[]);
    desk.dial(&invite.place());
    desk.wait_for("0 public rooms");
    desk.xdotool(&["key", "Return"]);
    desk.wait_for("wave 1");
    desk::eventually(|| desk.network_sockets() == 1);

    let desk = Desk::open(&[]);
    let _clipboard = desk.copy(format!("Tam: come and play (<{invite}>)!\u{200b}\n"));
    desk.xdotool(&["key", "Down", "Return", "ctrl+v", "Return"]);
    desk.wait_for("1 public room");
    desk.xdotool(&["key", "Right", "Return"]);
    desk.wait_for("wave 1");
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
