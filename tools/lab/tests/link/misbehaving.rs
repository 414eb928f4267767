//! A client that breaks the protocol loses at most its own connection.

use gobsmack_protocol::VERSION;
use gobsmack_transport::status;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;

#[tokio::test(start_paused = true)]
async fn a_malformed_packet_costs_only_its_senders_connection() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for round in 0..30 {
        let mut conn = join_raw(&testbed, round).await;
        let noise: Vec<u8> = (0..rng.random_range(4..900)).map(|_| rng.random()).collect();
        match round % 3 {
            0 => conn.connection.send_datagram(noise.into()).unwrap(),
            1 => conn.send.write_all(&noise).await.unwrap(),
            _ => write_frame(&mut conn.send, &noise).await.unwrap(),
        }
        testbed.run(0.5).await;
        assert_eq!(close_reason(&conn.connection), Some(CloseReason::Malformed));
    }
    let honest = &testbed.clients[0];
    assert!(honest.is_playing() && honest.game().status().score() > 0);
    assert_eq!(honest.game().status().players.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_never_finishes_its_hello_is_dropped() {
    let mut testbed = start_with_bots(LinkConditions::default(), 0).await;
    let mut conn = dial(&testbed.network(), &testbed.invite).await.unwrap();
    conn.send.write_all(&[200, 0, 0, 0, 1]).await.unwrap();
    testbed.run(21.0).await;
    assert_eq!(close_reason(&conn.connection), Some(CloseReason::TooSlow));
}

#[tokio::test(start_paused = true)]
async fn the_server_names_its_version_to_a_client_of_another_and_seats_nobody() {
    let testbed = start_with_bots(LinkConditions::bad(), 0).await;
    let endpoint = testbed.network().client_endpoint(Testbed::address()).unwrap();
    let connection = endpoint.connect(Testbed::address(), "gobsmack").unwrap().await.unwrap();
    let (mut send, mut recv) = connection.open_bi().await.unwrap();
    send.write_all(b"GOBSMACK\x63\0\0\0").await.unwrap();
    write_frame(&mut send, &hello(0)).await.ok();
    assert_eq!(
        recv.read_to_end(99).await.unwrap(),
        [&b"GOBSMACK"[..], &VERSION.to_le_bytes()].concat()
    );
    assert_eq!(status(&testbed.network(), &testbed.invite).await.unwrap().rooms, 0);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_stops_reading_is_dropped_and_the_others_play_on() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    let not_reading = join_raw(&testbed, 0).await;
    // These pile up until the stream's window is full, and then the server's queue.
    for _ in 0..1000 {
        testbed
            .command(AdminCommand::Announce { words: vec!["Hear ye! ".repeat(17)] })
            .await
            .unwrap();
        testbed.run(0.01).await;
    }
    assert_eq!(close_reason(&not_reading.connection), Some(CloseReason::TooSlow));
    assert!(testbed.clients[0].is_playing());
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_pauses_costs_nobody_else_their_connection() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    testbed.clients[0].link.session().unwrap().send(ClientMessage::Pause(true));
    let mut bad_client = join_raw(&testbed, 0).await;
    testbed.run(0.5).await;
    for count in 0..2000 {
        write_frame(&mut bad_client.send, &ClientMessage::Pause(count % 2 == 0)).await.ok();
    }
    testbed.run(1.0).await;
    assert_eq!(close_reason(&bad_client.connection), Some(CloseReason::Flooding));
    assert!(testbed.clients[0].is_playing());
}
