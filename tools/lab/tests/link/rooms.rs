//! Listing rooms, making them, and getting ready in them.

use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::{Charter, Difficulty, Gathering, MapName, Mode, RoomName};
use gobsmack_server::Atlas;
use gobsmack_transport::{Address, ServerKey};

use super::*;

fn hard(map: &str) -> Charter {
    Charter { mode: Mode::Siege, difficulty: Difficulty::Hard, map: Some(MapName::new(map)) }
}

fn making(site: &Site, charter: Charter) -> Ticket {
    Ticket { wish: Wish::New(charter), ..site.ticket() }
}

/// By way of the invite's text.
fn invited(site: &Site, room: RoomName) -> Ticket {
    let invite = Address { room: Some(room), ..site.invite.clone() }.to_string();
    Ticket { address: invite.parse().unwrap(), ..site.ticket() }
}

async fn gathering(people: usize) -> Site {
    let mut site = site(Weather::default(), 0).await;
    for index in 0..people {
        let ticket = if index == 0 {
            making(&site, hard("forge"))
        } else {
            invited(&site, RoomName::Public(1))
        };
        enter(&mut site, ticket).await;
    }
    site
}

#[tokio::test(start_paused = true)]
async fn the_list_shows_each_rooms_mode_wave_and_players() {
    let mut site = site(Weather::bad(), 2).await;
    let ticket = making(&site, hard("forge"));
    enter(&mut site, ticket).await;
    site.until(|site| site.visitors[0].game().status().wave == 2).await;
    let rooms = site.ticket().rooms().await.unwrap().rooms;
    let shown: Vec<_> = rooms
        .iter()
        .map(|room| (room.number, room.charter.mode, room.wave, room.players))
        .collect();
    assert_eq!(shown, [(1, Mode::Siege, Some(2), 2), (2, Mode::Siege, None, 1)]);
    assert_eq!(rooms[1].charter, hard("forge"));
}

#[tokio::test(start_paused = true)]
async fn a_made_room_waits_until_all_are_ready_and_then_plays_as_they_chose() {
    let mut site = gathering(2).await;
    let seat = session(&mut site, 1).welcome().seats[0];
    tell(
        &mut site,
        1,
        ClientMessage::Dress(seat, Entrant { kit: Kit::Ranger as u8, ..Entrant::named("Wren") }),
    )
    .await;
    site.run(60.0).await;
    assert_eq!(
        (session(&mut site, 0).gathering(), site.snapshots()),
        (Some(Gathering::Waiting), 0)
    );

    tell(&mut site, 0, ClientMessage::Ready(true)).await;
    let marks: Vec<_> = session(&mut site, 1).roster().iter().map(|player| player.ready).collect();
    assert_eq!(marks, [true, false]);
    tell(&mut site, 1, ClientMessage::Ready(true)).await;
    assert!(
        site.until(|site| site.visitors.iter().all(|visitor| visitor.is_playing())).await < 3.0
    );
    let game = site.visitors[0].game();
    assert_eq!(game.stage().difficulty, Difficulty::Hard);
    assert_eq!(game.status().player(seat).unwrap().build.kit, Kit::Ranger);
    assert_eq!(session(&mut site, 0).gathering(), None);
}

#[tokio::test(start_paused = true)]
async fn those_who_are_never_ready_hold_up_the_other_half_for_30_seconds() {
    let mut site = gathering(4).await;
    tell(&mut site, 0, ClientMessage::Ready(true)).await;
    assert_eq!(session(&mut site, 3).gathering(), Some(Gathering::Waiting));
    tell(&mut site, 1, ClientMessage::Ready(true)).await;
    assert!((29.0..30.0).contains(&site.until(|site| site.visitors[3].is_playing()).await));
}

#[tokio::test(start_paused = true)]
async fn quick_play_passes_by_a_room_that_is_not_ready() {
    let mut site = gathering(1).await;
    assert!(site.admit(site.ticket(), Driver::idle()).await.is_playing());
    assert_eq!(session(&mut site, 1).welcome().room, RoomName::Public(2));
}

