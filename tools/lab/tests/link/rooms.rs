//! Listing rooms, making them, and getting ready in them.

use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::{Difficulty, MapName, Mode, ReadyCheckState, RoomName, RoomSettings};
use gobsmack_server_core::MapCatalog;
use gobsmack_transport::{Address, ServerKey};

use super::*;

fn hard(map: &str) -> RoomSettings {
    RoomSettings {
        mode: Mode::Siege,
        difficulty: Difficulty::Hard,
        map: Some(MapName::new(map)),
        ..RoomSettings::default()
    }
}

fn new_room(testbed: &Testbed, room_settings: RoomSettings) -> ConnectParams {
    ConnectParams { room_request: RoomRequest::New(room_settings), ..testbed.connect_params() }
}

/// By way of the invite's text.
fn invited(testbed: &Testbed, room: RoomName) -> ConnectParams {
    let invite = Address { room: Some(room), ..testbed.invite.clone() }.to_string();
    ConnectParams { address: invite.parse().unwrap(), ..testbed.connect_params() }
}

async fn in_ready_check(people: usize) -> Testbed {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    for index in 0..people {
        let params = if index == 0 {
            new_room(&testbed, hard("forge"))
        } else {
            invited(&testbed, RoomName::Public(1))
        };
        connect_and_wait(&mut testbed, params).await;
    }
    testbed
}

#[tokio::test(start_paused = true)]
async fn the_list_shows_each_rooms_mode_wave_and_players() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 2).await;
    let params = new_room(&testbed, hard("forge"));
    connect_and_wait(&mut testbed, params).await;
    testbed.until(|testbed| testbed.clients[0].game().status().wave == 2).await;
    let rooms = testbed.connect_params().rooms().await.unwrap().rooms;
    let shown: Vec<_> = rooms
        .iter()
        .map(|room| (room.number, room.room_settings.mode, room.wave, room.players))
        .collect();
    assert_eq!(shown, [(1, Mode::Siege, Some(2), 2), (2, Mode::Siege, None, 1)]);
    assert_eq!(rooms[1].room_settings, hard("forge"));
}

#[tokio::test(start_paused = true)]
async fn a_made_room_waits_until_all_are_ready_and_then_plays_as_they_chose() {
    let mut testbed = in_ready_check(2).await;
    let seat = session(&mut testbed, 1).welcome().seats[0];
    send_message(
        &mut testbed,
        1,
        ClientMessage::SetPlayerInfo(
            seat,
            PlayerInfo { kit: Kit::Ranger as u8, ..PlayerInfo::named("Wren") },
        ),
    )
    .await;
    testbed.run(60.0).await;
    assert_eq!(
        (session(&mut testbed, 0).ready_check(), testbed.snapshots()),
        (Some(ReadyCheckState::Waiting), 0)
    );

    send_message(&mut testbed, 0, ClientMessage::Ready(true)).await;
    let marks: Vec<_> =
        session(&mut testbed, 1).roster().iter().map(|player| player.ready).collect();
    assert_eq!(marks, [true, false]);
    send_message(&mut testbed, 1, ClientMessage::Ready(true)).await;
    assert!(
        testbed.until(|testbed| testbed.clients.iter().all(|client| client.is_playing())).await
            < 3.0
    );
    let game = testbed.clients[0].game();
    assert_eq!(game.stage().difficulty, Difficulty::Hard);
    assert_eq!(game.status().player(seat).unwrap().build.kit, Kit::Ranger);
    assert_eq!(session(&mut testbed, 0).ready_check(), None);
}

#[tokio::test(start_paused = true)]
async fn those_who_are_never_ready_hold_up_the_other_half_for_30_seconds() {
    let mut testbed = in_ready_check(4).await;
    send_message(&mut testbed, 0, ClientMessage::Ready(true)).await;
    let countdown = ReadyCheckState::Starting { seconds: 90 };
    assert_eq!(session(&mut testbed, 3).ready_check(), Some(countdown));
    send_message(&mut testbed, 1, ClientMessage::Ready(true)).await;
    assert!((29.0..30.0).contains(&testbed.until(|testbed| testbed.clients[3].is_playing()).await));
}

#[tokio::test(start_paused = true)]
async fn most_who_are_never_ready_hold_up_one_who_is_for_90_seconds() {
    let mut testbed = in_ready_check(3).await;
    send_message(&mut testbed, 0, ClientMessage::Ready(true)).await;
    assert!((89.0..90.0).contains(&testbed.until(|testbed| testbed.clients[0].is_playing()).await));
}

