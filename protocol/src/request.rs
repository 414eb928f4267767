//! A client's first message, and the server's answers to it.

use arrayvec::ArrayVec;
use gobsmack_gameplay::Seat;
use gobsmack_gameplay::cards::LockedCards;
use gobsmack_locale::tr;
use serde::{Deserialize, Serialize};

use crate::{Board, Credentials, MapName, Mode, Name, RoomName, RoomSettings, Speed, Token};

/// The most players who share one connection.
pub const MAX_OWN_SEATS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Answered with a [`ServerStatus`].
    Status,
    /// Answered with a [`Welcome`], and then [`crate::ServerMessage`]s.
    Join(Box<Hello>),
    /// Answered with a [`Directory`].
    Rooms(Credentials),
    /// Answered with a [`crate::Leaderboard`].
    Scores(Credentials, Board),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub credentials: Credentials,
    pub room_request: RoomRequest,
    /// One for each seat wanted, the most urgent first. With none, the connection only watches.
    pub players: ArrayVec<PlayerInfo, MAX_OWN_SEATS>,
}

impl Hello {
    /// One player who will take any room.
    pub fn of(token: Token, player: PlayerInfo) -> Hello {
        let credentials = Credentials::of(token);
        Hello {
            credentials,
            room_request: RoomRequest::Quick(None),
            players: [player].into_iter().collect(),
        }
    }

    pub fn has_human(&self) -> bool {
        self.players.iter().any(|player| !player.bot)
    }
}

impl Request {
    /// A request with credentials is answered only after the password exchange.
    pub fn credentials(&self) -> Option<Credentials> {
        match self {
            Request::Status => None,
            Request::Join(hello) => Some(hello.credentials),
            Request::Rooms(credentials) | Request::Scores(credentials, _) => Some(*credentials),
        }
    }
}

/// The room that a client wants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomRequest {
    /// The fullest public room that is playing and has space, or a new one.
    Quick(Option<Mode>),
    /// A private room opens when its name is first given.
    Room(RoomName),
    /// A new public room.
    New(RoomSettings),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerInfo {
    pub name: Name,
    /// A `Kit::index`.
    pub kit: u8,
    /// A `Hat::id`.
    pub hat: u8,
    /// A bot has no say in a pause, and nobody is hurried for its sake.
    pub bot: bool,
    /// Has never scored in an expedition, whose first goblins then wait until they have tried the controls.
    pub is_new: bool,
    /// They are not dealt these.
    pub locked: LockedCards,
    /// Tells apart those who share a connection, whoever comes and goes. Below [`MAX_OWN_SEATS`].
    pub local_index: u8,
}

impl PlayerInfo {
    pub fn named(name: &str) -> PlayerInfo {
        PlayerInfo { name: Name::new(name), ..PlayerInfo::default() }
    }

    /// The name as it is shown and recorded, which marks a bot.
    pub fn label(&self) -> Name {
        marked_if_bot(&self.name, self.bot)
    }

    /// `count` copies, each with its own `local_index`.
    pub fn times(&self, count: usize) -> impl Iterator<Item = PlayerInfo> {
        (0..count as u8).map(|local_index| PlayerInfo { local_index, ..self.clone() })
    }
}

pub fn marked_if_bot(name: &Name, is_bot: bool) -> Name {
    if is_bot { Name::new(&tr!("bot-name", name = name.as_str())) } else { name.clone() }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerName {
    Given(Name),
    /// A game that is hosted from the menu is called after its host.
    HostedBy(Name),
}

impl ServerName {
    pub fn label(&self) -> Name {
        match self {
            ServerName::Given(name) => name.clone(),
            ServerName::HostedBy(host) => Name::new(&tr!("hosted-game-name", name = host.as_str())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub room: RoomName,
    pub room_settings: RoomSettings,
    pub speed: Speed,
    /// The mode's own description of where the game is played.
    pub stage: Vec<u8>,
    /// Fewer than were wanted, if the room is full.
    pub seats: ArrayVec<Seat, MAX_OWN_SEATS>,
    /// The [`PlayerInfo::local_index`] that has each of them.
    pub local_indices: ArrayVec<u8, MAX_OWN_SEATS>,
}

impl Welcome {
    pub fn seat(&self, local_index: u8) -> Option<Seat> {
        self.seats.get(self.local_indices.iter().position(|own| *own == local_index)?).copied()
    }

    pub fn local_index(&self, seat: Seat) -> Option<u8> {
        self.local_indices.get(self.seats.iter().position(|own| *own == seat)?).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerStatus {
    pub name: ServerName,
    pub version: Name,
    /// Connected players. These, `held` and `spectators` count against `max_players`.
    pub players: u32,
    /// Places that are kept for players who have lost their connection.
    pub held: u32,
    pub spectators: u32,
    pub max_players: u32,
    pub rooms: u32,
    /// Whether it asks for a password.
    pub password: bool,
    pub draining: bool,
    /// Runs that could not be saved, and wait to be tried again.
    pub unsaved_runs: u32,
}

impl ServerStatus {
    pub fn free_places(&self) -> u32 {
        [self.players, self.held, self.spectators]
            .into_iter()
            .fold(self.max_players, u32::saturating_sub)
    }
}

/// The rooms that there are, and the maps for a new one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directory {
    pub name: ServerName,
    /// Public ones only.
    pub rooms: Vec<Listing>,
    /// The room, public or private, that is keeping a place for whoever asked.
    pub own: Option<Listing>,
    pub maps: Vec<(Mode, MapName)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The number that players see.
    pub number: u32,
    pub name: RoomName,
    pub room_settings: RoomSettings,
    /// The wave, or Skyway's level. None during the ready check.
    pub wave: Option<u16>,
    pub players: u8,
    /// The player who has been there longest.
    pub oldest_player: Option<PlayerInfo>,
}
