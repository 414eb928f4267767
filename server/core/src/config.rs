//! What a host decides about a server.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gobsmack_protocol::{ChatText, CloseReason, Name, Password, RoomName, SaveChange};
use gobsmack_sim::Setup;
use tokio::sync::mpsc::UnboundedSender;

use crate::{Ban, HostedGame, MapCatalog, Observer, SavedRoom};

#[derive(Clone, Debug)]
pub struct Config {
    pub name: Name,
    pub password: Option<Password>,
    pub limits: Limits,
    /// Shown to each player who joins, unless it is empty.
    pub motd: ChatText,
    pub logs_chat: bool,
    /// The first room's game. Later rooms take the next seeds, and their creators' settings.
    pub setup: Setup,
    pub catalog: MapCatalog,
    /// Where runs and bans are kept. With `None`, nothing is saved.
    pub database: Option<PathBuf>,
    /// How long a stop waits for the disk. By default, the whole stop then takes under 2 s.
    pub save_timeout: Duration,
    /// Where saves go, for a server that lets its run be continued.
    pub saves: Option<UnboundedSender<SaveChange>>,
    /// The bans in force at the start.
    pub bans: Vec<Ban>,
    /// The rooms that were open when it last ran. With `None`, rooms do not outlast the server.
    pub saved_rooms: Option<Vec<(RoomName, SavedRoom)>>,
    /// If set, the server has only that room, which plays `setup`.
    pub hosted_game: Option<HostedGame>,
    /// Added to a public room's number to make its name. It differs at each start, so that an old
    /// invite does not lead to strangers.
    pub name_offset: u32,
    pub observer: Arc<dyn Observer>,
}

impl Config {
    pub const DEFAULT_NAME: &str = "Gobsmack";

    pub fn new(setup: Setup) -> Config {
        Config {
            name: Name::new(Self::DEFAULT_NAME),
            password: None,
            limits: Limits::DEFAULT,
            motd: ChatText::default(),
            logs_chat: false,
            setup,
            catalog: MapCatalog::default(),
            database: None,
            save_timeout: Duration::from_millis(1400),
            saves: None,
            bans: Vec::new(),
            saved_rooms: None,
            hosted_game: None,
            name_offset: 0,
            observer: Arc::new(()),
        }
    }

    /// Takes from `new` all that can change while the server runs.
    pub(crate) fn reload(&mut self, new: Config) {
        let Config { name, password, limits, motd, logs_chat, setup, catalog, .. } = new;
        *self = Config { name, password, limits, motd, logs_chat, setup, catalog, ..self.clone() };
    }

    /// What players are told when the server stops.
    pub(crate) fn shutdown_reason(&self) -> CloseReason {
        if self.hosted_game.is_some() { CloseReason::HostLeft } else { CloseReason::ShuttingDown }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// The most players and spectators in all rooms together
    pub max_players: u16,
    /// The most rooms, private ones included
    pub max_rooms: u16,
    /// The most players and spectators from one address
    pub max_per_address: u16,
    /// Drops a player who has done nothing for this long. 0 never does
    pub idle_minutes: u16,
}

impl Limits {
    /// One address gets twice a party of 16, so that all of those can drop out and be held at once.
    pub const DEFAULT: Limits =
        Limits { max_players: 256, max_rooms: 128, max_per_address: 32, idle_minutes: 5 };
}
