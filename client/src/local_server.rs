//! The server that runs inside the game, for solo and for hosting.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::Result;
use gobsmack_bots::Swarm;
use gobsmack_net::ConnectParams;
use gobsmack_protocol::RoomName;
use gobsmack_server_core::{Config, Limits, MapCatalog, Server};
use gobsmack_transport::{
    Address, DEFAULT_PORT, LinkConditions, MemoryNetwork, Network, Port, ServerKey,
};
use tokio::sync::watch;

use crate::folders::database_file;
use crate::plan::Solo;
use crate::shutdown::{SAVE_WITHIN, Saves};

/// Solo's server, which stops with its bots when this is dropped.
pub struct LocalServer {
    running: Running,
    wires: MemoryNetwork,
    conditions: LinkConditions,
    bots: Option<Swarm>,
}

/// A server in this program, which stops when this is dropped.
pub struct Running(watch::Sender<()>);

impl Running {
    /// Its runs go on this machine's leaderboards only if there are `saves` to count it among.
    pub fn start(config: Config, port: Port, saves: Option<&Saves>) -> Running {
        let running = Running(watch::Sender::new(()));
        let database = saves.and_then(|_| database_file());
        let server = Server::new(Config { database, save_within: SAVE_WITHIN, ..config }, port);
        let dropped = running.dropped();
        let mut ending = saves.map(Saves::enrol);
        tokio::spawn(async move {
            let stop = async {
                tokio::select! {
                    () = dropped => {}
                    Some(()) = async { ending.as_mut()?.changed().await.ok() } => {}
                }
            };
            server.serve(stop).await;
        });
        running
    }

    fn dropped(&self) -> impl Future<Output = ()> + use<> {
        let mut running = self.0.subscribe();
        async move { running.changed().await.unwrap_or_default() }
    }
}

impl LocalServer {
    pub fn start(solo: &Solo, saves: Option<&Saves>) -> Result<LocalServer> {
        let conditions =
            LinkConditions::lagging(Duration::from_secs_f64(solo.lag / 1e3), solo.loss / 100.0);
        // Loss starts with the game, since a handshake that it defeats would teach nobody anything.
        let wires = MemoryNetwork::new(rand::random(), LinkConditions { loss: 0.0, ..conditions });
        let network = Network::Memory(wires.clone());
        let port = network.listen(LocalServer::address(), &ServerKey::generate())?;
        let setup = solo.game.clone().setup(&MapCatalog::default())?;
        // There is one room, and the bots name it so that a spectator is never left alone in it.
        let address = Address { room: Some(RoomName::Public(1)), ..LocalServer::address().into() };
        let bots = Swarm {
            params: ConnectParams::new(network, address),
            count: solo.bots.into(),
            first: 0,
            duration: Duration::MAX,
            seed: setup.seed,
        };
        let limits = Limits { idle_minutes: 0, ..Limits::DEFAULT };
        let running = Running::start(Config { limits, ..Config::new(setup) }, port, saves);
        Ok(LocalServer { running, wires, conditions, bots: Some(bots) })
    }

    /// Call once the player is in, so that they have the first seat.
    pub fn begin(&mut self) {
        self.wires.set_conditions(self.conditions);
        if let Some(bots) = self.bots.take() {
            tokio::spawn(bots.play(self.running.dropped()));
        }
    }

    /// A way in, as a spectator.
    pub fn connect_params(&self) -> ConnectParams {
        ConnectParams::new(Network::Memory(self.wires.clone()), LocalServer::address().into())
    }

    fn address() -> SocketAddr {
        (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into()
    }
}
