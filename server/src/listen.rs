//! Opens the server's UDP port.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use gobsmack_link::{DEFAULT_PORT, Network, ServerKey};
use quinn::Endpoint;

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error(
        "UDP port {0} is in use. Stop the program that has it, or choose another with --listen."
    )]
    InUse(u16),
    #[error("cannot listen on {0}: {1}")]
    Other(SocketAddr, io::Error),
}

/// With no address chosen, it takes the usual port of every IPv4 and IPv6 address.
pub fn listen(chosen: Option<SocketAddr>, key: &ServerKey) -> Result<Endpoint, ListenError> {
    open(chosen, |address| Network::Udp.listen(address, key))
}

fn open<T>(
    chosen: Option<SocketAddr>,
    bind: impl Fn(SocketAddr) -> io::Result<T>,
) -> Result<T, ListenError> {
    let attempt = |address: SocketAddr| {
        bind(address).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => ListenError::InUse(address.port()),
            _ => ListenError::Other(address, error),
        })
    };
    match attempt(chosen.unwrap_or((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into())) {
        // This machine has no IPv6.
        Err(ListenError::Other(..)) if chosen.is_none() => {
            attempt((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())
        }
        outcome => outcome,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_ipv6_the_default_is_ipv4_and_a_chosen_address_is_never_replaced() {
        let only_four = |address: SocketAddr| {
            if address.is_ipv4() { Ok(address) } else { Err(ErrorKind::Unsupported.into()) }
        };
        assert_eq!(open(None, only_four).unwrap().to_string(), "0.0.0.0:24625");
        assert!(open("[::1]:9".parse().ok(), only_four).is_err());
    }
}
