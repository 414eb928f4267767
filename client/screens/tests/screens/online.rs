//! Getting into a server, and into one of its rooms.

use std::fs;

use gobsmack_input::PadButton::{A, B, Down};
use gobsmack_input::{Key, Modifiers};
use gobsmack_render::offscreen;
use gobsmack_screens::Route;
use gobsmack_transport::{Address, Fingerprint};

use crate::harness::{World, join, open};

#[test]
fn an_address_can_be_typed_or_pasted() {
    let world = World::new();
    let invite = world.serve();
    let first = world.open(Route::Menu);
    first.dial(&invite.authority());
    first.wait_for("0 public rooms");
    first.press(&[Key::RETURN]);
    first.wait_for("wave 1");

    let second = world.open(Route::Menu);
    let message = format!("Tam: come and play (<{invite}>)!\u{200b}\n");
    second.ui().clipboard.set_text(&message).unwrap();
    second.press(&[Key::DOWN, Key::RETURN]);
    second.press_with(Modifiers::CONTROL, Key::V);
    second.press(&[Key::RETURN]);
    second.wait_for("1 public room");
    second.press(&[Key::UP, Key::RETURN]);
    second.wait_for("wave 1");
}

#[test]
fn a_wrong_password_can_be_tried_again_and_the_right_one_is_asked_for_once() {
    let world = World::new();
    let game = world.open(Route::Menu);
    game.dial(&world.serve_behind("open sesame").authority());
    game.wait_for("password needed");
    game.enter("open barley");
    game.wait_for("password refused");
    game.enter("open sesame");
    game.wait_for("0 public rooms");
    game.press(&[Key::RETURN]);
    game.wait_for("wave 1");
    game.press(&[Key::ESCAPE, Key::UP, Key::UP, Key::RETURN]);
    game.wait_for("public room");
}

#[test]
fn a_password_is_never_shown_copied_or_cut() {
    let world = World::new();
    let game = world.open(join(&world.serve_behind("sesame")));
    game.ui().clipboard.set_text("before").unwrap();
    game.wait_for("password needed");
    game.type_text("sesame");
    assert!(game.shows("••••••") && !game.shows("sesame"));
    for key in [Key::A, Key::C, Key::INSERT, Key::X] {
        game.press_with(Modifiers::CONTROL, key);
    }
    game.press_with(Modifiers::SHIFT, Key::DELETE);
    game.press(&[Key::RETURN]);
    game.wait_for("wave 1");
    assert_eq!(game.ui().clipboard.text(), "before");
}

#[test]
fn a_changed_key_is_trusted_only_when_the_player_says_so() {
    let world = World::new();
    let server = world.serve();
    let game = world.open(Route::Menu);
    let file = game.home().join("known-servers.toml");
    let old = format!(
        "version = 1\n[servers]\n{:?} = \"{}\"\n",
        server.authority(),
        Fingerprint([7; 16])
    );
    fs::write(&file, &old).unwrap();
    game.dial(&server.authority());
    game.wait_for("the key has changed");
    game.press(&[Key::RETURN]);
    game.wait_for("join a game");
    assert_eq!(fs::read_to_string(&file).unwrap(), old);

    game.press(&[Key::RETURN]);
    game.wait_for("the key has changed");
    game.press(&[Key::RIGHT, Key::RETURN]);
    game.wait_for("0 public rooms");
    let known = fs::read_to_string(&file).unwrap();
    assert!(known.contains(&server.fingerprint.unwrap().to_string()), "{known}");
}

#[test]
fn a_room_that_is_made_takes_a_friend_by_its_invite_and_plays_once_both_are_ready() {
    let world = World::new();
    let server = world.serve();
    let maker = world.open(Route::Menu);
    maker.dial(&server.authority());
    maker.wait_for("0 public rooms");
    maker.press(&[Key::LEFT, Key::RETURN, Key::DOWN, Key::LEFT, Key::UP, Key::RETURN]);
    maker.wait_for("Warren lobby, 0 of 1 ready");
    maker.press(&[Key::DOWN, Key::DOWN, Key::DOWN, Key::RETURN, Key::UP, Key::UP, Key::UP]);
    let invite: Address = maker.ui().clipboard.text().parse().unwrap();
    assert!(invite.room.as_ref().unwrap().is_private());
    assert_eq!(Address { room: None, ..invite.clone() }, server);

    let friend = world.open(join(&invite));
    friend.wait_for("0 of 2 ready");
    friend.press(&[Key::RETURN]);
    maker.wait_for("1 of 2 ready");
    maker.press(&[Key::RETURN]);
    [maker, friend].iter().for_each(|game| game.wait_for("Warren, wave 1"));
}

