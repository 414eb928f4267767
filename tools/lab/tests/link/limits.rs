//! Past a limit the refusal is quick and clear, and the others play on.

use gobsmack_protocol::{InputPacket, RoomName, RoomSettings};
use gobsmack_transport::status;
use tokio::task::JoinSet;

use super::*;

/// A testbed whose one bot is at an address of its own.
async fn beside_a_player() -> Testbed {
    let testbed = start_with_bots(LinkConditions::default(), 1).await;
    connect_from(&testbed, 1);
    testbed
}

async fn assert_plays_on(testbed: &mut Testbed) {
    let before = session(testbed, 0).snapshots();
    testbed.run(2.0).await;
    assert!(session(testbed, 0).snapshots() - before >= 59);
}

#[tokio::test(start_paused = true)]
async fn a_party_of_16_gets_in_at_once_from_one_address() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 0).await;
    (0..16).for_each(|_| testbed.connect(testbed.connect_params(), InputSource::idle()));
    assert!(
        testbed.until(|testbed| testbed.clients.iter().all(|client| client.is_playing())).await
            < 5.0
    );
}

#[tokio::test(start_paused = true)]
async fn an_address_has_32_places_however_it_takes_or_holds_them() {
    let mut testbed = beside_a_player().await;
    let couch = |testbed: &Testbed| ConnectParams {
        players: PlayerInfo::named("Tam").times(4).collect(),
        ..testbed.connect_params()
    };
    for _ in 0..8 {
        let params = couch(&testbed);
        assert_admitted(&mut testbed, params).await;
    }
    // They vanish, so their places are held.
    testbed.memory.blackhole(Some([192, 0, 2, 1].into()));
    testbed.run(15.0).await;
    testbed.clients.truncate(1);
    testbed.memory.blackhole(None);
    assert_eq!(testbed.lobby().status().await.unwrap().players, 1);
    let spectator = ConnectParams { players: Vec::new(), ..testbed.connect_params() };
    assert_refused(&mut testbed, spectator, CloseReason::Crowded).await;
    connect_from(&testbed, 2);
    let params = couch(&testbed);
    assert_admitted(&mut testbed, params).await;
}

#[tokio::test(start_paused = true)]
async fn with_every_room_open_a_new_one_is_refused_and_the_others_can_be_joined() {
    let mut testbed = Testbed::start(
        config_with(Limits { max_rooms: 1, ..Limits::DEFAULT }),
        LinkConditions::bad(),
    );
    for _ in 0..2 {
        let quick = testbed.connect_params();
        let making = ConnectParams {
            room_request: RoomRequest::New(RoomSettings::default()),
            ..testbed.connect_params()
        };
        assert_admitted(&mut testbed, quick).await;
        assert_refused(&mut testbed, making, CloseReason::TooManyRooms).await;
    }
}

#[tokio::test(start_paused = true)]
async fn an_address_has_48_connections_until_they_are_dropped_for_saying_nothing() {
    let mut testbed = beside_a_player().await;
    let mut silent = Vec::new();
    for _ in 0..48 {
        silent.push(dial(&testbed.network(), &testbed.invite).await.unwrap());
    }
    let params = testbed.connect_params();
    assert!(refusal_message(&mut testbed, params).await.contains("too many calls"));
    assert_plays_on(&mut testbed).await;
    testbed.run(20.0).await;
    let params = testbed.connect_params();
    assert_admitted(&mut testbed, params).await;
}

#[tokio::test(start_paused = true)]
async fn an_address_that_connects_without_pause_is_held_to_12_handshakes_a_second() {
    let mut testbed = beside_a_player().await;
    let start = Instant::now();
    let mut answered = 0.0;
    for _ in 0..400 {
        answered += f64::from(u8::from(dial(&testbed.network(), &testbed.invite).await.is_ok()));
        testbed.run(0.01).await;
    }
    assert!(
        (192.0..=193.0 + 12.0 * start.elapsed().as_secs_f64()).contains(&answered)
            && answered < 400.0,
        "{answered}"
    );
    assert_plays_on(&mut testbed).await;
}

