//! Several players at one screen, and a player who has to watch.

use gobsmack_input::PadButton::{A, B, LeftStick, Start, Up, View, X};
use gobsmack_input::{Device, Event, Key, Source};
use gobsmack_protocol::{PlayerInfo, RoomName};
use gobsmack_screens::Route;
use gobsmack_transport::Address;

use crate::harness::{World, join, open, solo};

#[test]
fn pads_join_solo_in_place_of_bots_and_one_that_is_pulled_out_is_taken_over() {
    let game = open(solo("--practice 3 --bots 7"));
    game.wait_for("wave");
    game.press(&[Key::D]);
    for pad in 0..3 {
        game.plug(pad);
        game.tap(pad, &[Start]);
        game.wait_for(&format!("{} on the couch", pad + 2));
    }
    game.send(Event::Unplugged(Device::Pad(0)));
    game.wait_for("4 on the couch, paused");

    game.plug(3);
    // Start would bring in a pad that had not taken the place, and the game would stay paused.
    game.tap(3, &[X, Start]);
    game.wait_until(|| game.title().ends_with("4 on the couch"));
    game.send(Event::press(Device::Pad(3), Source::Pad(View), false));
    game.wait_for("scoreboard");
    game.send(Event::Release(Device::Pad(3), Source::Pad(View)));
    game.tap(1, &[Start, Up, Up, Up, A, B]);
    game.wait_until(|| game.title().ends_with("3 on the couch"));
}

#[test]
fn a_guest_joins_on_the_solo_screen_and_flies_a_plane_of_their_own() {
    let game = open(Route::Menu);
    game.plug(0);
    game.press(&[Key::RETURN, Key::DOWN, Key::RIGHT, Key::RIGHT, Key::UP]);
    game.wait_for("solo, 1 on the couch");
    for (button, count) in [(Start, 2), (B, 1), (Start, 2)] {
        game.tap(0, &[button]);
        game.wait_for(&format!("solo, {count} on the couch"));
    }
    game.press(&[Key::RETURN]);
    game.wait_for("Skyway, level 1, score 0, 2 on the couch");
    game.wait_until(|| {
        game.tap(0, &[A]);
        game.wait(2.0);
        game.title().contains("game over")
    });
}

#[test]
fn a_guest_joins_online_in_the_lobby_and_another_in_the_run() {
    let world = World::new();
    let room = RoomName::Private(Default::default(), Default::default());
    let game = world.open(join(&Address { room: Some(room), ..world.serve() }));
    game.wait_for("0 of 1 ready");
    game.press(&[Key::X]);
    game.plug(0);
    game.tap(0, &[Start]);
    game.wait_for("0 of 2 ready");
    game.press(&[Key::RETURN]);
    game.wait_for("wave 1, score 0, 2 on the couch");
    game.plug(1);
    game.tap(1, &[Start]);
    game.wait_for("3 on the couch");
}

#[test]
fn a_prompt_that_has_been_followed_is_not_given_again_on_a_new_connection() {
    let game = open(solo("--practice 0"));
    game.wait_until(|| game.shows("A and D to run"));
    game.press(&[Key::D]);
    game.plug(0);
    game.tap(0, &[Start]);
    game.wait_for("2 on the couch");
    game.wait(0.5);
    assert!(game.shows("Left stick to run") && !game.shows("A and D to run"));
}

#[test]
fn one_who_finds_the_room_full_watches_until_a_seat_is_free() {
    let world = World::new();
    let server = world.serve();
    let last = world.open(join(&server));
    last.wait_for("wave");
    // These are people as far as the server knows, since bots would give up a seat.
    let _others =
        [4, 3].map(|count| world.link(&server, PlayerInfo::named("Wren").times(count).collect()));
    last.wait(1.0);
    let spectator = world.open(join(&Address { room: Some(RoomName::Public(1)), ..server }));
    spectator.wait_for("watching");
    // By the mouse alone: the pause button, and then Quit.
    last.click(1247.0, 148.0);
    last.wait_for("paused");
    last.click_on("Quit");
    assert!(last.has_quit());
    spectator.wait_until(|| !spectator.title().contains("watching"));
    assert!(spectator.title().contains("wave"));
}

#[test]
fn one_players_chat_is_not_worked_by_anothers_pad() {
    let world = World::new();
    let server = world.serve();
    let game = world.open(join(&server));
    game.wait_for("wave 1");
    game.press(&[Key::X]);
    game.plug(0);
    game.tap(0, &[Start]);
    game.wait_for("2 on the couch");
    let friend = world.open(join(&server));
    friend.wait_for("wave 1");

    game.press(&[Key::T]);
    game.type_text("hold");
    game.tap(0, &[A, B, LeftStick]);
    game.wait(1.0);
    assert!(friend.shows("Help!") && !friend.shows("hold"));
    game.enter(" on");
    game.wait(1.0);
    assert!(friend.shows("Edda:") && friend.shows("hold on"));
}
