//! Getting in, or being told why not.

use gobsmack_core::Profile;
use gobsmack_gameplay::{Buttons, Controls};
use gobsmack_protocol::{Entrant, VERSION};
use gobsmack_server::Server;
use gobsmack_transport::{Address, Fingerprint, ServerKey, status};

use super::*;

fn to(site: &Site, address: &str) -> Ticket {
    Ticket { address: address.parse().unwrap(), ..site.ticket() }
}

#[tokio::test(start_paused = true)]
async fn every_address_of_a_name_is_tried() {
    let mut site = site(Weather::bad(), 0).await;
    assert!(site.admit(to(&site, " LocalHost\n"), Driver::idle()).await.is_playing());
}

#[tokio::test(start_paused = true)]
async fn a_server_on_ipv6_alone_is_reached_by_name_too() {
    let mut site = site(Weather::bad(), 0).await;
    let port = site.network().listen("[::1]:7".parse().unwrap(), &ServerKey::generate()).unwrap();
    tokio::spawn(Server::new(config(), port).serve(std::future::pending()));
    assert!(site.admit(to(&site, "localhost:7"), Driver::idle()).await.is_playing());
}

#[test]
fn each_refusal_names_its_cause_and_what_to_do() {
    for (refusal, cause, advice) in [
        (LinkError::Silence("there".into()), "Nothing answered", "Check the address"),
        (LinkError::Closed(Farewell::WrongPassword), "password is wrong", "Check it with"),
        (LinkError::Closed(Farewell::ServerFull), "server is full", "Try again"),
        (LinkError::OtherVersion(99), "version 99", "Update"),
        (LinkError::Closed(Farewell::Banned), "are banned", "host can lift"),
    ] {
        let message = refusal.to_string();
        assert!(message.contains(cause) && message.contains(advice), "{message}");
    }
}

#[tokio::test(start_paused = true)]
async fn silence_and_an_unknown_name_each_have_their_message() {
    let mut site = site(Weather::bad(), 0).await;
    let (silent, unknown) = (to(&site, "127.0.0.1:9"), to(&site, "nowhere"));
    let silence = refusal(&mut site, silent).await;
    assert!(silence.contains("Nothing answered at 127.0.0.1:9") && silence.contains("/udp"));
    assert!(refusal(&mut site, unknown).await.contains("No computer called \"nowhere\""));
}

#[tokio::test(start_paused = true)]
async fn another_protocol_version_is_refused_with_both_numbers() {
    let mut site = site(Weather::bad(), 0).await;
    let newer = site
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
    let ticket = to(&site, "127.0.0.1:7");
    let message = refusal(&mut site, ticket).await;
    assert!(message.contains("version 99") && message.contains(&format!("version {VERSION}")));
}

#[tokio::test(start_paused = true)]
async fn a_key_that_is_not_the_invites_is_refused_before_anything_is_sent() {
    let mut site = site(Weather::default(), 0).await;
    let address = Address { fingerprint: Some(Fingerprint([7; 16])), ..site.invite.clone() };
    let ticket = Ticket { address, ..site.ticket() };
    assert!(refusal(&mut site, ticket).await.contains("not the expected 0707"));
    assert_eq!(status(&site.network(), &site.invite).await.unwrap().rooms, 0);
}

#[tokio::test(start_paused = true)]
async fn the_key_first_seen_is_remembered_until_the_player_trusts_another() {
    let folder = tempfile::tempdir().unwrap();
    let kept = |ticket| Ticket { profile: Profile::open(folder.path()).unwrap(), ..ticket };
    let mut site = site(Weather::default(), 0).await;
    assert!(site.admit(kept(to(&site, "127.0.0.1")), Driver::idle()).await.is_playing());
    site.stop_server().await;
    site.run(1.0).await;
    site.start_server(config(), &ServerKey::generate());

    let invited = kept(site.ticket());
    for ticket in [kept(to(&site, "127.0.0.1")), invited.clone()] {
        assert!(refusal(&mut site, ticket).await.contains("Ask its host which key is right"));
    }
    invited.keyring.trust(&site.invite, site.invite.fingerprint.unwrap());
    assert_admitted(&mut site, invited).await;
    assert!(site.admit(kept(to(&site, "127.0.0.1")), Driver::idle()).await.is_playing());
}

#[tokio::test(start_paused = true)]
async fn the_ninth_player_gets_a_new_room_and_an_empty_room_closes() {
    let mut site = site(Weather::default(), 9).await;
    let counts = async |site: &Site| {
        let status = status(&site.network(), &site.invite).await.unwrap();
        (status.players, status.rooms)
    };
    assert_eq!(counts(&site).await, (9, 2));
    site.visitors.pop();
    site.run(0.2).await;
    assert_eq!(counts(&site).await, (8, 1));
}

#[tokio::test(start_paused = true)]
async fn a_full_server_a_room_too_full_for_a_bot_and_a_closed_room_each_have_their_message() {
    let mut site =
        Site::open(limited(Limits { max_players: 9, ..Limits::DEFAULT }), Weather::bad());
    for _ in 0..8 {
        site.admit(site.ticket(), Driver::idle()).await;
    }
    for (address, message) in
        [("127.0.0.1/1", "That room is full"), ("127.0.0.1/2", "That room has closed")]
    {
        let players = vec![Entrant { bot: true, ..Entrant::named("Bot") }];
        let ticket = Ticket { players, ..to(&site, address) };
        assert!(refusal(&mut site, ticket).await.contains(message));
    }
    assert!(site.admit(site.ticket(), Driver::idle()).await.is_playing());
    let ticket = site.ticket();
    assert!(refusal(&mut site, ticket).await.contains("The server is full"));
}

#[tokio::test(start_paused = true)]
async fn a_connection_can_own_four_seats_or_none() {
    let mut site = site(Weather::bad(), 0).await;
    let couch = Ticket { players: Entrant::named("Tam").times(4).collect(), ..site.ticket() };
    site.admit(couch, Driver::Keys(Controls { buttons: Buttons::GUN, ..Controls::default() }))
        .await;
    site.send(Ticket { players: Vec::new(), ..site.ticket() }, Driver::idle());
    site.run(15.0).await;
    let [couch, watcher] = [0, 1].map(|index| site.visitors[index].game());
    assert_eq!((couch.own().len(), couch.field().teammates.len()), (4, 0));
    assert_eq!((watcher.own().len(), watcher.field().teammates.len()), (0, 4));
    assert!(watcher.status().score() > 0);
}

#[tokio::test(start_paused = true)]
async fn players_are_told_when_the_server_stops() {
    let mut site = site(Weather::bad(), 8).await;
    let start = Instant::now();
    site.stop_server().await;
    assert!(start.elapsed() < Duration::from_secs(2));
    site.run(0.2).await;
    for visitor in &site.visitors {
        assert_eq!(visitor.ending().as_deref(), Some("The server is shutting down."));
    }
}

#[test]
fn the_hosting_page_says_to_publish_the_port_as_udp() {
    assert!(include_str!("../../../../docs/hosting.md").contains("`/udp`"));
}
