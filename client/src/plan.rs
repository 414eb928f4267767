//! Which game to join, and joining it.

use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use gobsmack_core::{Link, Swarm, Ticket};
use gobsmack_link::{Address, DEFAULT_PORT, MemoryNetwork, Network, Port, ServerKey, Weather};
use gobsmack_motion::SEATS;
use gobsmack_protocol::{Entrant, RoomName, Wish};
use gobsmack_server::{Atlas, Config, GameOptions, Limits, Server};
use tokio::sync::watch;

use crate::hosting::Hosting;
use crate::keeper::database_file;
use crate::screen::Kit;

pub const MOST_BOTS: u8 = SEATS as u8 - 1;

#[derive(Clone, Debug)]
pub enum Plan {
    Solo(Box<Solo>),
    /// A room that the address names wins over the wish.
    Join(Address, Wish),
    Host(Rc<Hosting>),
}

#[derive(Args, Clone, Debug, Default)]
pub struct Solo {
    #[command(flatten)]
    pub game: GameOptions,
    /// How many bot teammates to have
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=i64::from(MOST_BOTS)))]
    pub bots: u8,
    /// Plays over a link with this round trip, give or take 2/15 of it each way
    #[arg(long, value_name = "MS", default_value_t = 0.0, value_parser = |text: &str| amount(text, "ms", 1000.0), allow_negative_numbers = true)]
    pub lag: f64,
    /// Loses this share of the packets, each way
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0, value_parser = |text: &str| amount(text, "%", 30.0), allow_negative_numbers = true)]
    pub loss: f64,
}

fn amount(text: &str, unit: &str, most: f64) -> Result<f64, String> {
    let number = text.trim_end_matches(unit).trim().parse().ok();
    number
        .filter(|number| (0.0..=most).contains(number))
        .ok_or(format!("give a number from 0 to {most} ({unit})"))
}

/// The server inside the client, which stops with its bots when this is dropped.
pub struct LocalServer {
    _running: Running,
    wires: MemoryNetwork,
    weather: Weather,
    bots: Option<Swarm>,
    wanted_bots: watch::Sender<usize>,
}

/// The local servers that may still have a run to save.
#[derive(Clone, Default)]
pub struct Saves(watch::Sender<()>);

impl Saves {
    pub async fn finished(&self) {
        self.0.closed().await
    }
}

/// A server in this program, which stops when this is dropped.
pub struct Running(watch::Sender<()>);

impl Running {
    /// Its runs go on this machine's leaderboards only if there are `saves` to count it among.
    pub fn start(config: Config, port: Port, saves: Option<&Saves>) -> Running {
        let running = Running(watch::Sender::new(()));
        let config = Config { database: saves.and_then(|_| database_file()), ..config };
        let serving = Server::new(config, port).serve(running.dropped());
        let saving = saves.map(|saves| saves.0.subscribe());
        tokio::spawn(async move {
            serving.await;
            drop(saving);
        });
        running
    }

    fn dropped(&self) -> impl Future<Output = ()> + use<> {
        let mut running = self.0.subscribe();
        async move { running.changed().await.unwrap_or_default() }
    }
}

impl Plan {
    pub fn hosting(&self) -> Option<&Rc<Hosting>> {
        let Plan::Host(hosting) = self else { return None };
        Some(hosting)
    }

    /// Another machine's.
    pub fn server(&self) -> Option<&Address> {
        let Plan::Join(address, _) = self else { return None };
        Some(address)
    }

    /// With no players, it only watches.
    pub fn start(
        &self,
        players: Vec<Entrant>,
        kit: &mut Kit,
    ) -> Result<(Link, Option<LocalServer>)> {
        Ok(match self {
            Plan::Solo(solo) => {
                let server = LocalServer::start(solo, (!players.is_empty()).then_some(&kit.saves))?;
                let (network, address) =
                    (Network::Memory(server.wires.clone()), LocalServer::address().into());
                (Link::open(Ticket { players, ..Ticket::new(network, address) }), Some(server))
            }
            Plan::Join(address, wish) => {
                let ticket = kit.dialler.ticket(address)?;
                (Link::open(Ticket { wish: wish.clone(), players, ..ticket }), None)
            }
            Plan::Host(hosting) => (Link::open(Ticket { players, ..hosting.ticket.clone() }), None),
        })
    }
}

impl LocalServer {
    fn start(solo: &Solo, saves: Option<&Saves>) -> Result<LocalServer> {
        let weather = Weather::lagging(Duration::from_secs_f64(solo.lag / 1e3), solo.loss / 100.0);
        // Loss starts with the game, since a handshake that it defeats would teach nobody anything.
        let wires = MemoryNetwork::new(rand::random(), Weather { loss: 0.0, ..weather });
        let network = Network::Memory(wires.clone());
        let port = network.listen(LocalServer::address(), &ServerKey::generate())?;
        let setup = solo.game.clone().setup(&Atlas::default())?;
        // There is one room, and the bots name it so that a watcher is never left alone in it.
        let address = Address { room: Some(RoomName::Public(1)), ..LocalServer::address().into() };
        let bots = Swarm {
            ticket: Ticket::new(network, address),
            count: solo.bots.into(),
            first: 0,
            duration: Duration::MAX,
            seed: setup.seed,
        };
        let limits = Limits { idle_minutes: 0, ..Limits::DEFAULT };
        let running = Running::start(Config { limits, ..Config::new(setup) }, port, saves);
        Ok(LocalServer {
            _running: running,
            wires,
            weather,
            bots: Some(bots),
            wanted_bots: watch::Sender::new(SEATS),
        })
    }

    /// Call once the player is in, so that they have the first seat.
    pub fn begin(&mut self) {
        self.wires.set_weather(self.weather);
        if let Some(bots) = self.bots.take() {
            tokio::spawn(bots.play_while(self.wanted_bots.subscribe()));
        }
    }

    /// Sends away the bots whose seats so many people need.
    pub fn make_room(&self, people: usize) {
        self.wanted_bots.send_replace(SEATS - people);
    }

    fn address() -> SocketAddr {
        (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into()
    }
}
