//! A short name for a private room, which can be read aloud.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};

use crate::BadRoomName;

/// Crockford's base 32. It has no two symbols that look alike, and reads a look-alike as the one that it has.
static ALPHABET: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    specification.translate.from = "OIL".into();
    specification.translate.to = "011".into();
    specification.encoding().expect("it has 32 different symbols")
});

/// The first 40 bits of the room's name. They are few enough to guess, so a server limits the guesses,
/// and a code leads only to a room that is open.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomCode([u8; 5]);

impl RoomCode {
    pub(crate) fn of(bits: &[u8; 16]) -> RoomCode {
        RoomCode(std::array::from_fn(|index| bits[index]))
    }
}

/// `K7QM-2XRD`.
impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = ALPHABET.encode(&self.0);
        let (first, second) = symbols.split_at(symbols.len() / 2);
        write!(f, "{first}-{second}")
    }
}

impl FromStr for RoomCode {
    type Err = BadRoomName;

    /// Case does not count, nor does whatever stands between the symbols.
    fn from_str(text: &str) -> Result<RoomCode, BadRoomName> {
        let symbols: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        let bytes = ALPHABET.decode(symbols.to_uppercase().as_bytes()).or(Err(BadRoomName))?;
        bytes.try_into().map(RoomCode).or(Err(BadRoomName))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_was_written_down() {
        for text in ["K7QM-201D", "k7qm-201d", "K7QM201D", "K7QM 2OLD", "k7qm–2oid"] {
            assert_eq!(text.parse::<RoomCode>().unwrap().to_string(), "K7QM-201D", "{text}");
        }
        for text in ["K7QM-201", "K7QM-201DD", "K7QM-201U", "K7QM-201Ж", ""] {
            assert!(text.parse::<RoomCode>().is_err(), "{text}");
        }
    }
}
