//! What both ends say: reliable messages, input packets and the snapshot codec.
//!
//! This crate does no I/O and depends only on `gobsmack-gameplay` and `gobsmack-locale`.

mod access;
mod ban_terms;
pub mod battle;
mod challenge;
mod chat_message;
mod close_reason;
pub mod codec;
pub mod expedition;
mod inputs;
mod knight_names;
mod leaderboard;
mod message;
mod mode;
mod request;
mod room_code;
mod room_name;
mod room_settings;
mod saved_run;
mod season;
pub mod skyway;
mod speed;
mod splice;
mod text;
mod view;

use gobsmack_locale::tr;
use serde::{Serialize, de::DeserializeOwned};

pub use access::{BadPassword, ClientId, Credentials, Password, Token};
pub use ban_terms::BanTerms;
pub use challenge::{BadChallenge, BadThreat, Challenge, Day, Threat};
pub use chat_message::{ChatMessage, QuickCall, Speech};
pub use close_reason::CloseReason;
pub use inputs::{Input, InputPacket, MAX_VIEW_LAG, MissedSnapshots, REPEATED_INPUTS, Viewport};
pub use knight_names::knight_name;
pub use leaderboard::{Board, Leaderboard, Outcome, RecordedRun, SaveResult, Share};
pub use message::{ClientMessage, Player, ReadyCheckState, ServerMessage, VoteTally};
pub use mode::Mode;
pub use request::{
    Directory, Hello, Listing, MAX_OWN_SEATS, PlayerInfo, Request, RoomRequest, ServerName,
    ServerStatus, Welcome, marked_if_bot,
};
pub use room_code::RoomCode;
pub use room_name::{BadRoomName, RoomName};
pub use room_settings::{Difficulty, MapName, RoomSettings};
pub use saved_run::{SaveChange, SavedHero, SavedRoute, SavedRun};
pub use season::Season;
pub use speed::Speed;
pub use splice::Splice;
pub use text::{ChatText, InviteText, Name, Text};
pub use view::{
    Audience, Entity, EntityId, Event, InputAck, Kind, MAX_ENTITIES, OwnHero, Packed, PackedEvent,
    PackedHero, PackedStatus, Run, View, WorldEntity, WorldEvent, WorldState,
};

/// Changes whenever a message, the codec or anything in `gobsmack-gameplay` does.
pub const VERSION: u32 = 2;

/// Snapshots go out on every second tick: 30 a second.
pub const SNAPSHOT_EVERY: u32 = 2;

/// The largest datagram, which fits a 1,200-byte UDP payload with QUIC around it.
pub const MAX_DATAGRAM: usize = 1100;

/// The other end sent something that no honest copy of the game sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("packet-malformed"))]
pub struct Malformed;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("every message is plain data, which postcard can write")
}

/// Replaces the contents of `bytes`, and reuses their memory.
pub fn encode_into(message: &impl Serialize, bytes: &mut Vec<u8>) {
    bytes.clear();
    *bytes = postcard::to_extend(message, std::mem::take(bytes))
        .expect("every message is plain data, which postcard can write");
}

/// Encodes a part of a snapshot, with no allocation.
///
/// The part's type must have a largest value that fits, which `tests/sizes.rs` checks. Whatever
/// grows with the game's content belongs in [`WorldState::reliable`].
pub fn pack<const MAX: usize>(part: &impl Serialize) -> Packed<MAX> {
    let mut bytes = Packed::from([0; MAX]);
    let written =
        postcard::to_slice(part, &mut bytes).expect("the largest value of each packed type fits");
    let length = written.len();
    bytes.truncate(length);
    bytes
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Malformed),
    }
}
