//! The games that a room can play.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Expedition,
    #[default]
    Siege,
    Skyway,
    Warren,
}

impl Mode {
    pub const ALL: &[Mode] = &[Mode::Expedition, Mode::Siege, Mode::Skyway, Mode::Warren];
    /// What a menu offers until the player has chosen. Commands default to Siege.
    pub const FIRST_CHOICE: Mode = Mode::Expedition;
    /// Those that an expedition is made of.
    pub const ENDLESS: &[Mode] = &[Mode::Siege, Mode::Skyway, Mode::Warren];

    /// As it is typed and stored, and as its folders are named. It never changes.
    pub fn key(self) -> &'static str {
        match self {
            Mode::Expedition => "expedition",
            Mode::Siege => "siege",
            Mode::Skyway => "skyway",
            Mode::Warren => "warren",
        }
    }
}

impl FromStr for Mode {
    type Err = String;

    fn from_str(name: &str) -> Result<Mode, String> {
        let keys = || Mode::ALL.iter().map(|mode| mode.key()).collect::<Vec<_>>().join(", ");
        let named = Mode::ALL.iter().find(|mode| mode.key().eq_ignore_ascii_case(name.trim()));
        named.copied().ok_or_else(|| format!("the modes are {}", keys()))
    }
}
