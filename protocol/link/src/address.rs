//! Where a server is: `host`, `host:port`, `[v6]:port`, or `gobsmack://host:port/room#fingerprint`.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use gobsmack_protocol::{BadRoomName, RoomName};
use percent_encoding::percent_decode_str;

use crate::Fingerprint;

pub const DEFAULT_PORT: u16 = 24625;

const SCHEME: &str = "gobsmack";
/// The longest host name, with a port, a room and a fingerprint, is well under this.
const MAX_LENGTH: usize = 512;

/// Displays as an invite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: u16,
    pub room: Option<RoomName>,
    pub fingerprint: Option<Fingerprint>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("The address is empty. Give a host, such as example.org, or an invite.")]
    Empty,
    #[error("The address is longer than {MAX_LENGTH} characters.")]
    TooLong,
    #[error("An invite starts with gobsmack://, not {:?}.", format!("{_0}://"))]
    Scheme(String),
    #[error("{0:?} is not a host name or an IP address.")]
    Host(String),
    #[error("{0:?} is not a port. A port is a number from 1 to 65535.")]
    Port(String),
    #[error("The invite is cut short or mistyped: 32 hexadecimal digits should follow the #.")]
    Fingerprint,
    #[error(transparent)]
    Room(#[from] BadRoomName),
}

impl Address {
    /// Parses an address, taking `port` if it names none.
    pub fn parse(text: &str, port: u16) -> Result<Address, AddressError> {
        if text.len() > MAX_LENGTH {
            return Err(AddressError::TooLong);
        }
        let text = text.trim().to_lowercase();
        let rest = match text.split_once("://") {
            Some((SCHEME, rest)) => rest,
            Some((other, _)) => return Err(AddressError::Scheme(other.to_owned())),
            None => &text,
        };
        let (rest, fingerprint) = match rest.split_once('#') {
            Some((rest, digits)) => {
                (rest, Some(digits.parse().or(Err(AddressError::Fingerprint))?))
            }
            None => (rest, None),
        };
        let (place, room) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, named_port) = split_port(place)?;
        // A browser escapes the accents in a map's name.
        let room = percent_decode_str(room.trim_end_matches('/')).decode_utf8_lossy();
        let room = (!room.is_empty()).then(|| room.parse()).transpose()?;
        Ok(Address {
            host: checked_host(host)?,
            port: named_port.unwrap_or(port),
            room,
            fingerprint,
        })
    }

    /// The shortest text that means this address.
    pub fn as_typed(&self) -> String {
        if self.room.is_none() && self.fingerprint.is_none() {
            self.place()
        } else {
            self.to_string()
        }
    }

    /// `host:port`, as a person would type it.
    pub fn place(&self) -> String {
        let Address { host, port, .. } = self;
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }
}

fn split_port(place: &str) -> Result<(&str, Option<u16>), AddressError> {
    let (host, port) = match place.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((host, "")) => (host, None),
        Some((host, rest)) => (host, Some(rest.strip_prefix(':').unwrap_or(rest))),
        None if place.matches(':').count() > 1 => (place, None),
        None => place.split_once(':').map_or((place, None), |(host, port)| (host, Some(port))),
    };
    let number = |text: &str| {
        text.parse().ok().filter(|port| *port != 0).ok_or_else(|| AddressError::Port(text.into()))
    };
    Ok((host, port.map(number).transpose()?))
}

fn checked_host(host: &str) -> Result<String, AddressError> {
    let plain = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
    let (ip, zone) = host.split_once('%').unwrap_or((host, ""));
    match host {
        "" => Err(AddressError::Empty),
        _ if plain(host) || ip.parse::<Ipv6Addr>().is_ok() && plain(zone) => Ok(host.to_owned()),
        _ => Err(AddressError::Host(host.to_owned())),
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Address, AddressError> {
        Address::parse(text, DEFAULT_PORT)
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Address {
        Address {
            host: socket.ip().to_string(),
            port: socket.port(),
            room: None,
            fingerprint: None,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SCHEME}://{}/", self.place())?;
        self.room.iter().try_for_each(|room| room.fmt(f))?;
        self.fingerprint.map_or(Ok(()), |fingerprint| write!(f, "#{fingerprint}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INVITE: &str = "gobsmack://example.org:4000/7#000102030405060708090a0b0c0d0e0f";

    #[test]
    fn every_form_of_address_is_read() {
        for (text, place) in [
            ("example.org", "example.org:24625"),
            ("example.org:80/", "example.org:80"),
            ("192.0.2.1:9", "192.0.2.1:9"),
            ("[::1]:9", "[::1]:9"),
            ("[::1]", "[::1]:24625"),
            ("fe80::1%eth0", "[fe80::1%eth0]:24625"),
            (INVITE, "example.org:4000"),
        ] {
            assert_eq!(text.parse::<Address>().unwrap().place(), place);
        }
    }

    #[test]
    fn a_pasted_invite_equals_the_clean_one() {
        let pasted = format!(" \t{}\u{a0}\r\n", INVITE.to_uppercase());
        assert_eq!(pasted.parse::<Address>().unwrap().to_string(), INVITE);
    }

    #[test]
    fn a_wrong_address_names_its_fault() {
        for (text, error) in [
            (" ", AddressError::Empty),
            ("https://example.org", AddressError::Scheme("https".into())),
            ("my server", AddressError::Host("my server".into())),
            ("example.org:65536", AddressError::Port("65536".into())),
            ("example.org:0", AddressError::Port("0".into())),
            ("example.org/07a-siege-hard", AddressError::Room(BadRoomName)),
            (&INVITE[..INVITE.len() - 2], AddressError::Fingerprint),
            (&"a".repeat(600), AddressError::TooLong),
        ] {
            assert_eq!(text.parse::<Address>(), Err(error));
        }
    }
}
