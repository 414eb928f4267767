//! Which game to join, and joining it.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use directories::ProjectDirs;
use gobsmack_core::{Link, Profile, Ticket};
use gobsmack_link::{Address, DEFAULT_PORT, MemoryNetwork, Network, ServerKey, Weather};
use gobsmack_protocol::{Mode, Name};
use gobsmack_server::{Config, Setup};
use tokio::sync::oneshot;

#[derive(Clone, Debug)]
pub enum Plan {
    Solo(Solo),
    Join(Address),
}

#[derive(Args, Clone, Copy, Debug, Default)]
pub struct Solo {
    /// The game to play
    #[arg(long, default_value = "siege")]
    mode: Mode,
    /// Makes the game repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keeps this many goblins alive in place of waves, and lets no hero fall
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=i64::from(Setup::LARGEST_PRACTICE)))]
    practice: Option<u16>,
    /// Plays over a link with this round trip, give or take 2/15 of it each way
    #[arg(long, value_name = "MS", default_value_t = 0, value_parser = value_parser!(u16).range(..=2000))]
    lag: u16,
    /// Loses this share of the packets, each way
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0, value_parser = loss)]
    loss: f64,
}

fn loss(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse().ok();
    percent.filter(|percent| (0.0..=50.0).contains(percent)).ok_or("give a percentage from 0 to 50")
}

/// The server inside the client, which stops when this is dropped.
pub struct LocalServer {
    _running: oneshot::Sender<()>,
}

impl Plan {
    pub fn start(&self, name: Name) -> Result<(Link, Option<LocalServer>)> {
        let players = vec![name];
        Ok(match self {
            Plan::Solo(solo) => {
                let weather =
                    Weather::lagging(Duration::from_millis(solo.lag.into()), solo.loss / 100.0);
                let network = Network::Memory(MemoryNetwork::new(rand::random(), weather));
                let (address, server) = solo.serve(&network)?;
                (
                    Link::open(Ticket { network, address, players, profile: Profile::passing() }),
                    Some(server),
                )
            }
            Plan::Join(address) => {
                let folders = ProjectDirs::from("", "", "gobsmack");
                let profile = folders
                    .map_or(Ok(Profile::passing()), |folders| Profile::open(folders.data_dir()))?;
                (
                    Link::open(Ticket {
                        network: Network::Udp,
                        address: address.clone(),
                        players,
                        profile,
                    }),
                    None,
                )
            }
        })
    }
}

impl Solo {
    fn serve(&self, network: &Network) -> Result<(Address, LocalServer)> {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, DEFAULT_PORT));
        let endpoint = network.listen(address, &ServerKey::generate())?;
        let config = Config::new(Setup {
            mode: self.mode,
            seed: self.seed.unwrap_or_else(rand::random),
            practice: self.practice,
        });
        let (running, dropped) = oneshot::channel();
        tokio::spawn(gobsmack_server::serve(endpoint, config, async {
            dropped.await.unwrap_or_default()
        }));
        Ok((address.into(), LocalServer { _running: running }))
    }
}
