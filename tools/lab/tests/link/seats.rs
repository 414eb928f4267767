//! Seats that change while a client stays: a couch that fills and empties, and waiting for a seat.

use gobsmack_gameplay::{Buttons, Controls, Predicted, Seat, TICK, seconds};
use gobsmack_net::Link;
use gobsmack_protocol::battle::Standing;
use gobsmack_protocol::{Mode, RoomName};
use gobsmack_session::skyway;

use super::*;

fn couch(local_indices: &[u8]) -> Vec<PlayerInfo> {
    local_indices
        .iter()
        .map(|&local_index| PlayerInfo { local_index, ..PlayerInfo::named("Tam") })
        .collect()
}

fn first_room(testbed: &Testbed, local_indices: &[u8]) -> ConnectParams {
    ConnectParams {
        room_request: RoomRequest::Room(RoomName::Public(1)),
        players: couch(local_indices),
        ..testbed.connect_params()
    }
}

fn welcome(testbed: &Testbed, index: usize) -> &Welcome {
    testbed.clients[index].link.latest().unwrap().welcome()
}

fn standing(testbed: &Testbed, seat: Seat) -> Standing {
    *testbed.clients[0].game().status().player(seat).unwrap()
}

async fn reseat(testbed: &mut Testbed, index: usize, local_indices: &[u8]) {
    testbed.clients[index].link.set_players(couch(local_indices));
    testbed
        .until(|testbed| {
            welcome(testbed, index).local_indices[..] == *local_indices
                && testbed.clients[index].is_playing()
        })
        .await;
}

#[tokio::test(start_paused = true)]
async fn players_come_and_go_from_any_place_and_the_others_keep_their_heroes() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 1).await;
    testbed.join(first_room(&testbed, &[0]), InputSource::idle()).await;
    reseat(&mut testbed, 1, &[0, 1, 2, 3]).await;
    let before = welcome(&testbed, 1).clone();
    for local_indices in [&[0, 2, 3][..], &[2, 3], &[2]] {
        reseat(&mut testbed, 1, local_indices).await;
        testbed.run(1.5).await;
        assert!(local_indices.iter().all(
            |local_index| welcome(&testbed, 1).seat(*local_index) == before.seat(*local_index)
        ));
        assert_eq!(testbed.clients[0].game().status().players.len(), 1 + local_indices.len());
        assert!(testbed.clients[1].is_playing());
    }
}

#[tokio::test(start_paused = true)]
async fn leaving_the_couch_and_coming_back_refills_and_duplicates_nothing() {
    let mut testbed = Testbed::start(config(), LinkConditions::default());
    let fire = Controls { buttons: Buttons::GUN, ..Controls::default() };
    testbed
        .join(
            ConnectParams { players: couch(&[0, 1]), ..testbed.connect_params() },
            InputSource::Keys(fire),
        )
        .await;
    let seats = welcome(&testbed, 0).seats.clone();
    let has_scored_and_is_hurt =
        |player: Standing| player.score > 0 && player.life < player.build.hearts();
    testbed
        .until(|testbed| seats.iter().any(|seat| has_scored_and_is_hurt(standing(testbed, *seat))))
        .await;
    testbed.clients[0].input_source = InputSource::idle();
    testbed.run(1.0).await;
    let leaver =
        seats.iter().position(|seat| has_scored_and_is_hurt(standing(&testbed, *seat))).unwrap()
            as u8;
    let before = standing(&testbed, seats[usize::from(leaver)]);
    let score = testbed.clients[0].game().status().score();
    reseat(&mut testbed, 0, &[1 - leaver]).await;
    reseat(&mut testbed, 0, &[1 - leaver, leaver]).await;
    let after = standing(&testbed, welcome(&testbed, 0).seat(leaver).unwrap());
    assert!(after.life <= before.life && after.score == before.score);
    assert_eq!(testbed.clients[0].game().status().score(), score);
}

#[tokio::test(start_paused = true)]
async fn those_who_find_a_room_full_watch_and_get_its_seats_in_turn() {
    let mut testbed = start_with_bots(LinkConditions::bad(), 7).await;
    for local_indices in [&[0, 1][..], &[0]] {
        testbed.connect(first_room(&testbed, local_indices), InputSource::idle());
        testbed.run(3.0).await;
    }
    let seats = |testbed: &Testbed| [7, 8].map(|index| welcome(testbed, index).seats.len());
    assert_eq!(seats(&testbed), [1, 0]);
    assert_eq!(testbed.clients[8].game().field().teammates.len(), 8);
    for (leaver, expected) in [(0, [2, 0]), (1, [2, 1])] {
        let elsewhere = ConnectParams {
            room_request: RoomRequest::Quick(Some(Mode::Siege)),
            ..testbed.connect_params()
        };
        // Its place goes to a stranger, whom quick play must not give the seat that is owed.
        testbed.clients[leaver].link = Link::open(elsewhere);
        assert!(testbed.until(|testbed| seats(testbed) == expected).await < 5.0);
        testbed.run(3.0).await;
        assert_eq!(seats(&testbed), expected);
        assert_eq!(welcome(&testbed, leaver).room, RoomName::Public(2));
    }
}

