//! Identifies the remote end of a connection.

use std::net::{IpAddr, Ipv4Addr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Copy, Debug)]
pub struct Peer {
    pub id: ConnectionId,
    /// The address that the handshake validated, even if the connection has migrated since.
    pub ip: IpAddr,
}

impl Peer {
    /// For a room that is driven with no network.
    pub fn local(id: u64) -> Peer {
        Peer { id: ConnectionId(id), ip: Ipv4Addr::LOCALHOST.into() }
    }
}
