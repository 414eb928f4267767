//! Hosting a game.

use std::rc::Rc;

use gobsmack_input::Key;
use gobsmack_render::offscreen;
use gobsmack_screens::Route;
use gobsmack_storage::{AddressBook, HostPort};

use crate::harness::{Game, World, join};

const WARNING: &str = "end the game for everyone?";

fn host_and_guest() -> (Game, Game) {
    let world = World::new();
    invite_guest(&world, world.open(Route::MakeOwnRoom))
}

fn invite_guest(world: &Rc<World>, host: Game) -> (Game, Game) {
    host.wait(0.5);
    host.click_on("Siege");
    host.click_on("Host it");
    host.wait_for("hosting on port");
    assert!(host.shows("Invite your friends"));
    host.press(&[Key::RETURN, Key::ESCAPE]);
    let invite = host.ui().clipboard.text().parse().unwrap();
    let guest = world.open(join(&invite));
    for game in [&guest, &host] {
        game.wait_for("of 2 ready");
        game.press(&[Key::RETURN]);
    }
    [&host, &guest].iter().for_each(|game| game.wait_for("Siege, wave 1"));
    (host, guest)
}

#[test]
fn a_host_is_warned_before_leaving_a_guest_and_staying_is_selected() {
    let (host, guest) = host_and_guest();
    // Quit, and then Leave.
    for keys in [&[Key::ESCAPE, Key::UP, Key::RETURN][..], &[Key::UP, Key::RETURN]] {
        host.press(keys);
        host.wait_for(WARNING);
        host.press(&[Key::RETURN]);
        host.wait_for("Siege, wave 1");
    }
    host.press(&[Key::RETURN, Key::RIGHT, Key::RETURN]);
    guest.wait_for("the host has left");
    assert_eq!(host.title(), "Gobsmack");
    guest.open_link("gobsmack://127.0.0.1:9");
    guest.wait(0.5);
    assert!(guest.shows("Join this game?"));
}

#[test]
fn a_guests_window_closes_at_once_and_a_hosts_asks_first() {
    let (host, guest) = host_and_guest();
    host.request_close();
    assert!(host.title().contains(WARNING) && !host.has_quit());
    guest.request_close();
    assert!(guest.has_quit());
}

#[test]
fn a_party_returns_to_its_lobby_where_the_host_changes_the_mode_and_brings_bots() {
    let (host, guest) = host_and_guest();
    [&host, &guest].iter().for_each(|game| game.wait_for("game over"));
    guest.wait(2.0);
    guest.press(&[Key::R]);
    guest.wait_for("Siege lobby, 0 of 2 ready");
    assert!(!guest.shows("Change game"));
    guest.wait(40.0);
    assert!(host.title_has("game over") && host.shows("gathering in the lobby"));

    host.press(&[Key::R]);
    host.wait_for("Siege lobby");
    host.wait(0.5);
    host.click_on("Change game");
    host.wait(0.5);
    host.click_on("Warren");
    host.press(&[Key::DOWN, Key::DOWN, Key::DOWN, Key::RIGHT, Key::RIGHT]);
    host.click_on("Play this");
    guest.wait_for("Warren lobby, 2 of 4 ready");
    [&host, &guest].iter().for_each(|game| game.press(&[Key::R]));
    [&host, &guest].iter().for_each(|game| game.wait_for("Warren, wave 2"));
}

#[test]
fn where_the_router_does_not_help_one_press_moves_the_party_to_a_favourite_that_answers() {
    let world = World::new();
    let (server, home) = (world.serve(), tempfile::tempdir().unwrap());
    let mut book = AddressBook::default();
    for address in ["127.0.0.1:9".parse().unwrap(), world.serve_behind("sesame"), server.clone()] {
        book.toggle_favourite(&HostPort::of(&address)).unwrap();
    }
    book.save(&AddressBook::default(), home.path()).unwrap();
    let host = world.open_with(Route::MakeOwnRoom, home, offscreen::painter());
    let (host, guest) = invite_guest(&world, host);
    host.press(&[Key::ESCAPE]);
    for button in ["Hosting", "Friends elsewhere", "Ask the router", "Move the party"] {
        host.wait(1.0);
        host.click_on(button);
    }
    [&host, &guest].iter().for_each(|game| game.wait_for("Siege lobby, 0 of 2 ready"));
    assert!(guest.shows(&format!("moved the party to {}", server.authority())));
    host.wait(5.0);
    assert!(guest.title_has("0 of 2 ready") && host.shows("Change game"));
    world.open(Route::Rooms(server)).wait_for("0 public rooms");
}