#[tokio::test(start_paused = true)]
async fn a_private_room_is_reached_only_by_its_invite() {
    let mut site = site(Weather::default(), 0).await;
    let name = RoomName::Private([7; 16], hard("pass"));
    let ticket = invited(&site, name.clone());
    enter(&mut site, ticket).await;
    tell(&mut site, 0, ClientMessage::Ready(true)).await;
    site.until(|site| site.visitors[0].is_playing()).await;

    assert_eq!(site.ticket().rooms().await.unwrap().rooms, []);
    let by_number = invited(&site, RoomName::Public(1));
    assert_refused(&mut site, by_number, Farewell::NoSuchRoom).await;
    for ticket in [
        site.ticket(),
        invited(&site, RoomName::Private([8; 16], hard("pass"))),
        invited(&site, name),
    ] {
        enter(&mut site, ticket).await;
    }
    assert_eq!([0, 1, 2, 3].map(|index| session(&mut site, index).roster().len()), [2, 1, 1, 2]);
}

#[tokio::test(start_paused = true)]
async fn a_private_invite_outlives_an_empty_room_and_a_restart() {
    let mut site = site(Weather::default(), 0).await;
    let (key, name) = (ServerKey::generate(), RoomName::Private([7; 16], hard("pass")));
    for _ in 0..2 {
        site.stop_server().await;
        site.run(1.0).await;
        site.start_server(config(), &key);
        for _ in 0..2 {
            let ticket = invited(&site, name.clone());
            enter(&mut site, ticket).await;
            assert_eq!(session(&mut site, 0).welcome().charter, hard("pass"));
            site.visitors.clear();
            site.run(0.5).await;
            assert_eq!(site.lobby().status().await.unwrap().rooms, 0);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn the_maker_of_a_room_returns_to_it_after_an_outage() {
    let mut site = gathering(1).await;
    site.wires.set_weather(Weather { loss: 1.0, ..Weather::default() });
    site.run(20.0).await;
    site.wires.set_weather(Weather::default());
    site.run(6.0).await;
    assert_eq!(session(&mut site, 0).welcome().room, RoomName::Public(1));
    assert_eq!(
        site.lobby().status().await.map(|status| (status.rooms, status.players)),
        Ok((1, 1))
    );
}

#[tokio::test(start_paused = true)]
async fn a_client_that_joins_another_room_gives_up_its_place_in_the_first() {
    let mut site = site(Weather::default(), 1).await;
    let first = site.ticket();
    enter(&mut site, first.clone()).await;
    enter(&mut site, Ticket { wish: Wish::New(hard("pass")), ..first }).await;
    assert_told(&site, 1, Farewell::Replaced);
    assert_eq!(session(&mut site, 0).roster().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_hosts_own_maps_are_offered_and_played_and_a_bad_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let forge = &include_bytes!("../../../../assets/levels/siege/forge.tmx")[..];
    for (name, bytes) in [
        ("Zoë's Keep.TMX", forge),
        ("pass.tmx", forge),
        ("torn.tmx", &forge[..99]),
        ("notes.txt", b""),
    ] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let (atlas, skipped) = Atlas::read(folder.path());
    let skipped: Vec<_> = skipped.iter().map(|(path, _)| path.file_name().unwrap()).collect();
    assert_eq!(skipped, ["pass.tmx", "torn.tmx"]);

    let mut site = Site::open(Config { atlas, ..config() }, Weather::default());
    let offered = site.ticket().rooms().await.unwrap().maps;
    assert!(offered.contains(&(Mode::Siege, MapName::new("zoë-s-keep"))));
    for map in ["zoë-s-keep", "forge", "pass"] {
        let ticket = invited(&site, RoomName::Private([1; 16], hard(map)));
        enter(&mut site, ticket).await;
    }
    let [own, forge, pass] =
        [0, 1, 2].map(|index| session(&mut site, index).welcome().stage.clone());
    assert!(own == forge && own != pass);
    for map in ["torn", "vault", "../pass.tmx"] {
        let ticket = making(&site, hard(map));
        assert_refused(&mut site, ticket, Farewell::NoSuchMap).await;
    }
}

#[tokio::test(start_paused = true)]
async fn players_whose_room_has_gone_during_an_outage_are_told_and_put_in_no_other() {
    let mut site = site(Weather::default(), 0).await;
    let key = ServerKey::generate();
    site.stop_server().await;
    site.run(1.0).await;
    site.start_server(config(), &key);
    for ticket in [site.ticket(), making(&site, hard("forge"))] {
        enter(&mut site, ticket).await;
    }
    site.wires.set_weather(Weather { loss: 1.0, ..Weather::default() });
    site.stop_server().await;
    site.run(6.0).await;
    site.start_server(config(), &key);
    site.wires.set_weather(Weather::default());
    site.run(6.0).await;
    (0..2).for_each(|index| assert_told(&site, index, Farewell::NoSuchRoom));
}
