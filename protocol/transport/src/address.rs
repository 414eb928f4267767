//! Where a server is: `host`, `host:port`, `[v6]:port`, or `gobsmack://host:port/room#fingerprint`.

mod pasted;

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use gobsmack_locale::{quoted, tr};
use gobsmack_protocol::{BadRoomName, RoomName};
use idna::AsciiDenyList;
use percent_encoding::percent_decode_str;

use crate::Fingerprint;

pub const DEFAULT_PORT: u16 = 24625;

const SCHEME: &str = "gobsmack";
/// The longest host name, with a port, a room and a fingerprint, is well under this.
const MAX_LENGTH: usize = 1024;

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
    #[error("{}", tr!("address-empty"))]
    Empty,
    #[error("{}", tr!("address-too-long", limit = MAX_LENGTH))]
    TooLong,
    #[error("{}", tr!("address-several-invites"))]
    Several,
    #[error("{}", tr!("address-shortened"))]
    Shortened,
    #[error("{}", tr!("address-bad-scheme", text = quoted(&format!("{_0}://"))))]
    Scheme(String),
    #[error("{}", tr!("address-bad-host", text = quoted(_0)))]
    Host(String),
    #[error("{}", tr!("address-bad-port", text = quoted(_0)))]
    Port(String),
    #[error("{}", tr!("address-bad-fingerprint"))]
    Fingerprint,
    #[error(transparent)]
    Room(#[from] BadRoomName),
}

impl Address {
    /// Parses an address, or picks an invite out of a message. Takes `port` if it names none.
    pub fn parse(text: &str, port: u16) -> Result<Address, AddressError> {
        let text = pasted::normalize(text);
        let mut found =
            pasted::candidates(&text).into_iter().map(|text| Address::parse_exact(text?, port));
        let first = found.next().unwrap_or(Err(AddressError::Empty));
        // A chat may show a link twice, and one of them shortened.
        let mut valid = [first.clone()].into_iter().chain(found).flatten();
        let Some(address) = valid.next() else { return first };
        if valid.any(|other| other != address) { Err(AddressError::Several) } else { Ok(address) }
    }

    fn parse_exact(text: &str, port: u16) -> Result<Address, AddressError> {
        if text.len() > MAX_LENGTH {
            return Err(AddressError::TooLong);
        }
        let rest = match text.split_once("://") {
            Some((SCHEME, rest)) => rest,
            Some((other, _)) => return Err(AddressError::Scheme(other.to_owned())),
            None => text,
        };
        let (rest, fingerprint) = match rest.split_once('#') {
            Some((rest, digits)) => {
                (rest, Some(digits.parse().or(Err(AddressError::Fingerprint))?))
            }
            None => (rest, None),
        };
        let (authority, room) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, named_port) = split_port(authority)?;
        // A browser escapes the accents in a map's name.
        let room = percent_decode_str(room.trim_end_matches('/')).decode_utf8_lossy();
        let room = if room.is_empty() { None } else { Some(room.parse()?) };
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
            self.authority()
        } else {
            self.to_string()
        }
    }

    /// `play.example.org/K7QM-2XRD`, if it names a private room.
    pub fn with_code(&self) -> Option<String> {
        let authority = self.authority();
        let place = authority.strip_suffix(&format!(":{DEFAULT_PORT}")).unwrap_or(&authority);
        Some(format!("{place}/{}", self.room.as_ref()?.code()?))
    }

    /// `host:port`, as a person would type it.
    pub fn authority(&self) -> String {
        let Address { host, port, .. } = self;
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }
}

fn split_port(authority: &str) -> Result<(&str, Option<u16>), AddressError> {
    let (host, port) = match authority.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((host, "")) => (host, None),
        Some((host, rest)) => (host, Some(rest.strip_prefix(':').unwrap_or(rest))),
        None if authority.matches(':').count() > 1 => (authority, None),
        None => {
            authority.split_once(':').map_or((authority, None), |(host, port)| (host, Some(port)))
        }
    };
    let number = |text: &str| {
        text.parse().ok().filter(|port| *port != 0).ok_or_else(|| AddressError::Port(text.into()))
    };
    Ok((host, port.map(number).transpose()?))
}

