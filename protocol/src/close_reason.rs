//! Why a connection ends.

use serde::Deserialize;

use crate::{decode, encode};

/// Sent as QUIC's close code. The numbers never change, so that any version can read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, thiserror::Error)]
pub enum CloseReason {
    #[error("The other side hung up.")]
    Left = 0,
    #[error("The server is shutting down.")]
    ShuttingDown = 1,
    #[error("The server is full. Try again when someone has left.")]
    ServerFull = 2,
    #[error("That room is full. Choose another, or try again when someone has left.")]
    RoomFull = 3,
    #[error("That room has closed, or the server has restarted. Choose another, or make one.")]
    NoSuchRoom = 4,
    #[error("The connection was closed because a message was too long or made no sense.")]
    Malformed = 5,
    #[error("The server hung up because this game was too slow to answer.")]
    TooSlow = 6,
    #[error("Your hero was taken over by a newer connection of yours.")]
    Replaced = 7,
    #[error("The room stopped because of a fault in the server. Join again to get a new one.")]
    RoomFailed = 8,
    #[error("This server needs a password. Ask its host for it.")]
    PasswordNeeded = 9,
    #[error("That password is wrong. Check it with the server's host.")]
    WrongPassword = 10,
    #[error("Too many wrong passwords have come from your address. Try again in a minute.")]
    TooManyGuesses = 11,
    #[error("You, or your address, are banned from this server. Only its host can lift the ban.")]
    Banned = 12,
    #[error("The server's host removed you from the game. You may join again.")]
    Kicked = 13,
    #[error("The players in that room voted you out. You can join another.")]
    VotedOut = 14,
    #[error("You were idle for so long that your place was given up. Join again to play on.")]
    Idle = 15,
    #[error(
        "The server has as many players from your address as it allows. Its host can raise \
         --max-per-address."
    )]
    Crowded = 16,
    #[error("The server has as many rooms as it allows. Join one of them, or try again later.")]
    TooManyRooms = 17,
    #[error("The server has no such map for that mode. Make a room with another.")]
    NoSuchMap = 18,
    #[error("The server hung up because this game sent it far too many messages.")]
    Flooding = 19,
    #[error("The server is about to restart. Join again in a few minutes.")]
    Draining = 20,
    #[error("The server could not read its scores. Its log says why.")]
    NoScores = 21,
    #[error(
        "The server has had too many calls just now, in all or from your address. Try again in a moment."
    )]
    Busy = 22,
    #[error("This game is private. Ask its host for the invite, and join with that.")]
    InviteOnly = 23,
    #[error("The host has ended the game.")]
    HostLeft = 24,
    #[error("A person needed this bot's place.")]
    Displaced = 25,
}

impl CloseReason {
    /// As logs and metrics name it. Hosts' alerts depend on these, so they never change.
    pub fn key(self) -> &'static str {
        match self {
            CloseReason::Left => "Left",
            CloseReason::ShuttingDown => "ShuttingDown",
            CloseReason::ServerFull => "ServerFull",
            CloseReason::RoomFull => "RoomFull",
            CloseReason::NoSuchRoom => "NoSuchRoom",
            CloseReason::Malformed => "Malformed",
            CloseReason::TooSlow => "TooSlow",
            CloseReason::Replaced => "Replaced",
            CloseReason::RoomFailed => "RoomFailed",
            CloseReason::PasswordNeeded => "PasswordNeeded",
            CloseReason::WrongPassword => "WrongPassword",
            CloseReason::TooManyGuesses => "TooManyGuesses",
            CloseReason::Banned => "Banned",
            CloseReason::Kicked => "Kicked",
            CloseReason::VotedOut => "VotedOut",
            CloseReason::Idle => "Idle",
            CloseReason::Crowded => "Crowded",
            CloseReason::TooManyRooms => "TooManyRooms",
            CloseReason::NoSuchMap => "NoSuchMap",
            CloseReason::Flooding => "Flooding",
            CloseReason::Draining => "Draining",
            CloseReason::NoScores => "NoScores",
            CloseReason::Busy => "Busy",
            CloseReason::InviteOnly => "InviteOnly",
            CloseReason::HostLeft => "HostLeft",
            CloseReason::Displaced => "Displaced",
        }
    }

    /// The codes have no gaps, so each is also the variant's number on the wire.
    pub fn from_code(code: u64) -> Option<CloseReason> {
        decode(&encode(&code)).ok().filter(|reason| *reason as u64 == code)
    }
}
