//! Getting in, or being told why not.

use gobsmack_gameplay::{Buttons, Controls};
use gobsmack_protocol::{PlayerInfo, VERSION};
use gobsmack_server_core::Server;
use gobsmack_storage::Profile;
use gobsmack_transport::{Address, Fingerprint, ServerKey, status};

use super::*;

fn to(testbed: &Testbed, address: &str) -> ConnectParams {
    ConnectParams { address: address.parse().unwrap(), ..testbed.connect_params() }
}

#[tokio::test(start_paused = true)]
async fn every_address_of_a_name_is_tried() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 0).await;
    assert!(testbed.join(to(&testbed, " LocalHost\n"), InputSource::idle()).await.is_playing());
}

#[tokio::test(start_paused = true)]
async fn a_server_on_ipv6_alone_is_reached_by_name_too() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 0).await;
    let port =
        testbed.network().listen("[::1]:7".parse().unwrap(), &ServerKey::generate()).unwrap();
    tokio::spawn(Server::new(config(), port).serve(std::future::pending()));
    assert!(testbed.join(to(&testbed, "localhost:7"), InputSource::idle()).await.is_playing());
}

#[test]
fn each_refusal_names_its_cause_and_what_to_do() {
    for (refusal, cause, advice) in [
        (LinkError::NoResponse("there".into()), "Nothing answered", "Check the address"),
        (LinkError::Closed(CloseReason::WrongPassword), "password is wrong", "Check it with"),
        (LinkError::Closed(CloseReason::ServerFull), "server is full", "Try again"),
        (LinkError::VersionMismatch(99), "version 99", "Update"),
        (LinkError::Closed(CloseReason::Banned), "are banned", "host can lift"),
    ] {
        let message = refusal.to_string();
        assert!(message.contains(cause) && message.contains(advice), "{message}");
    }
}

#[tokio::test(start_paused = true)]
async fn silence_and_an_unknown_name_each_have_their_message() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 0).await;
    let silent = to(&testbed, "127.0.0.1:9");
    let unknown = to(&testbed, "nowhere");
    let silence = refusal_message(&mut testbed, silent).await;
    assert!(silence.contains("Nothing answered at 127.0.0.1:9") && silence.contains("/udp"));
    assert!(
        refusal_message(&mut testbed, unknown).await.contains("No computer called \"nowhere\"")
    );
}

#[tokio::test(start_paused = true)]
async fn another_protocol_version_is_refused_with_both_numbers() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 0).await;
    let newer = testbed
        .network()
        .listen("127.0.0.1:7".parse().unwrap(), &ServerKey::generate())
        .unwrap()
        .endpoint;
    tokio::spawn(async move {
        let connection = newer.accept().await.unwrap().await.unwrap();
        let (mut send, _recv) = connection.accept_bi().await.unwrap();
        send.write_all(b"GOBSMACK\x63\0\0\0").await.unwrap();
        connection.closed().await;
    });
    let params = to(&testbed, "127.0.0.1:7");
    let message = refusal_message(&mut testbed, params).await;
    assert!(message.contains("version 99") && message.contains(&format!("version {VERSION}")));
}

#[tokio::test(start_paused = true)]
async fn a_key_that_is_not_the_invites_is_refused_before_anything_is_sent() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let address = Address { fingerprint: Some(Fingerprint([7; 16])), ..testbed.invite.clone() };
    let params = ConnectParams { address, ..testbed.connect_params() };
    assert!(refusal_message(&mut testbed, params).await.contains("not the expected 0707"));
    assert_eq!(status(&testbed.network(), &testbed.invite).await.unwrap().rooms, 0);
}

#[tokio::test(start_paused = true)]
async fn the_key_first_seen_is_remembered_until_the_player_trusts_another() {
    let folder = tempfile::tempdir().unwrap();
    let kept = |params| ConnectParams { profile: Profile::open(folder.path()).unwrap(), ..params };
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    assert!(testbed.join(kept(to(&testbed, "127.0.0.1")), InputSource::idle()).await.is_playing());
    testbed.stop_server().await;
    testbed.run(1.0).await;
    testbed.start_server(config(), &ServerKey::generate());

    let invited = kept(testbed.connect_params());
    for params in [kept(to(&testbed, "127.0.0.1")), invited.clone()] {
        assert!(
            refusal_message(&mut testbed, params).await.contains("Ask its host which key is right")
        );
    }
    invited.keyring.trust(&testbed.invite, testbed.invite.fingerprint.unwrap());
    assert_admitted(&mut testbed, invited).await;
    assert!(testbed.join(kept(to(&testbed, "127.0.0.1")), InputSource::idle()).await.is_playing());
}

#[tokio::test(start_paused = true)]
async fn the_ninth_player_gets_a_new_room_and_an_empty_room_closes() {
    let mut testbed = start_with_bots(LinkConditions::default(), 9).await;
    let counts = async |testbed: &Testbed| {
        let status = status(&testbed.network(), &testbed.invite).await.unwrap();
        (status.players, status.rooms)
    };
    assert_eq!(counts(&testbed).await, (9, 2));
    testbed.clients.pop();
    testbed.run(0.2).await;
    assert_eq!(counts(&testbed).await, (8, 1));
}

#[tokio::test(start_paused = true)]
async fn a_full_server_a_room_too_full_for_a_bot_and_a_closed_room_each_have_their_message() {
    let mut testbed = Testbed::start(
        config_with(Limits { max_players: 9, ..Limits::DEFAULT }),
        LinkConditions::bad(),
    );
    for _ in 0..8 {
        testbed.join(testbed.connect_params(), InputSource::idle()).await;
    }
    for (address, message) in
        [("127.0.0.1/1", "That room is full"), ("127.0.0.1/2", "That room has closed")]
    {
        let players = vec![PlayerInfo { bot: true, ..PlayerInfo::named("Bot") }];
        let params = ConnectParams { players, ..to(&testbed, address) };
        assert!(refusal_message(&mut testbed, params).await.contains(message));
    }
    assert!(testbed.join(testbed.connect_params(), InputSource::idle()).await.is_playing());
    let params = testbed.connect_params();
    assert!(refusal_message(&mut testbed, params).await.contains("The server is full"));
}

#[tokio::test(start_paused = true)]
async fn a_connection_can_own_four_seats_or_none() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 0).await;
    let couch = ConnectParams {
        players: PlayerInfo::named("Tam").times(4).collect(),
        ..testbed.connect_params()
    };
    testbed
        .join(couch, InputSource::Keys(Controls { buttons: Buttons::GUN, ..Controls::default() }))
        .await;
    testbed.connect(
        ConnectParams { players: Vec::new(), ..testbed.connect_params() },
        InputSource::idle(),
    );
    testbed.run(15.0).await;
    let [couch, spectator] = [0, 1].map(|index| testbed.clients[index].game());
    assert_eq!((couch.own().len(), couch.field().teammates.len()), (4, 0));
    assert_eq!((spectator.own().len(), spectator.field().teammates.len()), (0, 4));
    assert!(spectator.status().score() > 0);
}

#[tokio::test(start_paused = true)]
async fn players_are_told_when_the_server_stops() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 8).await;
    let start = Instant::now();
    testbed.stop_server().await;
    assert!(start.elapsed() < Duration::from_secs(2));
    testbed.run(0.2).await;
    for client in &testbed.clients {
        assert!(matches!(client.link.state(), gobsmack_net::LinkState::AwaitingRestart));
    }
}

#[test]
fn the_hosting_page_says_to_publish_the_port_as_udp() {
    assert!(include_str!("../../../../docs/hosts.md").contains("`/udp`"));
}