#[tokio::test(start_paused = true)]
async fn handshakes_from_a_forged_address_count_against_nobody_and_keep_nobody_out() {
    let mut testbed = beside_a_player().await;
    testbed.memory.blackhole(Some([192, 0, 2, 1].into()));
    let mut forgeries = JoinSet::new();
    for _ in 0..900 {
        let network = testbed.network();
        let invite = testbed.invite.clone();
        forgeries.spawn(async move { dial(&network, &invite).await.is_ok() });
    }
    testbed.run(0.5).await;
    connect_from(&testbed, 2);
    assert!(status(&testbed.network(), &testbed.invite).await.is_ok());
    assert_plays_on(&mut testbed).await;
    assert!(!forgeries.join_all().await.contains(&true));

    testbed.run(0.5).await;
    testbed.memory.blackhole(None);
    connect_from(&testbed, 1);
    (0..16).for_each(|_| testbed.connect(testbed.connect_params(), InputSource::idle()));
    testbed.run(1.0).await;
    assert!(testbed.clients.iter().all(|client| client.is_playing()));
    assert_eq!(refusal_count(&testbed, "Busy").await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_server_with_all_its_connections_taken_says_so() {
    let mut testbed = Testbed::start(
        config_with(Limits { max_players: 1, ..Limits::DEFAULT }),
        LinkConditions::default(),
    );
    testbed.join(testbed.connect_params(), InputSource::bot(0)).await;
    let mut silent = Vec::new();
    for count in 0..512 {
        connect_from(&testbed, (count / 32) as u8);
        silent.push(dial(&testbed.network(), &testbed.invite).await.unwrap());
    }
    connect_from(&testbed, 99);
    assert!(matches!(
        dial(&testbed.network(), &testbed.invite).await,
        Err(LinkError::Closed(CloseReason::Busy))
    ));
    assert_plays_on(&mut testbed).await;
}

#[tokio::test(start_paused = true)]
async fn a_message_that_is_too_long_is_refused_on_its_length_alone() {
    let mut testbed = beside_a_player().await;
    let mut conn = join_raw(&testbed, 0).await;
    conn.send.write_all(&2049_u32.to_le_bytes()).await.unwrap();
    testbed.run(0.1).await;
    assert_eq!(close_reason(&conn.connection), Some(CloseReason::Malformed));
}

#[tokio::test(start_paused = true)]
async fn the_longest_hello_is_taken() {
    let longest = "𐐨".repeat(128);
    let mut testbed = Testbed::start(
        Config { password: longest.parse().ok(), ..config() },
        LinkConditions::default(),
    );
    let room_settings =
        RoomSettings { map: Some(longest.clone().into()), ..RoomSettings::default() };
    let password = longest.parse().ok();
    let players = vec![PlayerInfo::named(&longest); 4];
    let params = ConnectParams {
        password,
        players,
        room_request: RoomRequest::New(room_settings),
        ..testbed.connect_params()
    };
    assert_refused(&mut testbed, params, CloseReason::NoSuchMap).await;
}

#[tokio::test(start_paused = true)]
async fn four_times_the_usual_inputs_are_borne_and_a_flood_of_them_is_not() {
    let mut testbed = beside_a_player().await;
    let conn = join_raw(&testbed, 0).await;
    let packet =
        InputPacket { seats: [Default::default()].into_iter().collect(), ..InputPacket::default() }
            .encode();
    for (each_tick, ticks, ending) in [(2, 900, None), (20, 60, Some(CloseReason::Flooding))] {
        for _ in 0..ticks {
            (0..each_tick).for_each(|_| drop(conn.connection.send_datagram(packet.clone().into())));
            testbed.run(0.01).await;
        }
        assert_eq!(close_reason(&conn.connection), ending);
    }
    assert_plays_on(&mut testbed).await;
}

#[tokio::test(start_paused = true)]
async fn spectators_cannot_keep_a_player_out_of_a_room() {
    let mut testbed = beside_a_player().await;
    (0..17).for_each(|_| {
        testbed.connect(
            ConnectParams {
                players: Vec::new(),
                room_request: RoomRequest::Room(RoomName::Public(1)),
                ..testbed.connect_params()
            },
            InputSource::idle(),
        )
    });
    testbed.run(0.5).await;
    assert_eq!(
        testbed.clients.iter().filter_map(|client| client.close_message()).collect::<Vec<_>>(),
        [CloseReason::RoomFull.to_string()]
    );
    testbed.join(testbed.connect_params(), InputSource::idle()).await;
    assert_eq!(session(&mut testbed, 18).roster().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn an_address_that_joins_over_and_over_is_told_to_wait() {
    let mut testbed = beside_a_player().await;
    for _ in 0..128 {
        drop(join_raw(&testbed, 0).await);
    }
    let params = testbed.connect_params();
    assert_refused(&mut testbed, params.clone(), CloseReason::Busy).await;
    testbed.run(2.0).await;
    assert_admitted(&mut testbed, params).await;
}