#[tokio::test(start_paused = true)]
async fn a_lobby_does_not_wait_for_one_who_is_cut_off() {
    let mut testbed = in_ready_check(1).await;
    connect_from(&testbed, 2);
    let params = invited(&testbed, RoomName::Public(1));
    connect_and_wait(&mut testbed, params).await;
    testbed.memory.blackhole(Some([192, 0, 2, 2].into()));
    testbed.run(40.0).await;
    assert_eq!(session(&mut testbed, 0).roster().len(), 2);
    send_message(&mut testbed, 0, ClientMessage::Ready(true)).await;
    assert!(testbed.until(|testbed| testbed.clients[0].is_playing()).await < 3.0);
}

#[tokio::test(start_paused = true)]
async fn a_lobby_whose_people_are_all_cut_off_does_not_start_without_them() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    connect_from(&testbed, 2);
    let params = new_room(&testbed, hard("forge"));
    connect_and_wait(&mut testbed, params).await;
    testbed.memory.blackhole(Some([192, 0, 2, 2].into()));
    testbed.run(40.0).await;
    connect_from(&testbed, 3);
    assert_eq!(testbed.connect_params().rooms().await.unwrap().rooms[0].wave, None);
}

#[tokio::test(start_paused = true)]
async fn quick_play_passes_by_a_room_that_is_not_ready() {
    let mut testbed = in_ready_check(1).await;
    assert!(testbed.join(testbed.connect_params(), InputSource::idle()).await.is_playing());
    assert_eq!(session(&mut testbed, 1).welcome().room, RoomName::Public(2));
}

#[tokio::test(start_paused = true)]
async fn a_rooms_maker_sets_its_threat_and_quick_play_keeps_to_the_servers() {
    for (challenge, is_joined) in
        [("threat-1", true), ("threat-5", false), ("daily-2027-01-31", false)]
    {
        let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
        let challenge = challenge.parse().unwrap();
        let settings =
            RoomSettings { mode: Mode::Expedition, challenge, ..RoomSettings::default() };
        let mut links = Vec::new();
        let quick =
            ConnectParams { room_request: RoomRequest::Quick(None), ..testbed.connect_params() };
        for params in [new_room(&testbed, settings.clone()), quick] {
            let link = links.push_mut(gobsmack_net::Link::open(params));
            for second in 1..8 {
                testbed.run(1.0).await;
                link.receive(std::time::Duration::from_secs(second));
                link.session().unwrap().send(ClientMessage::Ready(true));
                link.send();
            }
        }
        let [made, found] = [0, 1].map(|index| links[index].session().unwrap().welcome().clone());
        assert_eq!((made.room_settings, made.room == found.room), (settings, is_joined));
    }
}

#[tokio::test(start_paused = true)]
async fn a_private_room_is_reached_only_by_its_invite() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let name = RoomName::Private([7; 16], hard("pass"));
    let params = invited(&testbed, name.clone());
    connect_and_wait(&mut testbed, params).await;
    send_message(&mut testbed, 0, ClientMessage::Ready(true)).await;
    testbed.until(|testbed| testbed.clients[0].is_playing()).await;

    assert_eq!(testbed.connect_params().rooms().await.unwrap().rooms, []);
    let by_number = invited(&testbed, RoomName::Public(1));
    assert_refused(&mut testbed, by_number, CloseReason::NoSuchRoom).await;
    for params in [
        testbed.connect_params(),
        invited(&testbed, RoomName::Private([8; 16], hard("pass"))),
        invited(&testbed, name),
    ] {
        connect_and_wait(&mut testbed, params).await;
    }
    assert_eq!([0, 1, 2, 3].map(|index| session(&mut testbed, index).roster().len()), [2, 1, 1, 2]);
}

