//! Bots as teammates.

use std::time::Duration;

use gobsmack_core::Swarm;
use gobsmack_gameplay::{Motion, Vector, px};

use gobsmack_protocol::RoomName;

use super::*;

#[tokio::test(start_paused = true)]
async fn bot_teammates_have_no_say_in_a_pause_and_hurry_nobody() {
    let mut site = Site::open(
        Config::new(Setup { first_wave: Some(2), ..Setup::default() }),
        Weather::default(),
    );
    site.admit(site.ticket(), Driver::idle()).await;
    let swarm =
        Swarm { ticket: site.ticket(), count: 3, first: 0, duration: Duration::MAX, seed: 1 };
    tokio::spawn(swarm.play(std::future::pending()));
    site.run(30.0).await;
    let waiting: Vec<_> = site.visitors[0]
        .game()
        .status()
        .players
        .iter()
        .map(|player| player.offer.is_some())
        .collect();
    assert_eq!(waiting, [true, false, false, false]);

    site.visitors[0].link.session().unwrap().send(ClientMessage::Pause(true));
    site.run(1.0).await;
    assert!(site.visitors[0].link.session().unwrap().is_paused());
}

#[tokio::test(start_paused = true)]
async fn bot_teammates_follow_a_person_and_do_not_stand_in_a_heap() {
    let setup = Setup { practice: Some(0), ..Setup::default() };
    let mut site = Site::open(Config::new(setup), Weather::default());
    let far_left = Some(Vector::X * px(100));
    site.admit(site.ticket(), Driver::bot(0).posted(far_left)).await;
    let swarm =
        Swarm { ticket: site.ticket(), count: 4, first: 0, duration: Duration::MAX, seed: 1 };
    tokio::spawn(swarm.play(std::future::pending()));
    site.run(10.0).await;
    site.visitors[0].driver = Driver::idle();
    site.run(5.0).await;
    let game = site.visitors[0].game();
    let own = game.own()[0].prediction.hero().position().x;
    let mut gaps: Vec<_> =
        game.field().teammates.iter().map(|mate| mate.body.position.x - own).collect();
    gaps.sort();
    assert!(gaps.len() == 4 && gaps.iter().all(|gap| gap.abs() < px(480)), "{gaps:?}");
    assert!(gaps.is_sorted_by(|left, right| right - left > px(20)), "{gaps:?}");
}

async fn send_bots(site: &mut Site, count: usize) {
    for _ in 0..count {
        let players = vec![Entrant { bot: true, ..Entrant::named("Tin") }];
        assert_admitted(site, Ticket { players, ..site.ticket() }).await;
    }
}

#[tokio::test(start_paused = true)]
async fn people_take_the_seats_of_bots_that_fill_their_room_and_bots_take_nobodys() {
    let mut site = site(Weather::default(), 1).await;
    send_bots(&mut site, 7).await;
    let room = Wish::Room(RoomName::Public(1));
    let couch = Entrant::named("Wren").times(2).collect();
    let invited = Ticket { wish: room.clone(), players: couch, ..site.ticket() };
    for ticket in [invited, site.ticket()] {
        assert_admitted(&mut site, ticket).await;
    }
    site.run(1.0).await;
    let roster = session(&mut site, 0).roster();
    assert_eq!((roster.len(), roster.iter().filter(|player| player.entrant.bot).count()), (8, 4));
    (5..8).for_each(|bot| assert_told(&site, bot, Farewell::Displaced));
    let players = vec![Entrant { bot: true, ..Entrant::named("Tin") }];
    let bot = Ticket { wish: room, players, ..site.ticket() };
    assert_refused(&mut site, bot, Farewell::RoomFull).await;
}

#[tokio::test(start_paused = true)]
async fn held_places_show_and_a_person_takes_a_bots_on_a_full_server() {
    let limits = [
        Limits { max_players: 16, ..Limits::DEFAULT },
        Limits { max_per_address: 16, ..Limits::DEFAULT },
    ];
    for limits in limits {
        let mut site = Site::open(limited(limits), Weather::default());
        move_to(&site, 1);
        send_bots(&mut site, 16).await;
        site.wires.forge(Some([192, 0, 2, 1].into()));
        site.run(15.0).await;
        site.visitors.clear();
        site.wires.forge(None);
        let status = site.lobby().status().await.unwrap();
        assert_eq!((status.players, status.held), (0, 16));

        let lost = Ticket { wish: Wish::Room(RoomName::Public(9)), ..site.ticket() };
        assert_refused(&mut site, lost, Farewell::NoSuchRoom).await;
        assert_eq!(site.lobby().status().await.unwrap().held, 16);
        let person = site.ticket();
        assert_admitted(&mut site, person).await;
        let status = site.lobby().status().await.unwrap();
        assert_eq!((status.players, status.held), (1, 15));
    }
}
