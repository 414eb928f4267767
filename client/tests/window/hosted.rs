//! Getting into a server, and into one of its rooms.

use std::net::UdpSocket;
use std::process::Command;
use std::time::{Duration, Instant};

use gobsmack_server_core::{Config, Setup};
use gobsmack_transport::{Address, Fingerprint};

use crate::desk::{Desk, PROGRAM, eventually, serve, serve_with};

fn serve_behind(password: &str) -> Address {
    serve_with(Config { password: password.parse().ok(), ..Config::new(Setup::default()) })
}

#[test]
fn a_wrong_password_can_be_tried_again_and_the_right_one_is_asked_for_once() {
    let desk = Desk::open(&[]);
    desk.dial(&serve_behind("open sesame").place());
    desk.wait_for("password needed");
    desk.enter("open barley");
    desk.wait_for("password refused");
    desk.enter("open sesame");
    desk.wait_for("0 public rooms");
    desk.xdotool(&["key", "Return"]);
    desk.wait_for("wave 1");
    desk.xdotool(&["key", "Escape", "Up", "Up", "Return"]);
    desk.wait_for("public room");
}

#[test]
fn a_password_on_the_command_line_gets_in_and_is_never_repeated() {
    let server = serve_behind("sesame").place();
    Desk::open(&["join", &server, "--password", "sesame"]).wait_for("wave 1");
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
fn a_changed_key_is_trusted_only_when_the_player_says_so() {
    let (server, desk) = (serve(), Desk::open(&[]));
    let file = desk.data_folder().join("known-servers.toml");
    let old =
        format!("version = 1\n[servers]\n{:?} = \"{}\"\n", server.place(), Fingerprint([7; 16]));
    std::fs::create_dir_all(desk.data_folder()).unwrap();
    std::fs::write(&file, &old).unwrap();
    desk.dial(&server.place());
    desk.wait_for("the key has changed");
    desk.xdotool(&["key", "Return"]);
    desk.wait_for("join a game");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), old);

    desk.xdotool(&["key", "Return"]);
    desk.wait_for("the key has changed");
    desk.xdotool(&["key", "Right", "Return"]);
    desk.wait_for("0 public rooms");
    let known = std::fs::read_to_string(&file).unwrap();
    assert!(known.contains(&server.fingerprint.unwrap().to_string()), "{known}");
}

#[test]
fn a_room_that_is_made_takes_a_friend_by_its_invite_and_plays_once_both_are_ready() {
    let (server, maker) = (serve(), Desk::open(&[]));
    maker.dial(&server.place());
    maker.wait_for("0 public rooms");
    maker.xdotool(&["key", "Down", "Down", "Return", "Down", "Left", "Up", "Return"]);
    maker.wait_for("Warren lobby, 0 of 1 ready");
    maker.xdotool(&["key", "Down", "Down", "Down", "Return", "Up", "Up", "Up"]);
    eventually(|| !maker.clipboard().is_empty());
    let invite: Address = maker.clipboard().parse().unwrap();
    assert!(invite.room.as_ref().unwrap().is_private());
    assert_eq!(Address { room: None, ..invite.clone() }, server);

    let friend = Desk::open(&["join", &invite.to_string()]);
    friend.wait_for("0 of 2 ready");
    friend.xdotool(&["key", "Return"]);
    maker.wait_for("1 of 2 ready");
    maker.xdotool(&["key", "Return"]);
    [maker, friend].iter().for_each(|desk| desk.wait_for("Warren, wave 1"));
}

#[test]
fn a_call_that_nothing_answers_can_be_cancelled_before_it_times_out() {
    let (silent, desk) = (UdpSocket::bind("127.0.0.1:0").unwrap(), Desk::open(&[]));
    silent.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    desk.dial(&silent.local_addr().unwrap().to_string());
    silent.recv_from(&mut [0; 2048]).unwrap();
    let called = Instant::now();
    desk.xdotool(&["key", "Escape"]);
    desk.wait_for("join a game");
    assert!(called.elapsed() < Duration::from_secs(4));

    desk.xdotool(&["key", "Return"]);
    desk.wait_for("not connected");
}
