//! A client that breaks the protocol loses at most its own connection.

use gobsmack_protocol::VERSION;
use gobsmack_transport::status;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;

#[tokio::test(start_paused = true)]
async fn a_malformed_packet_costs_only_its_senders_connection() {
    let mut site = site(Weather::default(), 1).await;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for round in 0..30 {
        let mut call = seated(&site, round).await;
        let noise: Vec<u8> = (0..rng.random_range(4..900)).map(|_| rng.random()).collect();
        match round % 3 {
            0 => call.connection.send_datagram(noise.into()).unwrap(),
            1 => call.send.write_all(&noise).await.unwrap(),
            _ => write_frame(&mut call.send, &noise).await.unwrap(),
        }
        site.run(0.5).await;
        assert_eq!(farewell(&call.connection), Some(Farewell::Malformed));
    }
    let honest = &site.visitors[0];
    assert!(honest.is_playing() && honest.game().status().score() > 0);
    assert_eq!(honest.game().status().players.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_never_finishes_its_hello_is_dropped() {
    let mut site = site(Weather::default(), 0).await;
    let mut call = dial(&site.network(), &site.invite).await.unwrap();
    call.send.write_all(&[200, 0, 0, 0, 1]).await.unwrap();
    site.run(21.0).await;
    assert_eq!(farewell(&call.connection), Some(Farewell::TooSlow));
}

#[tokio::test(start_paused = true)]
async fn the_server_names_its_version_to_a_client_of_another_and_seats_nobody() {
    let site = site(Weather::bad(), 0).await;
    let caller = site.network().caller(Site::address()).unwrap();
    let connection = caller.connect(Site::address(), "gobsmack").unwrap().await.unwrap();
    let (mut send, mut recv) = connection.open_bi().await.unwrap();
    send.write_all(b"GOBSMACK\x63\0\0\0").await.unwrap();
    write_frame(&mut send, &hello(0)).await.ok();
    assert_eq!(
        recv.read_to_end(99).await.unwrap(),
        [&b"GOBSMACK"[..], &VERSION.to_le_bytes()].concat()
    );
    assert_eq!(status(&site.network(), &site.invite).await.unwrap().rooms, 0);
}

#[tokio::test(start_paused = true)]
async fn a_client_that_stops_reading_is_dropped_and_the_others_play_on() {
    let mut site = site(Weather::default(), 1).await;
    let deaf = seated(&site, 0).await;
    // These pile up until the stream's window is full, and then the server's queue.
    for _ in 0..1000 {
        site.lobby().order(Order::Announce { words: vec!["Hear ye! ".repeat(17)] }).await.unwrap();
        site.run(0.01).await;
    }
    assert_eq!(farewell(&deaf.connection), Some(Farewell::TooSlow));
    assert!(site.visitors[0].is_playing());
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_pauses_costs_nobody_else_their_connection() {
    let mut site = site(Weather::default(), 1).await;
    site.visitors[0].link.session().unwrap().send(ClientMessage::Pause(true));
    let mut vandal = seated(&site, 0).await;
    site.run(0.5).await;
    for count in 0..2000 {
        write_frame(&mut vandal.send, &ClientMessage::Pause(count % 2 == 0)).await.ok();
    }
    site.run(1.0).await;
    assert_eq!(farewell(&vandal.connection), Some(Farewell::Flooding));
    assert!(site.visitors[0].is_playing());
}
