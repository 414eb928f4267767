//! A game that a player hosts.

use gobsmack_protocol::{Board, ChatMessage, Difficulty, Mode, RoomName, RoomSettings, Season};
use gobsmack_server_core::HostedGame;
use gobsmack_transport::{Address, Subnets};
use tokio::sync::watch;

use super::*;

const BOARD: Board = Board {
    season: Season::CURRENT,
    mode: Mode::Siege,
    difficulty: Difficulty::Normal,
    challenge: gobsmack_protocol::Challenge::Threat(gobsmack_protocol::Threat::FIRST),
    party: 1,
};

fn room(bits: u8) -> RoomName {
    RoomName::Private([bits; 16], RoomSettings::default())
}

fn requesting(testbed: &Testbed, room_request: RoomRequest) -> ConnectParams {
    ConnectParams { room_request, ..testbed.connect_params() }
}

fn invited(testbed: &Testbed) -> ConnectParams {
    ConnectParams {
        address: Address { room: Some(room(7)), ..testbed.invite.clone() },
        ..testbed.connect_params()
    }
}

/// The host is playing, and the network holds the hosts below 128.
async fn hosted_game() -> (Testbed, impl Fn(bool)) {
    let (switch, neighbours) = watch::channel(Subnets::default());
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let key = gobsmack_transport::ServerKey::generate();
    let profile = testbed.connect_params().profile;
    let host = profile.credentials(key.fingerprint()).token;
    let hosted_game =
        HostedGame { room: room(7), host, ready_check: false, open_subnets: neighbours };
    let setup = Setup { practice: Some(1), ..Setup::default() };
    let limits = Limits { idle_minutes: 1, ..Limits::DEFAULT };
    testbed.stop_server().await;
    testbed.run(1.0).await;
    testbed.start_server(
        Config { hosted_game: Some(hosted_game), limits, ..Config::new(setup) },
        &key,
    );
    assert_admitted_as(&mut testbed, |testbed| ConnectParams { profile, ..invited(testbed) }).await;
    let subnets = |open| ["192.0.2.1/25".parse().unwrap()].into_iter().filter(move |_| open);
    (testbed, move |open| drop(switch.send_replace(subnets(open).collect())))
}

async fn assert_admitted_as(testbed: &mut Testbed, params: impl FnOnce(&Testbed) -> ConnectParams) {
    let params = params(testbed);
    assert_admitted(testbed, params).await;
}

async fn assert_kept_out(testbed: &mut Testbed) {
    let guesses = [room(8), RoomName::Public(1)].map(RoomRequest::Room);
    for room_request in [RoomRequest::Quick(None), RoomRequest::New(RoomSettings::default())]
        .into_iter()
        .chain(guesses)
    {
        let params = requesting(testbed, room_request);
        assert_refused(testbed, params, CloseReason::InviteOnly).await;
    }
    let params = testbed.connect_params();
    for refusal in [params.rooms().await.err(), params.leaderboard(BOARD).await.err()] {
        assert_eq!(refusal.unwrap().to_string(), CloseReason::InviteOnly.to_string());
    }
}

#[tokio::test(start_paused = true)]
async fn only_those_who_hold_the_invite_get_in_or_see_the_rooms_and_scores() {
    let (mut testbed, _) = hosted_game().await;
    connect_from(&testbed, 2);
    assert_kept_out(&mut testbed).await;
    let friend = invited(&testbed);
    assert_admitted(&mut testbed, friend.clone()).await;
    assert!(friend.leaderboard(BOARD).await.is_ok());
    assert_eq!(session(&mut testbed, 1).roster().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn an_open_game_takes_neighbours_alone_into_its_one_room_until_it_is_closed() {
    let (mut testbed, open) = hosted_game().await;
    open(true);
    connect_from(&testbed, 200);
    assert_kept_out(&mut testbed).await;

    connect_from(&testbed, 2);
    let listed = testbed.connect_params().rooms().await.unwrap().rooms.remove(0).name;
    assert!(!listed.is_private());
    assert_admitted_as(&mut testbed, |testbed| requesting(testbed, RoomRequest::Room(listed)))
        .await;
    let neighbour = requesting(&testbed, RoomRequest::Quick(Some(Mode::Skyway)));
    assert_admitted(&mut testbed, neighbour.clone()).await;
    let maker = requesting(&testbed, RoomRequest::New(RoomSettings::default()));
    assert_refused(&mut testbed, maker, CloseReason::TooManyRooms).await;
    let status = testbed.lobby().status().await.unwrap();
    assert_eq!((status.rooms, status.players), (1, 3));

    open(false);
    assert_kept_out(&mut testbed).await;
    // One who is already in can still come back after an outage.
    assert_admitted(&mut testbed, neighbour).await;
}

#[tokio::test(start_paused = true)]
async fn the_host_is_never_voted_out_or_dropped_as_idle() {
    let (mut testbed, _) = hosted_game().await;
    let host = session(&mut testbed, 0).roster()[0].client_id;
    for guest in 1..=3 {
        connect_from(&testbed, guest);
        let params = invited(&testbed);
        connect_and_wait(&mut testbed, params).await;
    }
    assert_admitted_as(&mut testbed, invited).await;
    // Long enough for the guests to have a vote.
    testbed.run(185.0).await;
    assert_closed(&testbed, 4, CloseReason::Idle);
    for guest in 1..=3 {
        send_message(&mut testbed, guest, ClientMessage::VoteOut(Some(host))).await;
    }
    assert!(testbed.clients[0].is_playing());
    assert!(chat_lines(&testbed, 1).contains(&ChatMessage::HostStays.to_string()));
}

#[tokio::test(start_paused = true)]
async fn guests_are_told_that_the_host_has_ended_the_game() {
    let (mut testbed, _) = hosted_game().await;
    assert_admitted_as(&mut testbed, invited).await;
    testbed.stop_server().await;
    testbed.run(1.0).await;
    assert_closed(&testbed, 1, CloseReason::HostLeft);
}
