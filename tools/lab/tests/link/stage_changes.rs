//! Whoever comes, or comes back, as the stage changes lands in the new one.

use std::collections::HashSet;
use std::net::{IpAddr, Ipv4Addr};

use gobsmack_gameplay::skyway::flight::CLOSING_TIME;
use gobsmack_gameplay::{Seat, millis, seconds};
use gobsmack_lab::{ExpeditionTestbed, Leg, LinkedBot};
use gobsmack_net::{Link, LinkState};
use gobsmack_protocol::expedition::Party;
use gobsmack_protocol::{Mode, RoomName, SavedRoute, SavedRun, battle, decode, skyway};

use super::*;

// Indices of clients.
const HOST: usize = 0;
const COUCH: usize = 1;
const RELAUNCHER: usize = 2;
const CUT_OFF: usize = 3;
const JOINER: usize = 4;
const WATCHER: usize = 5;

const HOME: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));
const CUT_OFF_HOME: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 2));
const CRASHED_HOME: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 3));

/// Dialling takes about half a second, so the first to dial are welcomed before the change.
const EARLIEST: u32 = millis(900);
const TICKS_APART: usize = 5;

fn people(count: usize) -> Vec<PlayerInfo> {
    PlayerInfo::named("Tam").times(count).collect()
}

struct Game {
    testbed: ExpeditionTestbed,
    relauncher: ConnectParams,
    /// The first seat of each client that was there before the change.
    seats: Vec<Seat>,
}

impl Game {
    async fn start(setup: Setup) -> Game {
        let setup = Setup { mode: Mode::Expedition, ..setup };
        let mut testbed = ExpeditionTestbed::start(setup, LinkConditions::bad());
        testbed.memory().set_client_ip(HOME);
        testbed.connect(testbed.connect_params(people(1)), 0);
        testbed.until(|testbed| testbed.have_all_joined() && host(testbed).snapshots() > 0).await;
        Game { relauncher: testbed.connect_params(people(1)), testbed, seats: Vec::new() }
    }

    /// Seats three more, and cuts the last off until it has lost its connection.
    async fn gather(&mut self) {
        let testbed = &mut self.testbed;
        testbed.connect(testbed.connect_params(people(1)), 1);
        testbed.until(ExpeditionTestbed::have_all_joined).await;
        testbed.memory().set_client_ip(CRASHED_HOME);
        testbed.connect(self.relauncher.clone(), 2);
        testbed.until(ExpeditionTestbed::have_all_joined).await;
        testbed.memory().set_client_ip(CUT_OFF_HOME);
        testbed.connect(testbed.connect_params(people(1)), 3);
        testbed.until(ExpeditionTestbed::have_all_joined).await;
        self.seats = testbed.clients.iter().map(|it| it.session().welcome().seats[0]).collect();
        testbed.memory().blackhole(Some(CUT_OFF_HOME));
        testbed
            .until(|it| matches!(it.clients[CUT_OFF].link.state(), LinkState::Reconnecting))
            .await;
    }

    /// Has everyone dial at once. Gives the leg that each client was welcomed to.
    async fn dial(&mut self) -> Vec<(usize, Leg)> {
        let testbed = &mut self.testbed;
        // A game that has crashed hears nothing, and so never dials again.
        testbed.memory().blackhole(Some(CRASHED_HOME));
        testbed.memory().set_client_ip(HOME);
        testbed.clients[COUCH].link.set_players(people(2));
        // The old link is kept, since dropping it would say goodbye.
        let relaunched = Link::open(self.relauncher.clone());
        let _crashed = std::mem::replace(&mut testbed.clients[RELAUNCHER].link, relaunched);
        testbed.connect(testbed.connect_params(people(1)), 4);
        let room_request = RoomRequest::Room(RoomName::Public(1));
        testbed.connect(ConnectParams { room_request, ..testbed.connect_params(people(0)) }, 5);

        let mut dialling = vec![COUCH, RELAUNCHER, CUT_OFF, JOINER, WATCHER];
        let mut welcomed = Vec::new();
        while !dialling.is_empty() {
            testbed.until(|it| dialling.iter().any(|client| is_in(it, *client))).await;
            let arrived = dialling.extract_if(.., |client| is_in(testbed, *client));
            welcomed.extend(arrived.map(|it| (it, Leg::of(&testbed.clients[it].stage()))));
        }
        welcomed
    }

