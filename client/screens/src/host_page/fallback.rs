//! The favourite servers that a party could move to.

use std::net::SocketAddr;

use gobsmack_gameplay::SEATS;
use gobsmack_net::{ProbeResult, ServerProbe};
use gobsmack_protocol::Name;
use gobsmack_transport::Address;

use super::is_own_machine;
use crate::Connector;

/// Empty until it is started.
#[derive(Default)]
pub struct FallbackServers(Vec<(Address, ServerProbe)>);

impl FallbackServers {
    /// Begins to ask them how they are, if it has not.
    pub fn start(&mut self, connector: &Connector, listening: SocketAddr) {
        let suits_guests = |it: &&Address| listening.ip().is_loopback() || !is_own_machine(it);
        let favourites = connector.book.favourites().map(|favourite| favourite.address());
        for address in favourites.filter(suits_guests).skip(self.0.len()) {
            let probe = ServerProbe::start(connector.network.clone(), address.clone());
            self.0.push((address.clone(), probe));
        }
    }

    /// The first that answers and would let a whole party in, so that no party is sent where it would be lost.
    pub fn best(&self) -> Option<(Address, Name)> {
        self.0.iter().find_map(|(address, probe)| {
            let ProbeResult::Answer { status, .. } = probe.latest() else { return None };
            let is_open =
                !status.draining && !status.password && status.free_places() >= SEATS as u32;
            is_open.then(|| (address.clone(), status.name.label()))
        })
    }
}
