//! Which game to join, and joining it.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Result;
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Solo {
    pub mode: Mode,
    pub seed: Option<u64>,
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
                let network =
                    Network::Memory(MemoryNetwork::new(rand::random(), Weather::default()));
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
        let config =
            Config::new(Setup { mode: self.mode, seed: self.seed.unwrap_or_else(rand::random) });
        let (running, dropped) = oneshot::channel();
        tokio::spawn(gobsmack_server::serve(endpoint, config, async {
            dropped.await.unwrap_or_default()
        }));
        Ok((address.into(), LocalServer { _running: running }))
    }
}
