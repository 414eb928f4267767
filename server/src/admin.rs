//! What a host can ask of a running server. None of it can be reached through the game's port.

mod bans;
mod execute;
mod players;

use std::net::IpAddr;
use std::time::Duration;

use clap::{Args, Subcommand, value_parser};
use gobsmack_protocol::{ChatText, Name, RoomSettings};
use serde::{Deserialize, Serialize};

pub use bans::target_named;
pub use execute::{chat_text, execute};

#[derive(Clone, Debug, Subcommand, Serialize, Deserialize)]
pub enum AdminCommand {
    /// Lists the rooms of the server that runs from the data folder
    Rooms,
    /// Lists its players and spectators, with their keys and addresses
    Players,
    /// Shows a message to everyone in every room
    Announce {
        #[arg(required = true)]
        words: Vec<String>,
    },
    /// Removes a player, who may come back
    Kick {
        /// A name or a key from `players`
        player: String,
    },
    /// Removes a player, and keeps their key out
    Ban(BanRequest),
    /// Lifts a ban
    Unban {
        /// A key, an address or a name from `bans`
        target: String,
    },
    /// Lists the bans
    Bans,
    /// Keeps a player from typing in the chat
    Mute(BanRequest),
    /// Lifts a mute
    Unmute {
        /// A key, an address or a name from `mutes`
        target: String,
    },
    /// Lists the mutes
    Mutes,
    /// Lets nobody new in, and waits for the runs being played to end
    Drain {
        /// Runs that are still going after this long are recorded as they stand
        #[arg(long, value_name = "S", default_value_t = 600, value_parser = value_parser!(u32).range(..=86_400))]
        seconds: u32,
    },
    /// Lets players in again after a drain
    Resume,
    /// Lists the rooms that a drain is still waiting for, and fails if it has been called off.
    #[command(skip)]
    Undrained,
}

#[derive(Clone, Debug, Default, Args, Serialize, Deserialize)]
pub struct BanRequest {
    /// A name or a key from `players`, an IP address, or a range such as 192.0.2.0/24
    pub player: String,
    /// Takes the player's address instead, and says whom else that hits
    #[arg(long)]
    pub address: bool,
    /// Why, in up to 160 characters. The player is told it
    #[arg(long, value_name = "TEXT")]
    pub reason: Option<String>,
    /// How long, such as 30m, 12h or 7d [default: until it is lifted]
    #[arg(long = "for", value_name = "LENGTH", value_parser = humantime::parse_duration)]
    pub length: Option<Duration>,
}

/// An error is a sentence for the host.
pub type AdminResult = Result<AdminOutput, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AdminOutput {
    Rooms(Vec<RoomRow>),
    Players(Vec<PlayerRow>),
    Bans(Vec<BanRow>),
    Done(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomRow {
    /// A private room has a number too, but cannot be joined by it.
    pub room: u32,
    #[serde(flatten)]
    pub room_settings: RoomSettings,
    /// `None` during the ready check.
    pub wave: Option<u16>,
    pub players: usize,
    pub private: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerRow {
    pub key: String,
    pub address: IpAddr,
    pub room: u32,
    /// If not, its seats are being held.
    pub connected: bool,
    /// A spectator has none.
    pub names: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BanRow {
    pub target: String,
    pub names: ChatText,
    /// In UTC: `2027-01-31T20:15:00Z`.
    pub until: Option<String>,
    pub reason: ChatText,
}
