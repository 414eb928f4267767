//! How an invite names a room.

use std::fmt;
use std::str::FromStr;

use gobsmack_locale::tr;
use serde::{Deserialize, Serialize};

use crate::{Challenge, MapName, Mode, RoomCode, RoomSettings};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomName {
    /// It lasts as long as the room.
    Public(u32),
    /// Random bits, and what is played there. The name alone opens the room again after it has
    /// emptied, so the server keeps nothing of a room that has closed.
    Private([u8; 16], RoomSettings),
    /// Stands for the name of a private room that is open. No room has it as its own.
    Code(RoomCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("address-bad-room"))]
pub struct BadRoomName;

impl RoomName {
    pub fn is_private(&self) -> bool {
        !matches!(self, RoomName::Public(_))
    }

    pub fn code(&self) -> Option<RoomCode> {
        match self {
            RoomName::Public(_) => None,
            RoomName::Private(bits, _) => Some(RoomCode::of(bits)),
            RoomName::Code(code) => Some(*code),
        }
    }
}

/// As it stands in an invite: `7`, `K7QM-2XRD`, `BITS-siege-hard-ramparts` or `BITS-expedition-hard-threat-2`.
impl fmt::Display for RoomName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RoomName::Public(number) => write!(f, "{number}"),
            RoomName::Code(code) => code.fmt(f),
            RoomName::Private(bits, RoomSettings { mode, difficulty, map, challenge }) => {
                write!(f, "{}-{}-{}", hex::encode(bits), mode.key(), difficulty.key())?;
                match mode {
                    Mode::Expedition => write!(f, "-{challenge}"),
                    _ => map.iter().try_for_each(|map| write!(f, "-{map}")),
                }
            }
        }
    }
}

impl fmt::Debug for RoomName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RoomName::Public(number) => write!(f, "Public({number})"),
            RoomName::Private(..) | RoomName::Code(_) => f.write_str("Private(secret)"),
        }
    }
}

impl FromStr for RoomName {
    type Err = BadRoomName;

    fn from_str(text: &str) -> Result<RoomName, BadRoomName> {
        let private = || {
            let mut parts = text.splitn(4, '-');
            let bits = hex::FromHex::from_hex(parts.next()?).ok()?;
            let mode = parts.next()?.parse().ok()?;
            let difficulty = parts.next()?.parse().ok()?;
            let (map, challenge) = match (mode, parts.next()) {
                (Mode::Expedition, Some(challenge)) => (None, challenge.parse().ok()?),
                (_, map) => (map.map(MapName::new), Challenge::default()),
            };
            Some(RoomName::Private(bits, RoomSettings { mode, difficulty, map, challenge }))
        };
        let name = text.parse().ok().map(RoomName::Public).or_else(private);
        name.map_or_else(|| text.parse().map(RoomName::Code), Ok)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Difficulty;

    /// Players keep these invites, so the form must go on being read.
    #[test]
    fn a_private_name_says_what_is_played() {
        let text = "07070707070707070707070707070707-warren-hard-zoë-s-keep";
        let map = Some(MapName::new("Zoe\u{308}'s  Keep!"));
        let room_settings = RoomSettings {
            mode: Mode::Warren,
            difficulty: Difficulty::Hard,
            map,
            ..RoomSettings::default()
        };
        let name = RoomName::Private([7; 16], room_settings);
        assert_eq!((text.parse(), name.to_string()), (Ok(name.clone()), text.to_owned()));
        assert!(!format!("{name:?}").contains('7'));
        assert_eq!(text[1..].parse::<RoomName>(), Err(BadRoomName));
    }

    #[test]
    fn an_expeditions_private_name_has_its_threat_or_its_day() {
        for challenge in ["threat-4", "daily-2027-01-31"] {
            let text = format!("07070707070707070707070707070707-expedition-normal-{challenge}");
            let Ok(name @ RoomName::Private(_, settings)) = &text.parse() else { panic!("{text}") };
            assert_eq!(settings.challenge.to_string(), challenge);
            assert_eq!(name.to_string(), text);
        }
    }
}
