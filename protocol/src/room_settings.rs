//! What a room plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{Challenge, Mode, Name};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSettings {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// In a room request, none leaves it to the server. Otherwise it means that the mode has no maps.
    pub map: Option<MapName>,
    pub challenge: Challenge,
}

impl RoomSettings {
    /// As they would be played: only an expedition has a challenge, and a daily is on Normal.
    pub fn normalised(self) -> RoomSettings {
        match (self.mode, self.challenge) {
            (Mode::Expedition, Challenge::Threat(_)) => self,
            (Mode::Expedition, _) => RoomSettings { difficulty: Difficulty::Normal, ..self },
            _ => RoomSettings { challenge: Challenge::default(), ..self },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

    /// As it is typed and stored. It never changes.
    pub fn key(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Normal => "normal",
            Difficulty::Hard => "hard",
        }
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Difficulty, Self::Err> {
        let named = |difficulty: &Difficulty| difficulty.key().eq_ignore_ascii_case(name.trim());
        Difficulty::ALL.into_iter().find(named).ok_or("the difficulties are easy, normal and hard")
    }
}

/// A map's name, in lower case with hyphens between its words, so that it can stand in an invite.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct MapName(String);

impl MapName {
    pub fn new(text: &str) -> MapName {
        let text: String = text.to_lowercase().nfc().take(Name::MAX_CHARS).collect();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        MapName(words.collect::<Vec<_>>().join("-"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for MapName {
    fn from(text: String) -> MapName {
        MapName::new(&text)
    }
}

impl fmt::Display for MapName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
