//! Hosting a game, and the Join screen's list. Whatever uses mDNS has a network of its own.

use std::fs;
use std::net::UdpSocket;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use gobsmack_lab::Machine;
use gobsmack_server_core::{Config, KEY_FILE, Setup};
use gobsmack_transport::Address;
use sdl2::controller::Button::{A, B, DPadDown};

use crate::desk::{Desk, PROGRAM, eventually, serve, serve_with};

const WARNING: &str = "end the game for everyone?";

fn host_from_menu(machine: &Machine) -> Desk {
    let host = Desk::on(machine, &[]);
    host.xdotool(&["key", "Down", "Down", "Return", "Down", "Left", "Up", "Return"]);
    host.wait_for("hosting on port");
    host
}

fn host_and_guest() -> (Desk, Desk) {
    let mut host = Desk::open(&["host", "--listen", "127.0.0.1:0"]);
    host.wait_for("Siege, wave 1");
    let guest = Desk::open(&["join", &host.first_line()]);
    guest.wait_for("Siege, wave 1");
    (host, guest)
}

fn copied(desk: &Desk, start: &str) -> Address {
    eventually(|| desk.clipboard().starts_with(start));
    desk.clipboard().parse().unwrap()
}

#[test]
fn a_friend_gets_in_by_the_copied_invite_and_a_stranger_does_not() {
    let [home, away] = Machine::pair();
    let host = host_from_menu(&home);
    host.xdotool(&["key", "Return", "Escape"]);
    let invite = copied(&host, &format!("gobsmack://{}:24625/", home.ip));
    let key = fs::metadata(host.data_folder().join(KEY_FILE)).unwrap();
    assert_eq!(key.permissions().mode() & 0o777, 0o600);
    assert_eq!(home.multicasts_sent(), 0);

    let friend = Desk::on(&away, &["join", home.ip]);
    friend.wait_for("by invite only");
    assert!(!friend.data_folder().join("servers.toml").exists());
    let _clipboard = friend.copy(invite.to_string());
    friend.xdotool(&["key", "Return", "ctrl+v", "Return"]);
    [&host, &friend].iter().for_each(|desk| desk.wait_for("Warren lobby, 0 of 2 ready"));

    host.xdotool(&["key", "Down", "Down", "Down", "Down", "Return", "Right", "Return"]);
    host.wait_for("your public address");
    host.enter("play.example.org");
    let public = copied(&host, "gobsmack://play.example.org:24625/");
    assert_eq!((public.room, public.fingerprint), (invite.room, invite.fingerprint));
}

#[test]
fn a_game_is_listed_and_entered_with_no_invite_only_while_it_is_open() {
    let [home, away] = Machine::pair();
    let (host, mut neighbour) = (host_from_menu(&home), Desk::on(&away, &[]));
    neighbour.xdotool(&["key", "Down", "Return"]);
    host.xdotool(&["key", "Down", "Return"]);
    neighbour.wait_for("1 server, 1 answering");
    host.xdotool(&["key", "Return"]);
    neighbour.wait_for("0 servers");
    neighbour.enter(home.ip);
    neighbour.wait_for("by invite only");

    host.xdotool(&["key", "Return"]);
    neighbour.xdotool(&["key", "Return"]);
    neighbour.wait_for("1 server, 1 answering");
    neighbour.xdotool(&["key", "Down", "Return"]);
    neighbour.wait_for("1 public room");
    neighbour.xdotool(&["key", "Return"]);
    neighbour.wait_for("Warren lobby, 0 of 2 ready");
    neighbour.close_window();
    neighbour.ending();
}

#[test]
fn with_gobsmack_no_lan_neither_joining_nor_hosting_sends_mdns() {
    let [home, _away] = Machine::pair();
    let desk = Desk::started(home.command(PROGRAM), "1280x720", &[], |_, _| {});
    desk.xdotool(&["key", "Down", "Return"]);
    desk.wait_for("join a game");
    desk.xdotool(&["key", "Escape", "Down", "Return", "Return"]);
    desk.wait_for("hosting on port");
    desk.xdotool(&["key", "Down", "Return"]);
    desk.wait_for(", open");
    std::thread::sleep(std::time::Duration::from_secs(2));
    assert_eq!(home.multicasts_sent(), 0);
}

