//! Opens the server's UDP port.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use gobsmack_locale::tr;
use gobsmack_transport::{DEFAULT_PORT, Network, ServerEndpoint, ServerKey};

/// How many games one machine can host at once without being told where.
const NEARBY_PORTS: u16 = 8;

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("{}", tr!("listen-port-in-use", port = _0))]
    InUse(u16),
    #[error("{}", tr!("listen-ports-in-use", first = DEFAULT_PORT, last = DEFAULT_PORT + NEARBY_PORTS - 1))]
    AllInUse,
    #[error("{}", tr!("listen-failed", address = _0.to_string(), cause = _1.to_string()))]
    Other(SocketAddr, io::Error),
}

/// With no address chosen, it takes the default port of every IPv4 and IPv6 address.
pub fn listen(chosen: Option<SocketAddr>, key: &ServerKey) -> Result<ServerEndpoint, ListenError> {
    open(chosen, DEFAULT_PORT, |address| Network::Udp.listen(address, key))
}

/// The same, but if the default port is taken it tries the next few.
pub fn listen_on_free_port(
    chosen: Option<SocketAddr>,
    key: &ServerKey,
) -> Result<ServerEndpoint, ListenError> {
    open_nearby(chosen, |address| Network::Udp.listen(address, key))
}

/// For a program that would rather fail before it has opened a window.
pub fn check_port_free(chosen: SocketAddr) -> Result<(), ListenError> {
    open(Some(chosen), DEFAULT_PORT, UdpSocket::bind).map(drop)
}

fn open_nearby<T>(
    chosen: Option<SocketAddr>,
    bind: impl Fn(SocketAddr) -> io::Result<T>,
) -> Result<T, ListenError> {
    for port in DEFAULT_PORT..DEFAULT_PORT + NEARBY_PORTS {
        match open(chosen, port, &bind) {
            Err(ListenError::InUse(_)) if chosen.is_none() => {}
            result => return result,
        }
    }
    Err(ListenError::AllInUse)
}

fn open<T>(
    chosen: Option<SocketAddr>,
    default_port: u16,
    bind: impl Fn(SocketAddr) -> io::Result<T>,
) -> Result<T, ListenError> {
    let attempt = |address: SocketAddr| {
        bind(address).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => ListenError::InUse(address.port()),
            _ => ListenError::Other(address, error),
        })
    };
    match attempt(chosen.unwrap_or((Ipv6Addr::UNSPECIFIED, default_port).into())) {
        // This machine has no IPv6.
        Err(ListenError::Other(..)) if chosen.is_none() => {
            attempt((Ipv4Addr::UNSPECIFIED, default_port).into())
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
        assert_eq!(open(None, DEFAULT_PORT, only_four).unwrap().to_string(), "0.0.0.0:24625");
        assert!(open("[::1]:9".parse().ok(), DEFAULT_PORT, only_four).is_err());
    }

    #[test]
    fn a_host_takes_the_next_free_port_unless_one_was_chosen() {
        let free_from = |first: u16| {
            move |address: SocketAddr| {
                let port = address.port();
                if port >= first { Ok(port) } else { Err(ErrorKind::AddrInUse.into()) }
            }
        };
        assert_eq!(open_nearby(None, free_from(24627)).unwrap(), 24627);
        assert!(matches!(open_nearby(None, free_from(30000)), Err(ListenError::AllInUse)));
        let chosen = open_nearby("[::]:24625".parse().ok(), free_from(24627));
        assert!(matches!(chosen, Err(ListenError::InUse(24625))));
    }
}
