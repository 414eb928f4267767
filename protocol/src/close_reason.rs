//! Why a connection ends.

use gobsmack_locale::tr;
use serde::Deserialize;

use crate::{decode, encode};

/// Sent as QUIC's close code. The numbers never change, so that any version can read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, thiserror::Error)]
pub enum CloseReason {
    #[error("{}", tr!("closed-left"))]
    Left = 0,
    #[error("{}", tr!("closed-shutting-down"))]
    ShuttingDown = 1,
    #[error("{}", tr!("closed-server-full"))]
    ServerFull = 2,
    #[error("{}", tr!("closed-room-full"))]
    RoomFull = 3,
    #[error("{}", tr!("closed-no-such-room"))]
    NoSuchRoom = 4,
    #[error("{}", tr!("closed-malformed"))]
    Malformed = 5,
    #[error("{}", tr!("closed-too-slow"))]
    TooSlow = 6,
    #[error("{}", tr!("closed-replaced"))]
    Replaced = 7,
    #[error("{}", tr!("closed-room-failed"))]
    RoomFailed = 8,
    #[error("{}", tr!("closed-password-needed"))]
    PasswordNeeded = 9,
    #[error("{}", tr!("closed-wrong-password"))]
    WrongPassword = 10,
    #[error("{}", tr!("closed-too-many-guesses"))]
    TooManyGuesses = 11,
    #[error("{}", tr!("closed-banned"))]
    Banned = 12,
    #[error("{}", tr!("closed-kicked"))]
    Kicked = 13,
    #[error("{}", tr!("closed-voted-out"))]
    VotedOut = 14,
    #[error("{}", tr!("closed-idle"))]
    Idle = 15,
    #[error("{}", tr!("closed-crowded"))]
    Crowded = 16,
    #[error("{}", tr!("closed-too-many-rooms"))]
    TooManyRooms = 17,
    #[error("{}", tr!("closed-no-such-map"))]
    NoSuchMap = 18,
    #[error("{}", tr!("closed-flooding"))]
    Flooding = 19,
    #[error("{}", tr!("closed-draining"))]
    Draining = 20,
    #[error("{}", tr!("closed-no-scores"))]
    NoScores = 21,
    #[error("{}", tr!("closed-busy"))]
    Busy = 22,
    #[error("{}", tr!("closed-invite-only"))]
    InviteOnly = 23,
    #[error("{}", tr!("closed-host-left"))]
    HostLeft = 24,
    #[error("{}", tr!("closed-displaced"))]
    Displaced = 25,
    #[error("{}", tr!("closed-no-such-code"))]
    NoSuchCode = 26,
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
            CloseReason::NoSuchCode => "NoSuchCode",
        }
    }

    /// The codes have no gaps, so each is also the variant's number on the wire.
    pub fn from_code(code: u64) -> Option<CloseReason> {
        decode(&encode(&code)).ok().filter(|reason| *reason as u64 == code)
    }
}