#[test]
fn a_second_game_on_one_machine_takes_the_next_port() {
    let [home, _away] = Machine::pair();
    let mut hosts = [(); 2].map(|()| {
        let host = Desk::on(&home, &["host", "--mode", "skyway"]);
        host.wait_for("Skyway, level 1");
        host
    });
    let places = hosts.each_mut().map(|host| host.first_line().parse::<Address>().unwrap().place());
    assert_eq!(places, [24625, 24626].map(|port| format!("{}:{port}", home.ip)));
}

#[test]
fn a_chosen_port_that_is_taken_is_named() {
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let arguments = ["host", "--listen", &address.to_string()];
    let output = Command::new(PROGRAM).env_clear().args(arguments).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(complaint.contains(&format!("UDP port {} is in use", address.port())), "{complaint}");
}

#[test]
fn a_host_is_warned_before_leaving_a_guest_and_staying_is_selected() {
    let (host, guest) = host_and_guest();
    // Quit, and then Leave.
    for keys in [&["key", "Escape", "Up", "Return"][..], &["key", "Up", "Return"]] {
        host.xdotool(keys);
        host.wait_for(WARNING);
        host.xdotool(&["key", "Return"]);
        host.wait_for("Siege, wave 1");
    }
    host.xdotool(&["key", "Return", "Right", "Return"]);
    guest.wait_for("the host has left");
    eventually(|| host.title() == "Gobsmack");
}

#[test]
fn closing_a_hosts_window_takes_two_requests() {
    let (mut host, guest) = host_and_guest();
    host.close_window();
    host.wait_for(WARNING);
    assert!(guest.title().contains("Siege"));
    host.close_window();
    host.ending();
    guest.wait_for("the host has left");
}

#[test]
fn sigterm_ends_a_hosted_game_at_once_and_its_run_is_on_this_machines_boards() {
    let (mut host, guest) = host_and_guest();
    host.xdotool(&["keydown", "j"]);
    guest.xdotool(&["key", "a", "keydown", "j"]);
    eventually(|| !host.title().ends_with("score 0"));
    host.signal("-TERM");
    host.ending();
    guest.wait_for("the host has left");
    assert_eq!(gobsmack_lab::recorded_runs(&host.data_folder()).len(), 1);
}

#[test]
fn favourites_and_recent_servers_outlive_a_relaunch_and_no_password_does() {
    let config = Config { password: "sesame".parse().ok(), ..Config::new(Setup::default()) };
    let server = serve_with(config).place();
    let first = Desk::open(&["join", &server, "--password", "sesame"]);
    let file = first.data_folder().join("servers.toml");
    let saved = || fs::read_to_string(&file).unwrap_or_default();
    eventually(|| saved().contains(&server));
    assert!(!saved().contains("sesame"));
    let relaunch = |title: &str| {
        let home = first.data_folder().parent().unwrap().to_owned();
        let desk = Desk::prepared(&[], |game, _| {
            game.env("XDG_DATA_HOME", home);
        });
        desk.xdotool(&["key", "Down", "Return"]);
        desk.wait_for(title);
        desk
    };
    first.signal("-TERM");

    let second = relaunch("1 server, 1 answering, 0 starred");
    second.xdotool(&["key", "Down", "Right", "Return", "Right", "Return"]);
    eventually(|| saved().contains("[[favourites]]") && !saved().contains("[[recent]]"));
    drop(second);

    let third = relaunch("1 server, 1 answering, 1 starred");
    third.xdotool(&["key", "Down", "Return"]);
    third.wait_for("password needed");
    third.xdotool(&["key", "Escape", "Down", "Right", "Return"]);
    third.wait_for("0 servers");
}

#[test]
fn a_pad_can_put_the_keyboard_away_and_reach_the_list() {
    let desk = Desk::with_pads(&["join", &serve().to_string()]);
    desk.wait_for("wave 1");
    desk.xdotool(&["key", "Escape", "Up", "Up", "Return"]);
    desk.wait_for("public room");
    desk.pad("plug");
    desk.tap(0, &[B]);
    desk.wait_for("1 server, 1 answering");
    // It types over the address, so only the list can lead back to the server.
    desk.tap(0, &[A, A, B, DPadDown, A]);
    desk.wait_for("public room");
}
