//! Hosting a game, and the Join screen's list. Whatever uses mDNS has a network of its own.

use std::fs;
use std::net::UdpSocket;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use gobsmack_lab::{HomeNetwork, NetNamespace};
use gobsmack_server_core::KEY_FILE;
use gobsmack_transport::Address;

use crate::game_window::{GameWindow, PROGRAM, eventually};

const WARNING: &str = "end the game for everyone?";

fn host_from_menu(machine: &NetNamespace) -> GameWindow {
    let host = GameWindow::on(machine, &[]);
    host.xdotool(&["key", "Down", "Down", "Return"]);
    // From Expedition to Warren.
    host.xdotool(&["key", "Down", "Right", "Right", "Right", "Up", "Return"]);
    host.wait_for("hosting on port");
    host
}

fn host_and_guest() -> (GameWindow, GameWindow) {
    let mut host = GameWindow::open(&["host", "--listen", "127.0.0.1:0"]);
    host.wait_for("Siege, wave 1");
    let guest = GameWindow::open(&["join", &host.first_line()]);
    guest.wait_for("Siege, wave 1");
    (host, guest)
}

fn copied(window: &GameWindow, start: &str) -> Address {
    eventually(|| window.clipboard().starts_with(start));
    window.clipboard().parse().unwrap()
}

#[test]
fn a_friend_gets_in_by_the_copied_invite_and_a_stranger_does_not() {
    let [home, away] = NetNamespace::pair();
    let host = host_from_menu(&home);
    host.xdotool(&["key", "Return", "Escape"]);
    let invite = copied(&host, &format!("gobsmack://{}:24625/", home.ip));
    let key = fs::metadata(host.data_folder().join(KEY_FILE)).unwrap();
    assert_eq!(key.permissions().mode() & 0o777, 0o600);
    assert_eq!(home.multicasts_sent(), 0);

    let friend = GameWindow::on(&away, &["join", home.ip]);
    friend.wait_for("by invite only");
    assert!(!friend.data_folder().join("servers.toml").exists());
    let _clipboard = friend.copy(invite.to_string());
    friend.xdotool(&["key", "Return", "ctrl+v", "Return"]);
    [&host, &friend].iter().for_each(|window| window.wait_for("Warren lobby, 0 of 2 ready"));

    host.xdotool(&[
        "key", "Down", "Down", "Down", "Down", "Right", "Return", "Next", "Down", "Return",
    ]);
    host.wait_for("your public address");
    host.enter("play.example.org");
    let public = copied(&host, "gobsmack://play.example.org:24625/");
    assert_eq!((public.room, public.fingerprint), (invite.room, invite.fingerprint));
}

#[test]
fn a_host_who_asks_the_router_is_joined_from_outside_and_gives_the_port_back() {
    let mut network = HomeNetwork::with_public_address();
    network.serve(PROGRAM, &["upnp"]);
    let mut host = host_from_menu(&network.home);
    host.xdotool(&["key", "Next"]);
    assert_eq!(network.home.multicasts_sent(), 0);
    host.xdotool(&["key", "Return"]);
    host.wait_for("reached from outside");
    host.xdotool(&["key", "Return"]);
    let invite = copied(&host, &format!("gobsmack://{}:24626/", HomeNetwork::PUBLIC_IP));
    GameWindow::on(&network.friend, &["join", &invite.to_string()]).wait_for("lobby, 0 of 2 ready");
    host.signal("-TERM");
    host.ending();
    assert_eq!([(); 2].map(|()| network.next_event().unwrap()), ["mapped", "removed"]);
}

#[test]
fn a_game_is_listed_and_entered_with_no_invite_only_while_it_is_open() {
    let [home, away] = NetNamespace::pair();
    let (host, mut neighbour) = (host_from_menu(&home), GameWindow::on(&away, &[]));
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
    let [home, _away] = NetNamespace::pair();
    let window = GameWindow::started(home.command(PROGRAM), "1280x720", &[], |_, _| {});
    window.xdotool(&["key", "Down", "Return"]);
    window.wait_for("join a game");
    window.xdotool(&["key", "Escape", "Down", "Return", "Return"]);
    window.wait_for("hosting on port");
    window.xdotool(&["key", "Down", "Return"]);
    window.wait_for(", open");
    std::thread::sleep(std::time::Duration::from_secs(2));
    assert_eq!(home.multicasts_sent(), 0);
}

#[test]
fn a_second_game_on_one_machine_takes_the_next_port() {
    let [home, _away] = NetNamespace::pair();
    let mut hosts = [(); 2].map(|()| {
        let host = GameWindow::on(&home, &["host", "--mode", "skyway"]);
        host.wait_for("Skyway, level 1");
        host
    });
    let places =
        hosts.each_mut().map(|host| host.first_line().parse::<Address>().unwrap().authority());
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