    /// `present` reads from a client's snapshots whose heroes are there and not away.
    async fn assert_all_in(&mut self, leg: Leg, present: fn(&Session) -> Vec<Seat>) {
        self.testbed.run(seconds(4)).await;
        let clients = &self.testbed.clients;
        let seats_of = |client: &LinkedBot| client.session().welcome().seats.to_vec();
        let mut seated: Vec<_> = clients.iter().flat_map(seats_of).collect();
        seated.sort();
        assert_eq!(seated.len(), 6);
        let stage = clients[HOST].stage();
        assert_eq!(Leg::of(&stage), leg);
        for (index, client) in clients.iter().enumerate() {
            assert!(client.stage() == stage && client.session().snapshots() > 60, "client {index}");
            assert_eq!(present(client.session()), seated, "client {index}");
        }
        let kept: Vec<_> = clients[..JOINER].iter().map(|client| seats_of(client)[0]).collect();
        assert_eq!(kept, self.seats);
    }
}

fn host(testbed: &ExpeditionTestbed) -> &Session {
    testbed.clients[HOST].session()
}

fn is_in(testbed: &ExpeditionTestbed, client: usize) -> bool {
    let link = &testbed.clients[client].link;
    let seats = match client {
        COUCH => 2,
        WATCHER => 0,
        _ => 1,
    };
    matches!(link.state(), LinkState::Connected)
        && link.latest().is_some_and(|session| session.welcome().seats.len() == seats)
}

fn ticks_left_of_flight(testbed: &ExpeditionTestbed) -> u32 {
    let view = host(testbed).timeline().newest().unwrap();
    let status: skyway::Status = decode(&view.status).unwrap();
    let flown = status.clock.map_or(0, |clock| clock.time(view.tick));
    (status.chase.ends_at() + CLOSING_TIME).saturating_sub(flown)
}

fn present_on_map(session: &Session) -> Vec<Seat> {
    let party: Party = decode(session.reliable_state()).unwrap();
    party.members.iter().filter(|it| !it.standing.away).map(|it| it.standing.seat).collect()
}

fn present_in_battle(session: &Session) -> Vec<Seat> {
    let view = session.timeline().newest().unwrap();
    let status = battle::Status::decode(&view.status, session.reliable_state()).unwrap();
    status.players.iter().filter(|player| !player.away).map(|player| player.seat).collect()
}

/// One who is cut off dials in its own time, so it may miss a side.
fn assert_welcomed_on_both_sides(welcomed: &HashSet<(usize, Leg)>, sides: [Leg; 2]) {
    for client in [COUCH, RELAUNCHER, JOINER, WATCHER] {
        assert!(sides.iter().all(|leg| welcomed.contains(&(client, *leg))), "{welcomed:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn those_who_dial_as_the_flight_ends_land_on_the_map() {
    let mut welcomed = HashSet::new();
    for delay in (0..EARLIEST).step_by(TICKS_APART) {
        let setup = Setup { seed: delay.into(), first_stage: Some(4), ..Setup::default() };
        let mut game = Game::start(setup).await;
        game.gather().await;
        game.testbed.until(|testbed| ticks_left_of_flight(testbed) <= EARLIEST).await;
        game.testbed.run(delay).await;
        welcomed.extend(game.dial().await);
        game.assert_all_in(Leg::Between, present_on_map).await;
    }
    assert_welcomed_on_both_sides(&welcomed, [Leg::Stage(4), Leg::Between]);
}

#[tokio::test(start_paused = true)]
async fn those_who_dial_as_the_vote_closes_land_in_the_warren() {
    let route = SavedRoute { wave: None, seed: 1, taken: vec![0; 7], banner: true };
    let on_the_map = SavedRun { next: 8, route: Some(route), ..SavedRun::default() };
    let mut welcomed = HashSet::new();
    for delay in (0..EARLIEST).step_by(2) {
        let saved = Some(Box::new(on_the_map.clone()));
        let mut game = Game::start(Setup { seed: delay.into(), saved, ..Setup::default() }).await;
        game.gather().await;
        // After this, the vote no longer waits for the one who is cut off.
        game.testbed.run(seconds(10)).await;
        for (client, seat) in game.testbed.clients.iter_mut().zip(&game.seats) {
            client.link.session().unwrap().send(ClientMessage::Choose(*seat, 1));
        }
        // The vote closes a second after the last is cast.
        game.testbed.run(seconds(1) - EARLIEST + delay).await;
        welcomed.extend(game.dial().await);
        game.assert_all_in(Leg::Stage(8), present_in_battle).await;
    }
    assert_welcomed_on_both_sides(&welcomed, [Leg::Between, Leg::Stage(8)]);
}