#[test]
fn a_player_can_be_muted_from_the_pause_menu() {
    let world = World::new();
    let server = world.serve();
    let [listener, talker] = [(); 2].map(|()| world.open(join(&server)));
    [&listener, &talker].iter().for_each(|game| game.wait_for("wave 1"));
    talker.press(&[Key::T]);
    talker.enter("over here");
    listener.wait_until(|| listener.shows("over here"));
    listener.press(&[Key::ESCAPE, Key::DOWN, Key::DOWN, Key::DOWN, Key::RETURN]);
    listener.wait_for("players");
    listener.press(&[Key::RETURN, Key::ESCAPE, Key::ESCAPE]);
    assert!(listener.shows("WAVE 1") && !listener.shows("over here"));
}

#[test]
fn a_call_that_nothing_answers_can_be_cancelled_before_it_times_out() {
    let game = open(Route::Menu);
    game.dial("127.0.0.1:4000");
    game.wait(1.0);
    assert!(game.shows("Connecting…"));
    game.press(&[Key::ESCAPE]);
    assert!(game.title().contains("join a game"));

    game.press(&[Key::RETURN]);
    game.wait_for("not connected");
}

#[test]
fn favourites_and_recent_servers_outlive_a_relaunch_and_no_password_does() {
    let world = World::new();
    let server = world.serve_behind("sesame");
    let book = |home: &std::path::Path| fs::read_to_string(home.join("servers.toml")).unwrap();
    let relaunch = |home, title| {
        let game = world.open_with(Route::Join, home, offscreen::painter());
        game.wait_for(title);
        game
    };
    let first = world.open(join(&server));
    first.wait_for("password needed");
    first.enter("sesame");
    first.wait_for("wave 1");
    let home = first.close();
    assert!(
        book(home.path()).contains(&server.authority()) && !book(home.path()).contains("sesame")
    );

    let second = relaunch(home, "1 server, 1 answering, 0 starred");
    second.press(&[Key::DOWN, Key::RIGHT, Key::RETURN, Key::RIGHT, Key::RETURN]);
    let home = second.close();
    assert!(book(home.path()).contains("[[favourites]]"));
    assert!(!book(home.path()).contains("[[recent]]"));

    let third = relaunch(home, "1 server, 1 answering, 1 starred");
    third.press(&[Key::DOWN, Key::RETURN]);
    third.wait_for("password needed");
    third.press(&[Key::ESCAPE, Key::DOWN, Key::RIGHT, Key::RETURN]);
    third.wait_for("0 servers");
}

#[test]
fn a_pad_can_put_the_keyboard_away_and_reach_the_list() {
    let world = World::new();
    let game = world.open(join(&world.serve()));
    game.wait_for("wave 1");
    game.press(&[Key::ESCAPE, Key::UP, Key::UP, Key::RETURN]);
    game.wait_for("public room");
    game.plug(0);
    game.tap(0, &[B]);
    game.wait_for("1 server, 1 answering");
    // It types over the address, so only the list can lead back to the server.
    game.tap(0, &[A, A, B, Down, A]);
    game.wait_for("public room");
}

#[test]
fn a_link_that_comes_while_the_game_runs_is_asked_about_and_ends_no_run() {
    let world = World::new();
    let server = world.serve();
    let game = world.open(Route::Menu);
    game.open_link(&server.to_string());
    game.wait(0.5);
    game.click_on("Join");
    game.wait_for("wave 1");
    game.open_link(&server.to_string());
    assert!(game.title_has("wave 1") && game.shows("Leave this game first"));
}
