//! The whole server over QUIC in memory, with clients that follow its room from stage to stage.

use std::time::Duration;

use gobsmack_bots::{Bot, bot};
use gobsmack_gameplay::TICK;
use gobsmack_gameplay::siege::Arena;
use gobsmack_net::{ConnectParams, Link};
use gobsmack_protocol::expedition::Stage;
use gobsmack_protocol::{Mode, PlayerInfo, RoomRequest};
use gobsmack_server_core::{Config, Setup};
use gobsmack_session::Session;
use gobsmack_transport::{LinkConditions, MemoryNetwork};
use tokio::time::{Instant, sleep};

use crate::Testbed;

/// Use it on tokio's paused clock.
pub struct ExpeditionTestbed {
    pub clients: Vec<LinkedBot>,
    /// Only its server is used, since its clients play one mode.
    testbed: Testbed<Arena>,
    opened: Instant,
}

pub struct LinkedBot {
    pub link: Link,
    seed: u64,
    /// That of the latest connection and stage.
    bot: Option<Box<dyn Bot>>,
}

impl LinkedBot {
    pub fn session(&self) -> &Session {
        self.link.latest().expect("it has joined")
    }

    pub fn stage(&self) -> Stage {
        Stage::decode(&self.session().welcome().stage).expect("the server is honest")
    }

    fn frame(&mut self, now: Duration) {
        let renewed = self.link.receive(now);
        let Some(session) = self.link.session() else { return };
        if renewed {
            self.bot = bot(session.welcome(), self.seed).ok();
        }
        let bot = self.bot.as_mut().expect("the server is honest");
        bot.play(session).expect("the server is honest");
        self.link.send();
    }
}

impl ExpeditionTestbed {
    pub fn start(setup: Setup, conditions: LinkConditions) -> Self {
        let testbed = Testbed::start(Config::new(setup), conditions);
        ExpeditionTestbed { clients: Vec::new(), testbed, opened: Instant::now() }
    }

    pub fn memory(&self) -> &MemoryNetwork {
        &self.testbed.memory
    }

    pub fn connect_params(&self, players: Vec<PlayerInfo>) -> ConnectParams {
        let room_request = RoomRequest::Quick(Some(Mode::Expedition));
        ConnectParams { room_request, players, ..self.testbed.connect_params() }
    }

    pub fn connect(&mut self, params: ConnectParams, seed: u64) {
        self.clients.push(LinkedBot { link: Link::open(params), seed, bot: None });
    }

    pub fn have_all_joined(&self) -> bool {
        self.clients.iter().all(|client| client.link.latest().is_some())
    }

    pub async fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            sleep(TICK).await;
            let now = self.opened.elapsed();
            self.clients.iter_mut().for_each(|client| client.frame(now));
        }
    }

    /// Runs until `done`. Panics after five minutes.
    pub async fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < Duration::from_secs(300), "it never happened");
            self.run(1).await;
        }
    }
}