#[tokio::test(start_paused = true)]
async fn a_private_invite_outlives_an_empty_room_and_a_restart() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let key = ServerKey::generate();
    let name = RoomName::Private([7; 16], hard("pass"));
    for _ in 0..2 {
        testbed.stop_server().await;
        testbed.run(1.0).await;
        testbed.start_server(config(), &key);
        for _ in 0..2 {
            let params = invited(&testbed, name.clone());
            connect_and_wait(&mut testbed, params).await;
            assert_eq!(session(&mut testbed, 0).welcome().room_settings, hard("pass"));
            testbed.clients.clear();
            testbed.run(0.5).await;
            assert_eq!(testbed.lobby().status().await.unwrap().rooms, 0);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn the_maker_of_a_room_returns_to_it_after_an_outage() {
    let mut testbed = in_ready_check(1).await;
    testbed.memory.set_conditions(LinkConditions { loss: 1.0, ..LinkConditions::default() });
    testbed.run(20.0).await;
    testbed.memory.set_conditions(LinkConditions::default());
    testbed.run(6.0).await;
    assert_eq!(session(&mut testbed, 0).welcome().room, RoomName::Public(1));
    assert_eq!(
        testbed.lobby().status().await.map(|status| (status.rooms, status.players)),
        Ok((1, 1))
    );
}

#[tokio::test(start_paused = true)]
async fn a_client_that_joins_another_room_gives_up_its_place_in_the_first() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    let first = testbed.connect_params();
    connect_and_wait(&mut testbed, first.clone()).await;
    connect_and_wait(
        &mut testbed,
        ConnectParams { room_request: RoomRequest::New(hard("pass")), ..first },
    )
    .await;
    assert_closed(&testbed, 1, CloseReason::Replaced);
    assert_eq!(session(&mut testbed, 0).roster().len(), 1);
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
    let (catalog, skipped) = MapCatalog::read(folder.path());
    let skipped: Vec<_> = skipped.iter().map(|(path, _)| path.file_name().unwrap()).collect();
    assert_eq!(skipped, ["pass.tmx", "torn.tmx"]);

    let mut testbed = Testbed::start(Config { catalog, ..config() }, LinkConditions::default());
    let offered = testbed.connect_params().rooms().await.unwrap().maps;
    assert!(offered.contains(&(Mode::Siege, MapName::new("zoë-s-keep"))));
    for map in ["zoë-s-keep", "forge", "pass"] {
        let params = invited(&testbed, RoomName::Private([1; 16], hard(map)));
        connect_and_wait(&mut testbed, params).await;
    }
    let [own, forge, pass] =
        [0, 1, 2].map(|index| session(&mut testbed, index).welcome().stage.clone());
    assert!(own == forge && own != pass);
    for map in ["torn", "vault", "../pass.tmx"] {
        let params = new_room(&testbed, hard(map));
        assert_refused(&mut testbed, params, CloseReason::NoSuchMap).await;
    }
}

#[tokio::test(start_paused = true)]
async fn players_whose_room_has_gone_during_an_outage_are_told_and_put_in_no_other() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let key = ServerKey::generate();
    testbed.stop_server().await;
    testbed.run(1.0).await;
    testbed.start_server(config(), &key);
    for params in [testbed.connect_params(), new_room(&testbed, hard("forge"))] {
        connect_and_wait(&mut testbed, params).await;
    }
    testbed.memory.set_conditions(LinkConditions { loss: 1.0, ..LinkConditions::default() });
    testbed.stop_server().await;
    testbed.run(6.0).await;
    testbed.start_server(config(), &key);
    testbed.memory.set_conditions(LinkConditions::default());
    testbed.run(6.0).await;
    (0..2).for_each(|index| assert_closed(&testbed, index, CloseReason::NoSuchRoom));
}

#[tokio::test(start_paused = true)]
async fn a_code_leads_to_its_open_room_and_guessing_is_limited() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let [room, closed] = [7, 8].map(|byte| RoomName::Private([byte; 16], RoomSettings::default()));
    let asking = |testbed: &Testbed, name| ConnectParams {
        room_request: RoomRequest::Room(name),
        ..testbed.connect_params()
    };
    let code = |room: &RoomName| RoomName::Code(room.code().unwrap());
    for name in [room.clone(), code(&room)] {
        let params = asking(&testbed, name);
        connect_and_wait(&mut testbed, params).await;
    }
    assert_eq!(session(&mut testbed, 1).welcome().room, room);
    assert_eq!(session(&mut testbed, 1).roster().len(), 2);

    connect_from(&testbed, 1);
    for _ in 0..20 {
        let guess = asking(&testbed, code(&closed));
        assert_refused(&mut testbed, guess, CloseReason::NoSuchCode).await;
    }
    let right = asking(&testbed, code(&room));
    assert_refused(&mut testbed, right.clone(), CloseReason::TooManyGuesses).await;
    connect_from(&testbed, 2);
    connect_and_wait(&mut testbed, right).await;
    assert_eq!(session(&mut testbed, 0).roster().len(), 3);
}