/// An international name becomes its ASCII form, which DNS takes and no other name can imitate.
fn checked_host(host: &str) -> Result<String, AddressError> {
    let plain = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
    let (ip, zone) = host.split_once('%').unwrap_or((host, ""));
    if host.is_empty() {
        return Err(AddressError::Empty);
    }
    if plain(host) || ip.parse::<Ipv6Addr>().is_ok() && plain(zone) {
        return Ok(host.to_owned());
    }
    // A browser escapes the accents.
    let name: Vec<u8> = percent_decode_str(host).collect();
    match idna::domain_to_ascii_cow(&name, AsciiDenyList::URL) {
        Ok(ascii) if !ascii.is_empty() && plain(&ascii) => Ok(ascii.into_owned()),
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
        write!(f, "{SCHEME}://{}/", self.authority())?;
        if let Some(room) = &self.room {
            room.fmt(f)?;
        }
        if let Some(fingerprint) = self.fingerprint {
            write!(f, "#{fingerprint}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INVITE: &str = "gobsmack://example.org:4000/7#000102030405060708090a0b0c0d0e0f";

    #[test]
    fn every_form_of_address_is_read() {
        for (text, authority) in [
            ("example.org", "example.org:24625"),
            ("example.org:80/", "example.org:80"),
            ("192.0.2.1:9", "192.0.2.1:9"),
            ("[::1]:9", "[::1]:9"),
            ("[::1]", "[::1]:24625"),
            ("fe80::1%eth0", "[fe80::1%eth0]:24625"),
            ("[fe80::1%23]:9", "[fe80::1%23]:9"),
            (INVITE, "example.org:4000"),
        ] {
            assert_eq!(text.parse::<Address>().unwrap().authority(), authority);
        }
    }

    #[test]
    fn a_pasted_invite_equals_the_clean_one() {
        let pasted = format!(" \t{}\u{a0}\r\n", INVITE.to_uppercase());
        assert_eq!(pasted.parse::<Address>().unwrap().to_string(), INVITE);
    }

    #[test]
    fn an_invite_is_picked_out_of_whatever_a_chat_has_made_of_it() {
        let bits = "ab".repeat(16);
        let private = format!("gobsmack://[::1]:9/{bits}-siege-hard-zoë#{bits}");
        for invite in [INVITE, &private, "gobsmack://example.org:4000/", "gobsmack://[::1]:9/7"] {
            let mut forms = [
                "Ready? {}!",
                "\"{}\",",
                "«{}»…",
                "**{}**",
                "||{}||",
                "_{}_",
                "[{}]",
                "[join us]({})",
                "[{}]({})",
                "<{}|the keep>",
                "<a href='{}'>here</a>",
                "[20:15] Tam: see https://example.com/a#b then\n{}\nbye",
                "来玩：{}。好吗",
                "\u{feff}\u{2068}{}\u{2069}\u{200f}",
                "gobsmack://example.org:4000/7#0001… {}",
                "[gobsmack://example.o…]({})",
            ]
            .map(|form| form.replace("{}", invite))
            .to_vec();
            forms.extend(["%23", "%2523", "\\#"].map(|mark| invite.replace('#', mark)));
            forms.push(invite.replace('/', "\\/"));
            forms.push(invite.replace("0607", "06\r\n> 07"));
            let escaped =
                percent_encoding::utf8_percent_encode(invite, percent_encoding::NON_ALPHANUMERIC);
            forms.push(format!("https://example.com/?to={escaped}"));
            forms.push(invite.replace('/', "/\u{200b}"));
            forms.push(format!("{} {invite}", "word ".repeat(999)));
            for form in forms {
                assert_eq!(form.parse::<Address>().map(|it| it.to_string()), Ok(invite.into()));
            }
        }
        for form in
            [format!("{INVITE}/"), format!("{INVITE}です"), format!("try {}.", &INVITE[11..])]
        {
            assert_eq!(form.parse::<Address>(), INVITE.parse(), "{form}");
        }
    }

    #[test]
    fn a_private_rooms_code_is_short_and_is_read_as_people_pass_it_on() {
        let invite = format!("gobsmack://example.org/{}-siege-hard", "99ef41770d".repeat(3) + "00");
        let address = invite.parse::<Address>().unwrap();
        assert_eq!(address.with_code().unwrap(), "example.org/K7QM-2XRD");
        assert_eq!(Address { port: 9, ..address }.with_code().unwrap(), "example.org:9/K7QM-2XRD");
        for text in [
            "example.org/K7QM-2XRD",
            "Example.org/k7qm 2xrd ",
            "gobsmack://example.org:24625/k7qm2xrd",
            "we are at example.org/K7QM-2XRD, see example.com/news.",
        ] {
            let code = text.parse::<Address>().map(|address| address.with_code());
            assert_eq!(code, Ok(Some("example.org/K7QM-2XRD".into())), "{text}");
        }
        assert_eq!(INVITE.parse::<Address>().unwrap().with_code(), None);
    }

    #[test]
    fn a_bare_address_loses_the_marks_around_it() {
        for text in [
            "`example.org:80`",
            "(example.org:80)",
            "example.org:80.",
            "at 20:15, come to example.org:80 if you can",
            "\u{200e}example.org:80",
        ] {
            assert_eq!(text.parse::<Address>().unwrap().authority(), "example.org:80");
        }
    }

    #[test]
    fn an_international_host_is_its_ascii_name_however_it_is_written() {
        for host in
            ["köln.example", "KO\u{308}LN.example", "k%C3%B6ln.example", "xn--kln-sna.example"]
        {
            for text in [host.to_owned(), format!("gobsmack://{host}/")] {
                assert_eq!(text.parse::<Address>().unwrap().host, "xn--kln-sna.example");
            }
        }
    }

    #[test]
    fn a_wrong_address_gives_its_error() {
        for (text, error) in [
            (" ", AddressError::Empty),
            ("https://example.org", AddressError::Scheme("https".into())),
            ("my server", AddressError::Host("my server".into())),
            ("example.org:65536", AddressError::Port("65536".into())),
            ("example.org:0", AddressError::Port("0".into())),
            ("example.org/07a-siege-hard", AddressError::Room(BadRoomName)),
            (&INVITE[..INVITE.len() - 2], AddressError::Fingerprint),
            (&format!("{INVITE}0"), AddressError::Fingerprint),
            (&format!("{INVITE} or gobsmack://example.com"), AddressError::Several),
            ("gobsmack://example.co...", AddressError::Shortened),
            (&"a".repeat(1100), AddressError::TooLong),
        ] {
            assert_eq!(text.parse::<Address>(), Err(error));
        }
    }

    #[test]
    fn a_code_is_never_dropped_for_the_spaces_round_it() {
        let room =
            |text: &str| format!("example.org:4000{text}").parse().map(|it: Address| it.room);
        for text in
            [" / okne qa8q", " /0KNE-QA8Q", "/ 0KNEQA8Q", " 0KNE-QA8Q", " okne qa8q ", "/okne qa8q"]
        {
            assert_eq!(room(text), room("/0KNE-QA8Q"), "{text}");
        }
        assert!(room("/0KNE-QA8Q").unwrap().is_some() && room(" / okne qa8").is_err());
        assert_eq!(room(" tomorrow"), Ok(None));
    }
}
