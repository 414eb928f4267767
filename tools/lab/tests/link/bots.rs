//! Bots as teammates.

use std::time::Duration;

use gobsmack_gameplay::{Predicted, Vector, px};
use gobsmack_net::Swarm;
use gobsmack_protocol::RoomName;

use super::*;

#[tokio::test(start_paused = true)]
async fn bot_teammates_have_no_say_in_a_pause_and_hurry_nobody() {
    let mut testbed = Testbed::start(
        Config::new(Setup { first_wave: Some(2), ..Setup::default() }),
        LinkConditions::default(),
    );
    testbed.join(testbed.connect_params(), InputSource::idle()).await;
    let swarm = Swarm {
        skill: Default::default(),
        params: testbed.connect_params(),
        count: 3,
        first: 0,
        duration: Duration::MAX,
        seed: 1,
    };
    tokio::spawn(swarm.play(std::future::pending()));
    testbed.run(30.0).await;
    let waiting: Vec<_> = testbed.clients[0]
        .game()
        .status()
        .players
        .iter()
        .map(|player| player.offer.is_some())
        .collect();
    assert_eq!(waiting, [true, false, false, false]);

    testbed.clients[0].link.session().unwrap().send(ClientMessage::Pause(true));
    testbed.run(1.0).await;
    assert!(testbed.clients[0].link.session().unwrap().is_paused());
}

#[tokio::test(start_paused = true)]
async fn bot_teammates_follow_a_person_and_do_not_stand_in_a_heap() {
    let setup = Setup { practice: Some(0), ..Setup::default() };
    let mut testbed = Testbed::start(Config::new(setup), LinkConditions::default());
    let far_left = Some(Vector::X * px(100));
    testbed.join(testbed.connect_params(), InputSource::bot(0).with_post(far_left)).await;
    let swarm = Swarm {
        skill: Default::default(),
        params: testbed.connect_params(),
        count: 4,
        first: 0,
        duration: Duration::MAX,
        seed: 1,
    };
    tokio::spawn(swarm.play(std::future::pending()));
    testbed.run(10.0).await;
    testbed.clients[0].input_source = InputSource::idle();
    testbed.run(5.0).await;
    let game = testbed.clients[0].game();
    let own = game.own()[0].prediction.hero().position().x;
    let mut gaps: Vec<_> =
        game.field().teammates.iter().map(|mate| mate.body.position.x - own).collect();
    gaps.sort();
    assert!(gaps.len() == 4 && gaps.iter().all(|gap| gap.abs() < px(480)), "{gaps:?}");
    assert!(gaps.is_sorted_by(|left, right| right - left > px(20)), "{gaps:?}");
}

async fn send_bots(testbed: &mut Testbed, count: usize) {
    for _ in 0..count {
        let players = vec![PlayerInfo { bot: true, ..PlayerInfo::named("Tin") }];
        assert_admitted(testbed, ConnectParams { players, ..testbed.connect_params() }).await;
    }
}

#[tokio::test(start_paused = true)]
async fn people_take_the_seats_of_bots_that_fill_their_room_and_bots_take_nobodys() {
    let mut testbed = start_with_bots(LinkConditions::default(), 1).await;
    send_bots(&mut testbed, 7).await;
    let room = RoomRequest::Room(RoomName::Public(1));
    let couch = PlayerInfo::named("Wren").times(2).collect();
    let invited =
        ConnectParams { room_request: room.clone(), players: couch, ..testbed.connect_params() };
    for params in [invited, testbed.connect_params()] {
        assert_admitted(&mut testbed, params).await;
    }
    testbed.run(1.0).await;
    let roster = session(&mut testbed, 0).roster();
    assert_eq!(
        (roster.len(), roster.iter().filter(|player| player.player_info.bot).count()),
        (8, 4)
    );
    (5..8).for_each(|bot| assert_closed(&testbed, bot, CloseReason::Displaced));
    let players = vec![PlayerInfo { bot: true, ..PlayerInfo::named("Tin") }];
    let bot = ConnectParams { room_request: room, players, ..testbed.connect_params() };
    assert_refused(&mut testbed, bot, CloseReason::RoomFull).await;
}

#[tokio::test(start_paused = true)]
async fn held_places_show_and_a_person_takes_a_bots_on_a_full_server() {
    let limits = [
        Limits { max_players: 16, ..Limits::DEFAULT },
        Limits { max_per_address: 16, ..Limits::DEFAULT },
    ];
    for limits in limits {
        let mut testbed = Testbed::start(config_with(limits), LinkConditions::default());
        connect_from(&testbed, 1);
        send_bots(&mut testbed, 16).await;
        testbed.memory.blackhole(Some([192, 0, 2, 1].into()));
        testbed.run(15.0).await;
        testbed.clients.clear();
        testbed.memory.blackhole(None);
        let status = testbed.lobby().status().await.unwrap();
        assert_eq!((status.players, status.held), (0, 16));

        let lost = ConnectParams {
            room_request: RoomRequest::Room(RoomName::Public(9)),
            ..testbed.connect_params()
        };
        assert_refused(&mut testbed, lost, CloseReason::NoSuchRoom).await;
        assert_eq!(testbed.lobby().status().await.unwrap().held, 16);
        let person = testbed.connect_params();
        assert_admitted(&mut testbed, person).await;
        let status = testbed.lobby().status().await.unwrap();
        assert_eq!((status.players, status.held), (1, 15));
    }
}
