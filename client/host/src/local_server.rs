//! Solo's server, on a network in memory, and its bots.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::Result;
use gobsmack_net::{ConnectParams, Skill, Swarm};
use gobsmack_protocol::RoomName;
use gobsmack_server_core::{Config, Limits, MapCatalog, Setup};
use gobsmack_transport::{
    Address, DEFAULT_PORT, LinkConditions, MemoryNetwork, Network, ServerKey,
};

use crate::SoloOptions;
use crate::server_task::{ServerHome, ServerTask};

/// Solo's server, which stops with its bots when this is dropped.
pub struct LocalServer {
    task: ServerTask,
    network: MemoryNetwork,
    conditions: LinkConditions,
    bots: Option<Swarm>,
}

impl LocalServer {
    pub fn start(solo: &SoloOptions, home: Option<&ServerHome>) -> Result<LocalServer> {
        let conditions =
            LinkConditions::lagging(Duration::from_secs_f64(solo.lag / 1e3), solo.loss / 100.0);
        // Packet loss starts once the player has joined, so that it cannot fail the handshake.
        let memory = MemoryNetwork::new(rand::random(), LinkConditions { loss: 0.0, ..conditions });
        let network = Network::Memory(memory.clone());
        let port = network.listen(LocalServer::address(), &ServerKey::generate())?;
        let setup = solo.game.clone().setup(&MapCatalog::default())?;
        let setup = Setup { speed: solo.speed, autoplay: solo.autoplay, ..setup };
        let setup = match &solo.saved {
            Some(saved) => setup.continuing(saved.clone()),
            None => setup,
        };
        // There is one room, and the bots name it so that a spectator is never left alone in it.
        let address = Address { room: Some(RoomName::Public(1)), ..LocalServer::address().into() };
        let bots = Swarm {
            params: ConnectParams::new(network, address),
            count: solo.bots.into(),
            first: 0,
            duration: Duration::MAX,
            seed: setup.seed,
            skill: Skill::Regular,
        };
        let limits = Limits { idle_minutes: 0, ..Limits::DEFAULT };
        let task = ServerTask::start(Config { limits, ..Config::new(setup) }, port, home);
        Ok(LocalServer { task, network: memory, conditions, bots: Some(bots) })
    }

    /// Call once the player is in, so that they have the first seat.
    pub fn start_bots_and_loss(&mut self) {
        self.network.set_conditions(self.conditions);
        if let Some(bots) = self.bots.take() {
            tokio::spawn(bots.play(self.task.dropped()));
        }
    }

    /// Connects as a spectator.
    pub fn connect_params(&self) -> ConnectParams {
        ConnectParams::new(Network::Memory(self.network.clone()), LocalServer::address().into())
    }

    fn address() -> SocketAddr {
        (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into()
    }
}
