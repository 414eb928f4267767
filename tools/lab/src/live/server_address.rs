//! The one server that a run can connect to, and the source addresses of its clients.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};
use gobsmack_net::ConnectParams;
use gobsmack_transport::{Address, Fingerprint, Network};

/// A port of 127.0.0.1, and the key that the server there must have.
#[derive(Clone, Copy)]
pub struct ServerAddress {
    port: u16,
    key: Fingerprint,
}

impl ServerAddress {
    pub fn from_invite(invite: &str) -> Result<ServerAddress> {
        let Address { port, fingerprint, .. } = invite.parse()?;
        Ok(ServerAddress { port, key: fingerprint.context("the server's invite has no key")? })
    }

    pub fn socket(self) -> SocketAddr {
        (Ipv4Addr::LOCALHOST, self.port).into()
    }

    pub fn invite(self) -> Address {
        Address { fingerprint: Some(self.key), ..self.socket().into() }
    }

    pub fn connect_params(self, from: IpAddr) -> ConnectParams {
        ConnectParams::new(Network::UdpFrom(from), self.invite())
    }
}

/// The second byte of a client's address, by which the server's log tells who it was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Staying = 1,
    Leaving,
    Killed,
    Querying,
    BadClient,
}

impl Role {
    /// Linux routes all of 127.0.0.0/8 to loopback.
    pub fn address(self, number: u32) -> IpAddr {
        let [.., high, low] = number.to_be_bytes();
        Ipv4Addr::new(127, self as u8, high, low).into()
    }

    pub fn has(self, address: IpAddr) -> bool {
        matches!(address, IpAddr::V4(address) if address.octets()[1] == self as u8)
    }
}
