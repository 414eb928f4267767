//! Past a limit the refusal is quick and clear, and the others play on.

use gobsmack_protocol::{Charter, InputPacket, RoomName, encode};
use gobsmack_transport::status;
use tokio::task::JoinSet;

use super::*;

/// A site whose one bot is at an address of its own.
async fn beside_a_player() -> Site {
    let site = site(Weather::default(), 1).await;
    move_to(&site, 1);
    site
}

async fn assert_plays_on(site: &mut Site) {
    let before = session(site, 0).snapshots();
    site.run(2.0).await;
    assert!(session(site, 0).snapshots() - before >= 59);
}

#[tokio::test(start_paused = true)]
async fn a_party_of_16_gets_in_at_once_from_one_address() {
    let mut site = site(Weather::bad(), 0).await;
    (0..16).for_each(|_| site.send(site.ticket(), Driver::idle()));
    assert!(
        site.until(|site| site.visitors.iter().all(|visitor| visitor.is_playing())).await < 5.0
    );
}

#[tokio::test(start_paused = true)]
async fn an_address_has_32_places_however_it_takes_or_holds_them() {
    let mut site = beside_a_player().await;
    let couch =
        |site: &Site| Ticket { players: Entrant::named("Tam").times(4).collect(), ..site.ticket() };
    for _ in 0..8 {
        let ticket = couch(&site);
        assert_admitted(&mut site, ticket).await;
    }
    // They vanish, so their places are held.
    site.wires.forge(Some([192, 0, 2, 1].into()));
    site.run(15.0).await;
    site.visitors.truncate(1);
    site.wires.forge(None);
    assert_eq!(site.lobby().status().await.unwrap().players, 1);
    let watcher = Ticket { players: Vec::new(), ..site.ticket() };
    assert_refused(&mut site, watcher, Farewell::Crowded).await;
    move_to(&site, 2);
    let ticket = couch(&site);
    assert_admitted(&mut site, ticket).await;
}

#[tokio::test(start_paused = true)]
async fn with_every_room_open_a_new_one_is_refused_and_the_others_can_be_joined() {
    let mut site = Site::open(limited(Limits { max_rooms: 1, ..Limits::DEFAULT }), Weather::bad());
    for _ in 0..2 {
        let (quick, making) =
            (site.ticket(), Ticket { wish: Wish::New(Charter::default()), ..site.ticket() });
        assert_admitted(&mut site, quick).await;
        assert_refused(&mut site, making, Farewell::TooManyRooms).await;
    }
}

#[tokio::test(start_paused = true)]
async fn an_address_has_48_connections_until_they_are_dropped_for_saying_nothing() {
    let mut site = beside_a_player().await;
    let mut silent = Vec::new();
    for _ in 0..48 {
        silent.push(dial(&site.network(), &site.invite).await.unwrap());
    }
    let ticket = site.ticket();
    assert!(refusal(&mut site, ticket).await.contains("too many calls"));
    assert_plays_on(&mut site).await;
    site.run(20.0).await;
    let ticket = site.ticket();
    assert_admitted(&mut site, ticket).await;
}

#[tokio::test(start_paused = true)]
async fn an_address_that_calls_without_pause_is_held_to_12_handshakes_a_second() {
    let mut site = beside_a_player().await;
    let (start, mut answered) = (Instant::now(), 0.0);
    for _ in 0..400 {
        answered += f64::from(u8::from(dial(&site.network(), &site.invite).await.is_ok()));
        site.run(0.01).await;
    }
    assert!(
        (192.0..=193.0 + 12.0 * start.elapsed().as_secs_f64()).contains(&answered)
            && answered < 400.0,
        "{answered}"
    );
    assert_plays_on(&mut site).await;
}

