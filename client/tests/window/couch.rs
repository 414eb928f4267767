//! Several players at one window, and a player who has to watch.

use gobsmack_net::{ConnectParams, Link};
use gobsmack_protocol::{PlayerInfo, RoomName};
use gobsmack_transport::{Address, Network, status};
use sdl2::controller::Button::{A, B, Back, DPadUp, LeftStick, Start, X};

use crate::desk::{Desk, eventually, serve};

#[test]
fn pads_join_solo_in_place_of_bots_and_one_that_is_pulled_out_is_taken_over() {
    let desk = Desk::with_pads(&["solo", "--practice", "3", "--bots", "7"]);
    desk.wait_for("wave");
    desk.xdotool(&["key", "d"]);
    for pad in 0..3 {
        desk.pad("plug");
        desk.tap(pad, &[Start]);
        desk.wait_for(&format!("{} on the couch", pad + 2));
    }
    desk.pad("unplug 0");
    desk.wait_for("4 on the couch, paused");

    desk.pad("plug");
    desk.tap(3, &[X]);
    // Start would bring in a pad that had not taken the place, and the game would stay paused.
    desk.tap(3, &[Start]);
    eventually(|| desk.title().ends_with("4 on the couch"));
    desk.pad(&format!("button 3 {} 1", Back as i32));
    desk.wait_for("scoreboard");
    desk.pad(&format!("button 3 {} 0", Back as i32));
    desk.tap(1, &[Start, DPadUp, DPadUp, DPadUp, A, B]);
    eventually(|| desk.title().ends_with("3 on the couch"));
}

#[test]
fn a_guest_joins_on_the_solo_screen_and_flies_a_plane_of_their_own() {
    let desk = Desk::with_pads(&[]);
    desk.pad("plug");
    desk.xdotool(&["key", "Return", "Down", "Right", "Up"]);
    desk.wait_for("solo, 1 on the couch");
    for (button, count) in [(Start, 2), (B, 1), (Start, 2)] {
        desk.tap(0, &[button]);
        desk.wait_for(&format!("solo, {count} on the couch"));
    }
    desk.xdotool(&["key", "Return"]);
    desk.wait_for("Skyway, level 1, score 0, 2 on the couch");
    eventually(|| {
        desk.tap(0, &[A]);
        std::thread::sleep(std::time::Duration::from_secs(2));
        desk.title().contains("game over")
    });
}

#[test]
fn a_guest_joins_online_in_the_lobby_and_another_in_the_run() {
    let room = RoomName::Private(Default::default(), Default::default());
    let desk = Desk::with_pads(&["join", &Address { room: Some(room), ..serve() }.to_string()]);
    desk.wait_for("0 of 1 ready");
    desk.xdotool(&["key", "x"]);
    desk.pad("plug");
    desk.tap(0, &[Start]);
    desk.wait_for("0 of 2 ready");
    desk.xdotool(&["key", "Return"]);
    desk.wait_for("wave 1, score 0, 2 on the couch");
    desk.pad("plug");
    desk.tap(1, &[Start]);
    desk.wait_for("3 on the couch");
}

#[test]
fn one_who_finds_the_room_full_watches_until_a_seat_is_free() {
    let server = serve();
    let last = Desk::open(&["join", &server.to_string()]);
    last.wait_for("wave");
    // These are people as far as the server knows, since bots would give up a seat.
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let _others = [4, 3].map(|count| {
        let players = PlayerInfo::named("Wren").times(count).collect();
        runtime.block_on(async {
            Link::open(ConnectParams {
                players,
                ..ConnectParams::new(Network::Udp, server.clone())
            })
        })
    });
    eventually(|| runtime.block_on(status(&Network::Udp, &server)).unwrap().players == 8);
    let room = Address { room: Some(RoomName::Public(1)), ..server }.to_string();
    let spectator = Desk::open(&["join", &room]);
    spectator.wait_for("watching");
    // By the mouse alone: the pause button, and then Quit.
    last.xdotool(&["mousemove", "984", "34", "click", "1"]);
    last.wait_for("paused");
    last.xdotool(&["mousemove", "640", "660", "click", "1"]);
    eventually(|| spectator.title().contains("wave") && !spectator.title().contains("watching"));
}

#[test]
fn one_players_chat_is_not_worked_by_anothers_pad() {
    let invite = serve();
    let desk = Desk::with_pads(&["join", &invite.to_string(), "--name", "Edda"]);
    desk.wait_for("wave 1");
    desk.xdotool(&["key", "x"]);
    desk.pad("plug");
    desk.tap(0, &[Start]);
    desk.wait_for("2 on the couch");
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let mut spectator =
        runtime.block_on(async { Link::open(ConnectParams::new(Network::Udp, invite)) });
    eventually(|| spectator.receive(Default::default()));

    desk.xdotool(&["key", "t", "sleep", "1", "type", "hold"]);
    desk.tap(0, &[A, B, LeftStick]);
    let mut heard = || {
        spectator.receive(Default::default());
        spectator.chat.lines().map(|(_, line)| line.to_string()).collect::<Vec<_>>()
    };
    eventually(|| !heard().is_empty());
    desk.enter(" on");
    eventually(|| heard().len() == 2);
    assert!(heard()[0].ends_with(": Help!") && heard()[1] == "Edda: hold on", "{:?}", heard());
}