#[tokio::test(start_paused = true)]
async fn a_refused_change_leaves_the_game_as_it_was_and_is_tried_again() {
    let mut testbed = Testbed::start(
        config_with(Limits { max_players: 2, ..Limits::DEFAULT }),
        LinkConditions::default(),
    );
    for _ in 0..2 {
        testbed.join(testbed.connect_params(), InputSource::idle()).await;
    }
    testbed.clients[0].link.set_players(couch(&[0, 1]));
    let before = session(&mut testbed, 0).snapshots();
    testbed.run(3.0).await;
    assert!(testbed.clients[0].is_playing() && session(&mut testbed, 0).snapshots() > before + 80);
    assert!(matches!(
        testbed.clients[0].link.seat_error(),
        Some(LinkError::Closed(CloseReason::ServerFull))
    ));
    testbed.clients.pop();
    assert!(testbed.until(|testbed| welcome(testbed, 0).seats.len() == 2).await < 5.0);
    assert!(testbed.clients[0].link.seat_error().is_none());
}

#[tokio::test(start_paused = true)]
async fn two_players_cannot_have_one_place_and_there_is_no_fifth() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    for local_indices in [&[1, 1][..], &[4]] {
        let params = first_room(&testbed, local_indices);
        assert_refused(&mut testbed, params, CloseReason::Malformed).await;
    }
}

#[tokio::test(start_paused = true)]
async fn pings_go_only_to_one_who_asks_and_asking_is_not_playing() {
    let setup = Setup { practice: Some(1), ..Setup::default() };
    let config =
        Config { limits: Limits { idle_minutes: 1, ..Limits::DEFAULT }, ..Config::new(setup) };
    let mut testbed =
        Testbed::start(config, LinkConditions::lagging(Duration::from_millis(150), 0.0));
    testbed.join(testbed.connect_params(), InputSource::bot(0)).await;
    testbed.join(testbed.connect_params(), InputSource::idle()).await;
    let seat = testbed.clients[0].seat();
    while testbed.clients[1].close_message().is_none() {
        assert!(session(&mut testbed, 1).snapshots() < 30 * 70, "asking kept it in");
        send_message(&mut testbed, 1, ClientMessage::AskPings).await;
    }
    assert_closed(&testbed, 1, CloseReason::Idle);
    let [other, asker] = [0, 1].map(|index| session(&mut testbed, index).ping(seat));
    assert!(other.is_none() && (130..190).contains(&asker.unwrap()), "{asker:?}");
}

#[tokio::test(start_paused = true)]
async fn skyways_view_stays_with_a_couchs_plane_that_flies_when_the_first_has_crashed() {
    let testbed =
        start_with_bots(LinkConditions::lagging(Duration::from_millis(150), 0.0), 0).await;
    let room_request = RoomRequest::Quick(Some(Mode::Skyway));
    let mut link = Link::open(ConnectParams {
        room_request,
        players: couch(&[0, 1]),
        ..testbed.connect_params()
    });
    let mut game = None;
    let mut brain = gobsmack_bots::skyway::Brain::new(gobsmack_bots::Skill::Regular, 1);
    let mut checked = 0;
    for frame in 0..seconds(8) {
        tokio::time::sleep(TICK).await;
        link.receive(TICK * frame);
        let Some(session) = link.session() else { continue };
        let game = game.get_or_insert_with(|| skyway::Game::new(session.welcome()).unwrap());
        let fly = |game: &skyway::Game, own: &skyway::Own| {
            let plane = own.prediction.hero();
            // The first gives up as soon as it has taken off.
            if own.seat.index() == 0 && plane.is_airborne() {
                Controls::default()
            } else {
                brain.controls(plane, &game.course(), true)
            }
        };
        game.advance(session, fly).unwrap();
        link.send();
        if let [first, second] =
            &game.own().iter().map(|own| own.prediction.hero()).collect::<Vec<_>>()[..]
            && first.is_down()
            && second.is_airborne()
        {
            assert!((game.course_view().time() - f64::from(second.time())).abs() < 2.0);
            checked += 1;
        }
    }
    assert!(checked > seconds(1), "{checked}");
}