#[tokio::test(start_paused = true)]
async fn handshakes_from_a_forged_address_count_against_nobody_and_keep_nobody_out() {
    let mut site = beside_a_player().await;
    site.wires.forge(Some([192, 0, 2, 1].into()));
    let mut forgeries = JoinSet::new();
    for _ in 0..900 {
        let (network, invite) = (site.network(), site.invite.clone());
        forgeries.spawn(async move { dial(&network, &invite).await.is_ok() });
    }
    site.run(0.5).await;
    move_to(&site, 2);
    assert!(status(&site.network(), &site.invite).await.is_ok());
    assert_plays_on(&mut site).await;
    assert!(!forgeries.join_all().await.contains(&true));

    site.run(0.5).await;
    site.wires.forge(None);
    move_to(&site, 1);
    (0..16).for_each(|_| site.send(site.ticket(), Driver::idle()));
    site.run(1.0).await;
    assert!(site.visitors.iter().all(|visitor| visitor.is_playing()));
    assert_eq!(refusals(&site, "Busy").await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_server_with_all_its_connections_taken_says_so() {
    let mut site =
        Site::open(limited(Limits { max_players: 1, ..Limits::DEFAULT }), Weather::default());
    site.admit(site.ticket(), Driver::bot(0)).await;
    let mut silent = Vec::new();
    for count in 0..512 {
        move_to(&site, (count / 32) as u8);
        silent.push(dial(&site.network(), &site.invite).await.unwrap());
    }
    move_to(&site, 99);
    assert!(matches!(
        dial(&site.network(), &site.invite).await,
        Err(LinkError::Closed(Farewell::Busy))
    ));
    assert_plays_on(&mut site).await;
}

#[tokio::test(start_paused = true)]
async fn a_message_that_is_too_long_is_refused_on_its_length_alone() {
    let mut site = beside_a_player().await;
    let mut call = seated(&site, 0).await;
    call.send.write_all(&2049_u32.to_le_bytes()).await.unwrap();
    site.run(0.1).await;
    assert_eq!(farewell(&call.connection), Some(Farewell::Malformed));
}

#[tokio::test(start_paused = true)]
async fn the_longest_hello_is_taken() {
    let longest = "𐐨".repeat(128);
    let mut site =
        Site::open(Config { password: longest.parse().ok(), ..config() }, Weather::default());
    let charter = Charter { map: Some(longest.clone().into()), ..Charter::default() };
    let (password, players) = (longest.parse().ok(), vec![Entrant::named(&longest); 4]);
    let ticket = Ticket { password, players, wish: Wish::New(charter), ..site.ticket() };
    assert_refused(&mut site, ticket, Farewell::NoSuchMap).await;
}

#[tokio::test(start_paused = true)]
async fn four_times_the_usual_inputs_are_borne_and_a_flood_of_them_is_not() {
    let mut site = beside_a_player().await;
    let call = seated(&site, 0).await;
    let packet = encode(&InputPacket {
        seats: [Default::default()].into_iter().collect(),
        ..InputPacket::default()
    });
    for (each_tick, ticks, fate) in [(2, 900, None), (20, 60, Some(Farewell::Flooding))] {
        for _ in 0..ticks {
            (0..each_tick).for_each(|_| drop(call.connection.send_datagram(packet.clone().into())));
            site.run(0.01).await;
        }
        assert_eq!(farewell(&call.connection), fate);
    }
    assert_plays_on(&mut site).await;
}

#[tokio::test(start_paused = true)]
async fn watchers_cannot_keep_a_player_out_of_a_room() {
    let mut site = beside_a_player().await;
    (0..17).for_each(|_| {
        site.send(
            Ticket { players: Vec::new(), wish: Wish::Room(RoomName::Public(1)), ..site.ticket() },
            Driver::idle(),
        )
    });
    site.run(0.5).await;
    assert_eq!(
        site.visitors.iter().filter_map(|visitor| visitor.ending()).collect::<Vec<_>>(),
        [Farewell::RoomFull.to_string()]
    );
    site.admit(site.ticket(), Driver::idle()).await;
    assert_eq!(session(&mut site, 18).roster().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn an_address_that_joins_over_and_over_is_told_to_wait() {
    let mut site = beside_a_player().await;
    for _ in 0..128 {
        drop(seated(&site, 0).await);
    }
    let ticket = site.ticket();
    assert_refused(&mut site, ticket.clone(), Farewell::Busy).await;
    site.run(2.0).await;
    assert_admitted(&mut site, ticket).await;
}
