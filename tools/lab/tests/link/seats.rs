//! Seats that change while a client stays: a couch that fills and empties, and waiting for a seat.

use gobsmack_core::{Link, skyway};
use gobsmack_gameplay::{Buttons, Controls, Motion, Seat, TICK, seconds};
use gobsmack_protocol::battle::Standing;
use gobsmack_protocol::{Mode, RoomName};

use super::*;

fn couch(places: &[u8]) -> Vec<Entrant> {
    places.iter().map(|&place| Entrant { place, ..Entrant::named("Tam") }).collect()
}

fn first_room(site: &Site, places: &[u8]) -> Ticket {
    Ticket { wish: Wish::Room(RoomName::Public(1)), players: couch(places), ..site.ticket() }
}

fn welcome(site: &Site, index: usize) -> &Welcome {
    site.visitors[index].link.latest().unwrap().welcome()
}

fn standing(site: &Site, seat: Seat) -> Standing {
    *site.visitors[0].game().status().player(seat).unwrap()
}

async fn reseat(site: &mut Site, index: usize, places: &[u8]) {
    site.visitors[index].link.set_players(couch(places));
    site.until(|site| {
        welcome(site, index).places[..] == *places && site.visitors[index].is_playing()
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn players_come_and_go_from_any_place_and_the_others_keep_their_heroes() {
    let mut site = site(Weather::bad(), 1).await;
    site.admit(first_room(&site, &[0]), Driver::idle()).await;
    reseat(&mut site, 1, &[0, 1, 2, 3]).await;
    let before = welcome(&site, 1).clone();
    for places in [&[0, 2, 3][..], &[2, 3], &[2]] {
        reseat(&mut site, 1, places).await;
        site.run(1.5).await;
        assert!(places.iter().all(|place| welcome(&site, 1).seat(*place) == before.seat(*place)));
        assert_eq!(site.visitors[0].game().status().players.len(), 1 + places.len());
        assert!(site.visitors[1].is_playing());
    }
}

#[tokio::test(start_paused = true)]
async fn leaving_the_couch_and_coming_back_refills_and_duplicates_nothing() {
    let mut site = Site::open(config(), Weather::default());
    let fire = Controls { buttons: Buttons::GUN, ..Controls::default() };
    site.admit(Ticket { players: couch(&[0, 1]), ..site.ticket() }, Driver::Keys(fire)).await;
    let seats = welcome(&site, 0).seats.clone();
    let is_marked = |player: Standing| player.score > 0 && player.life < player.build.hearts();
    site.until(|site| seats.iter().any(|seat| is_marked(standing(site, *seat)))).await;
    site.visitors[0].driver = Driver::idle();
    site.run(1.0).await;
    let leaver = seats.iter().position(|seat| is_marked(standing(&site, *seat))).unwrap() as u8;
    let (before, score) =
        (standing(&site, seats[usize::from(leaver)]), site.visitors[0].game().status().score());
    reseat(&mut site, 0, &[1 - leaver]).await;
    reseat(&mut site, 0, &[1 - leaver, leaver]).await;
    let after = standing(&site, welcome(&site, 0).seat(leaver).unwrap());
    assert!(after.life <= before.life && after.score == before.score);
    assert_eq!(site.visitors[0].game().status().score(), score);
}

#[tokio::test(start_paused = true)]
async fn those_who_find_a_room_full_watch_and_get_its_seats_in_turn() {
    let mut site = site(Weather::bad(), 7).await;
    for places in [&[0, 1][..], &[0]] {
        site.send(first_room(&site, places), Driver::idle());
        site.run(3.0).await;
    }
    let seats = |site: &Site| [7, 8].map(|index| welcome(site, index).seats.len());
    assert_eq!(seats(&site), [1, 0]);
    assert_eq!(site.visitors[8].game().field().teammates.len(), 8);
    for (leaver, expected) in [(0, [2, 0]), (1, [2, 1])] {
        let elsewhere = Ticket { wish: Wish::Quick(Some(Mode::Siege)), ..site.ticket() };
        // Its place goes to a stranger, whom quick play must not give the seat that is owed.
        site.visitors[leaver].link = Link::open(elsewhere);
        assert!(site.until(|site| seats(site) == expected).await < 5.0);
        site.run(3.0).await;
        assert_eq!(seats(&site), expected);
        assert_eq!(welcome(&site, leaver).room, RoomName::Public(2));
    }
}

#[tokio::test(start_paused = true)]
async fn a_refused_change_leaves_the_game_as_it_was_and_is_tried_again() {
    let mut site =
        Site::open(limited(Limits { max_players: 2, ..Limits::DEFAULT }), Weather::default());
    for _ in 0..2 {
        site.admit(site.ticket(), Driver::idle()).await;
    }
    site.visitors[0].link.set_players(couch(&[0, 1]));
    let before = session(&mut site, 0).snapshots();
    site.run(3.0).await;
    assert!(site.visitors[0].is_playing() && session(&mut site, 0).snapshots() > before + 80);
    assert!(matches!(
        site.visitors[0].link.setback(),
        Some(LinkError::Closed(Farewell::ServerFull))
    ));
    site.visitors.pop();
    assert!(site.until(|site| welcome(site, 0).seats.len() == 2).await < 5.0);
    assert!(site.visitors[0].link.setback().is_none());
}

#[tokio::test(start_paused = true)]
async fn two_players_cannot_have_one_place_and_there_is_no_fifth() {
    let mut site = site(Weather::default(), 1).await;
    for places in [&[1, 1][..], &[4]] {
        let ticket = first_room(&site, places);
        assert_refused(&mut site, ticket, Farewell::Malformed).await;
    }
}

#[tokio::test(start_paused = true)]
async fn pings_go_only_to_one_who_asks_and_asking_is_not_playing() {
    let setup = Setup { practice: Some(1), ..Setup::default() };
    let config =
        Config { limits: Limits { idle_minutes: 1, ..Limits::DEFAULT }, ..Config::new(setup) };
    let mut site = Site::open(config, Weather::lagging(Duration::from_millis(150), 0.0));
    site.admit(site.ticket(), Driver::bot(0)).await;
    site.admit(site.ticket(), Driver::idle()).await;
    let seat = site.visitors[0].seat();
    while site.visitors[1].ending().is_none() {
        assert!(session(&mut site, 1).snapshots() < 30 * 70, "asking kept it in");
        tell(&mut site, 1, ClientMessage::AskPings).await;
    }
    assert_told(&site, 1, Farewell::Idle);
    let [other, asker] = [0, 1].map(|index| session(&mut site, index).ping(seat));
    assert!(other.is_none() && (130..190).contains(&asker.unwrap()), "{asker:?}");
}

#[tokio::test(start_paused = true)]
async fn skyways_view_stays_with_a_couchs_plane_that_flies_when_the_first_has_crashed() {
    let site = site(Weather::lagging(Duration::from_millis(150), 0.0), 0).await;
    let wish = Wish::Quick(Some(Mode::Skyway));
    let mut link = Link::open(Ticket { wish, players: couch(&[0, 1]), ..site.ticket() });
    let (mut game, mut brain, mut checked) =
        (None, skyway::Brain::new(skyway::Skill::Regular, 1), 0);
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
            assert!((game.vantage().time() - f64::from(second.time())).abs() < 2.0);
            checked += 1;
        }
    }
    assert!(checked > seconds(1), "{checked}");
}
