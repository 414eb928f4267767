//! The messages that travel on a connection's one reliable stream.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use gobsmack_motion::{SEATS, Seat};
use serde::{Deserialize, Serialize};

use crate::{Mode, Name};

/// The most players who share one connection.
pub const MAX_OWN_SEATS: usize = 4;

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
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Difficulty, Self::Err> {
        let named =
            |difficulty: &Difficulty| format!("{difficulty:?}").eq_ignore_ascii_case(name.trim());
        Difficulty::ALL.into_iter().find(named).ok_or("the difficulties are easy, normal and hard")
    }
}

/// A client's secret, by which a server knows it again after an outage or a relaunch.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(secret)")
    }
}

/// A client's first message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Answered with a [`ServerStatus`].
    Status,
    /// Answered with a [`Welcome`], and then [`ServerMessage`]s.
    Join(Hello),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub token: Token,
    /// With none named, the server picks the fullest room that has space.
    pub room: Option<Name>,
    /// The mode that such a room must play. With none, any will do.
    pub mode: Option<Mode>,
    /// One for each seat wanted. With none, the connection only watches.
    pub players: ArrayVec<Entrant, MAX_OWN_SEATS>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Name,
    /// A place in the mode's list of kits, and in the client's list of looks.
    pub kit: u8,
    pub look: u8,
    /// A bot has no say in a pause, and nobody is hurried for its sake.
    pub bot: bool,
}

impl Entrant {
    pub fn named(name: &str) -> Entrant {
        Entrant { name: Name::new(name), ..Entrant::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub mode: Mode,
    /// The mode's own description of where the game is played.
    pub stage: Vec<u8>,
    pub seats: ArrayVec<Seat, MAX_OWN_SEATS>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerStatus {
    pub name: Name,
    pub version: Name,
    pub players: u32,
    pub rooms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// The pause menu opened or closed.
    Pause(bool),
    Restart,
    /// Answers a question that the mode has put to one of the connection's seats.
    Choose(Seat, u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage {
    Roster(Box<ArrayVec<Player, SEATS>>),
    /// The room's tick has stopped, or is running again.
    Paused(bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub entrant: Entrant,
    /// Has the pause menu open.
    pub paused: bool,
}
