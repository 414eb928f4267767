//! The whole server, over QUIC on an in-memory network. Use it on tokio's paused clock.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use gobsmack_gameplay::cards::Kit;
use gobsmack_gameplay::{Seat, TICK};
use gobsmack_net::{ConnectParams, Link, LinkState};
use gobsmack_protocol::{PlayerInfo, RoomRequest};
use gobsmack_server::admin::{self, AdminCommand, AdminResult};
use gobsmack_server::metrics::Metrics;
use gobsmack_server_core::{Config, Lobby, Server};
use gobsmack_session::battle::{Cue, Game};
use gobsmack_transport::{
    Address, DEFAULT_PORT, LinkConditions, MemoryNetwork, Network, ServerKey,
};
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep};

use crate::{InputSource, TestMode};

pub struct Testbed<B: TestMode> {
    pub memory: MemoryNetwork,
    pub invite: Address,
    pub clients: Vec<TestClient<B>>,
    metrics: Arc<Metrics>,
    opened: Instant,
    server: Option<(oneshot::Sender<()>, JoinHandle<()>, Lobby)>,
}

pub struct TestClient<B: TestMode> {
    pub link: Link,
    pub game: Option<Game<B>>,
    pub input_source: InputSource<B>,
    /// Everything cued since this was last emptied.
    pub cues: Vec<Cue>,
    /// Its frames have stopped, as when a window is dragged.
    pub frozen: bool,
    /// How many it has had to load.
    pub stages: u32,
}

impl<B: TestMode> TestClient<B> {
    pub fn game(&self) -> &Game<B> {
        self.game.as_ref().expect("it has joined")
    }

    pub fn seat(&self) -> Seat {
        self.game().own()[0].seat
    }

    pub fn is_playing(&self) -> bool {
        let has_hero = self.game.as_ref().is_some_and(|game| !game.own().is_empty());
        has_hero && matches!(self.link.state(), LinkState::Connected)
    }

    /// What its player is told, if its game has ended.
    pub fn close_message(&self) -> Option<String> {
        let LinkState::Ended(error) = self.link.state() else { return None };
        Some(error.to_string())
    }

    fn frame(&mut self, now: Duration) {
        let renewed = self.link.receive(now);
        let Some(session) = self.link.session() else { return };
        if renewed {
            self.stages += 1;
            self.game = Game::new(session.welcome()).ok();
        }
        let game = self.game.as_mut().expect("the server is honest");
        self.cues.extend(self.input_source.frame(game, session, |_, _, _| {}));
        self.link.send();
    }
}

impl<B: TestMode> Testbed<B> {
    pub fn start(config: Config, conditions: LinkConditions) -> Self {
        let memory = MemoryNetwork::new(config.setup.seed, conditions);
        let invite = Self::address().into();
        let mut testbed = Testbed {
            memory,
            invite,
            clients: Vec::new(),
            metrics: Arc::default(),
            opened: Instant::now(),
            server: None,
        };
        testbed.start_server(config, &ServerKey::generate());
        testbed
    }

    pub fn address() -> SocketAddr {
        (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into()
    }

    pub fn network(&self) -> Network {
        Network::Memory(self.memory.clone())
    }

    pub fn start_server(&mut self, config: Config, key: &ServerKey) {
        let port = self.network().listen(Self::address(), key).expect("the port is free");
        let (stop, stopped) = oneshot::channel();
        let server = Server::new(Config { observer: self.metrics.clone(), ..config }, port);
        let lobby = server.lobby();
        let task = tokio::spawn(server.serve(async { stopped.await.unwrap_or_default() }));
        self.invite.fingerprint = Some(key.fingerprint());
        self.server = Some((stop, task, lobby));
    }

    pub fn lobby(&self) -> Lobby {
        self.server.as_ref().expect("the server is running").2.clone()
    }

    pub async fn command(&self, command: AdminCommand) -> AdminResult {
        admin::execute(&self.lobby(), command).await
    }

    /// In the OpenMetrics text format.
    pub async fn metrics(&self) -> String {
        self.metrics.text(&self.lobby().status().await.expect("the server is running"))
    }

    pub async fn stop_server(&mut self) {
        if let Some((stop, task, _)) = self.server.take() {
            drop(stop);
            task.await.expect("the server does not panic");
        }
    }

    /// Parameters for one player, with the invite.
    pub fn connect_params(&self) -> ConnectParams {
        let players = vec![PlayerInfo {
            kit: (self.clients.len() % Kit::ALL.len()) as u8,
            ..PlayerInfo::named(&format!("Player {}", self.clients.len()))
        }];
        ConnectParams {
            room_request: RoomRequest::Quick(Some(B::MODE)),
            players,
            ..ConnectParams::new(self.network(), self.invite.clone())
        }
    }

    pub fn connect(&mut self, params: ConnectParams, input_source: InputSource<B>) {
        self.clients.push(TestClient {
            link: Link::open(params),
            game: None,
            input_source,
            cues: Vec::new(),
            frozen: false,
            stages: 0,
        });
    }

    /// Connects a client, and waits for it to be playing or refused.
    pub async fn join(
        &mut self,
        params: ConnectParams,
        input_source: InputSource<B>,
    ) -> &TestClient<B> {
        self.connect(params, input_source);
        let index = self.clients.len() - 1;
        self.until(|testbed| {
            testbed.clients[index].is_playing() || testbed.clients[index].close_message().is_some()
        })
        .await;
        &self.clients[index]
    }

    /// Decoded by all the clients, each on its latest connection.
    pub fn snapshots(&mut self) -> u64 {
        self.clients
            .iter_mut()
            .filter_map(|client| client.link.session())
            .map(|session| session.snapshots())
            .sum()
    }

    pub async fn run(&mut self, seconds: f64) {
        let start = Instant::now();
        while start.elapsed().as_secs_f64() < seconds {
            self.frame().await;
        }
    }

    /// Runs until `done`, and returns how many seconds that took. Panics after five minutes.
    pub async fn until(&mut self, done: impl Fn(&Self) -> bool) -> f64 {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < Duration::from_secs(300), "it never happened");
            self.frame().await;
        }
        start.elapsed().as_secs_f64()
    }

    async fn frame(&mut self) {
        sleep(TICK).await;
        let now = self.opened.elapsed();
        self.clients
            .iter_mut()
            .filter(|client| !client.frozen)
            .for_each(|client| client.frame(now));
    }
}
