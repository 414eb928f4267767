//! A game that a player hosts.

use gobsmack_protocol::{Board, Charter, Chatter, Difficulty, Mode, RoomName};
use gobsmack_server::Party;
use gobsmack_transport::{Address, Subnets};
use tokio::sync::watch;

use super::*;

const BOARD: Board = Board { mode: Mode::Siege, difficulty: Difficulty::Normal, party: 1 };

fn room(bits: u8) -> RoomName {
    RoomName::Private([bits; 16], Charter::default())
}

fn wishing(site: &Site, wish: Wish) -> Ticket {
    Ticket { wish, ..site.ticket() }
}

fn invited(site: &Site) -> Ticket {
    Ticket { address: Address { room: Some(room(7)), ..site.invite.clone() }, ..site.ticket() }
}

/// The host is playing, and the network holds the hosts below 128.
async fn party() -> (Site, impl Fn(bool)) {
    let (switch, neighbours) = watch::channel(Subnets::default());
    let mut site = site(Weather::default(), 0).await;
    let (key, profile) = (gobsmack_transport::ServerKey::generate(), site.ticket().profile);
    let host = profile.pass(key.fingerprint()).token;
    let party = Party { room: room(7), host, ready_check: false, neighbours };
    let setup = Setup { practice: Some(1), ..Setup::default() };
    let limits = Limits { idle_minutes: 1, ..Limits::DEFAULT };
    site.stop_server().await;
    site.run(1.0).await;
    site.start_server(Config { party: Some(party), limits, ..Config::new(setup) }, &key);
    assert_admitted_as(&mut site, |site| Ticket { profile, ..invited(site) }).await;
    let subnets = |open| ["192.0.2.1/25".parse().unwrap()].into_iter().filter(move |_| open);
    (site, move |open| drop(switch.send_replace(subnets(open).collect())))
}

async fn assert_admitted_as(site: &mut Site, ticket: impl FnOnce(&Site) -> Ticket) {
    let ticket = ticket(site);
    assert_admitted(site, ticket).await;
}

async fn assert_kept_out(site: &mut Site) {
    let guesses = [room(8), RoomName::Public(1)].map(Wish::Room);
    for wish in [Wish::Quick(None), Wish::New(Charter::default())].into_iter().chain(guesses) {
        let ticket = wishing(site, wish);
        assert_refused(site, ticket, Farewell::InviteOnly).await;
    }
    let ticket = site.ticket();
    for refusal in [ticket.rooms().await.err(), ticket.leaderboard(BOARD).await.err()] {
        assert_eq!(refusal.unwrap().to_string(), Farewell::InviteOnly.to_string());
    }
}

#[tokio::test(start_paused = true)]
async fn only_those_who_hold_the_invite_get_in_or_see_the_rooms_and_scores() {
    let (mut site, _) = party().await;
    move_to(&site, 2);
    assert_kept_out(&mut site).await;
    let friend = invited(&site);
    assert_admitted(&mut site, friend.clone()).await;
    assert!(friend.leaderboard(BOARD).await.is_ok());
    assert_eq!(session(&mut site, 1).roster().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn an_open_game_takes_neighbours_alone_into_its_one_room_until_it_is_closed() {
    let (mut site, open) = party().await;
    open(true);
    move_to(&site, 200);
    assert_kept_out(&mut site).await;

    move_to(&site, 2);
    let listed = site.ticket().rooms().await.unwrap().rooms.remove(0).name;
    assert!(!listed.is_private());
    assert_admitted_as(&mut site, |site| wishing(site, Wish::Room(listed))).await;
    let neighbour = wishing(&site, Wish::Quick(Some(Mode::Skyway)));
    assert_admitted(&mut site, neighbour.clone()).await;
    let maker = wishing(&site, Wish::New(Charter::default()));
    assert_refused(&mut site, maker, Farewell::TooManyRooms).await;
    let status = site.lobby().status().await.unwrap();
    assert_eq!((status.rooms, status.players), (1, 3));

    open(false);
    assert_kept_out(&mut site).await;
    // One who is already in can still come back after an outage.
    assert_admitted(&mut site, neighbour).await;
}

#[tokio::test(start_paused = true)]
async fn the_host_is_never_voted_out_or_dropped_as_idle() {
    let (mut site, _) = party().await;
    let host = session(&mut site, 0).roster()[0].badge;
    for guest in 1..=3 {
        move_to(&site, guest);
        let ticket = invited(&site);
        enter(&mut site, ticket).await;
    }
    assert_admitted_as(&mut site, invited).await;
    // Long enough for the guests to have a vote.
    site.run(185.0).await;
    assert_told(&site, 4, Farewell::Idle);
    for guest in 1..=3 {
        tell(&mut site, guest, ClientMessage::VoteOut(Some(host))).await;
    }
    assert!(site.visitors[0].is_playing());
    assert!(heard(&site, 1).contains(&Chatter::HostStays.to_string()));
}

#[tokio::test(start_paused = true)]
async fn guests_are_told_that_the_host_has_ended_the_game() {
    let (mut site, _) = party().await;
    assert_admitted_as(&mut site, invited).await;
    site.stop_server().await;
    site.run(1.0).await;
    assert_told(&site, 1, Farewell::HostLeft);
}
