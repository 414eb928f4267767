//! What is said in a room, by its players and by the server.

use std::fmt;

use gobsmack_gameplay::Seat;
use serde::{Deserialize, Serialize};

use crate::{Badge, Name, Remark};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chatter {
    Said {
        seat: Seat,
        badge: Badge,
        name: Name,
        remark: Remark,
    },
    /// From whoever runs the server.
    Announcement(Remark),
    VotedOut(Name),
    Draining,
    DrainCancelled,
    /// These go only to the client that they are about.
    Idle {
        seconds: u32,
    },
    TooTalkative,
    TooNew,
    HostStays,
}

impl fmt::Display for Chatter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Chatter::Said { name, remark, .. } => write!(f, "{name}: {remark}"),
            Chatter::Announcement(remark) => write!(f, "{remark}"),
            Chatter::VotedOut(name) => write!(f, "{name} was voted out."),
            Chatter::TooNew => f.write_str("You can vote against those who came before you once you have been here for 3 minutes."),
Chatter::Draining => {
                f.write_str("The server is about to restart. This is the last run.")
            }
            Chatter::HostStays => f.write_str("The host cannot be voted out of their own game."),
            Chatter::DrainCancelled => f.write_str("The restart is off. Play on."),
            Chatter::Idle { seconds } => write!(f, "Still there? You will lose your place in {seconds} s."),
            Chatter::TooTalkative => {
                f.write_str("That was not sent. Wait a moment between messages.")
            }
        }
    }
}
