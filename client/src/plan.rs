//! Which game to join, and joining it.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use gobsmack_core::{Link, Profile, Swarm, Ticket};
use gobsmack_link::{Address, DEFAULT_PORT, MemoryNetwork, Network, ServerKey, Weather};
use gobsmack_motion::SEATS;
use gobsmack_protocol::{Entrant, Mode, RoomName, Wish};
use gobsmack_server::{Atlas, Config, GameOptions, Limits, Server};
use tokio::sync::watch;

use crate::keeper::data_folder;

pub const MOST_BOTS: u8 = SEATS as u8 - 1;

#[derive(Clone, Debug)]
pub enum Plan {
    Solo(Box<Solo>),
    Join(Address, Option<Mode>),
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
    running: watch::Sender<()>,
    wires: MemoryNetwork,
    weather: Weather,
    bots: Option<Swarm>,
}

impl Plan {
    /// With no players, it only watches.
    pub fn start(&self, players: Vec<Entrant>) -> Result<(Link, Option<LocalServer>)> {
        Ok(match self {
            Plan::Solo(solo) => {
                let server = LocalServer::start(solo)?;
                let (network, address) =
                    (Network::Memory(server.wires.clone()), LocalServer::address().into());
                (Link::open(Ticket { players, ..Ticket::new(network, address) }), Some(server))
            }
            Plan::Join(address, mode) => {
                let profile = data_folder()
                    .map_or(Ok(Profile::passing()), |folder| Profile::open(&folder))?;
                (
                    Link::open(Ticket {
                        wish: Wish::Quick(*mode),
                        players,
                        profile,
                        ..Ticket::new(Network::Udp, address.clone())
                    }),
                    None,
                )
            }
        })
    }
}

impl LocalServer {
    fn start(solo: &Solo) -> Result<LocalServer> {
        let weather = Weather::lagging(Duration::from_secs_f64(solo.lag / 1e3), solo.loss / 100.0);
        // Loss starts with the game, since a handshake that it defeats would teach nobody anything.
        let wires = MemoryNetwork::new(rand::random(), Weather { loss: 0.0, ..weather });
        let network = Network::Memory(wires.clone());
        let endpoint = network.listen(LocalServer::address(), &ServerKey::generate())?;
        let setup = solo.game.clone().setup(&Atlas::default())?;
        // There is one room, and the bots name it so that a watcher is never left alone in it.
        let address = Address { room: Some(RoomName::Public(1)), ..LocalServer::address().into() };
        let bots = Swarm {
            ticket: Ticket::new(network, address),
            count: solo.bots.into(),
            duration: Duration::MAX,
            seed: setup.seed,
        };
        let server =
            LocalServer { running: watch::Sender::new(()), wires, weather, bots: Some(bots) };
        let config =
            Config { limits: Limits { idle_minutes: 0, ..Limits::DEFAULT }, ..Config::new(setup) };
        tokio::spawn(Server::new(config).serve(endpoint, server.dropped()));
        Ok(server)
    }

    /// Call once the player is in, so that they have the first seat.
    pub fn begin(&mut self) {
        self.wires.set_weather(self.weather);
        if let Some(bots) = self.bots.take() {
            tokio::spawn(bots.play(self.dropped()));
        }
    }

    fn address() -> SocketAddr {
        (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into()
    }

    fn dropped(&self) -> impl Future<Output = ()> + use<> {
        let mut running = self.running.subscribe();
        async move { running.changed().await.unwrap_or_default() }
    }
}
