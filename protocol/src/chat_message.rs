//! What is said in a room, by its players and by the server.

use std::fmt;

use gobsmack_gameplay::Seat;
use serde::{Deserialize, Serialize};

use crate::{ChatText, ClientId, Name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChatMessage {
    Said {
        seat: Seat,
        client_id: ClientId,
        name: Name,
        chat_text: ChatText,
    },
    /// From whoever runs the server.
    Announcement(ChatText),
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

impl fmt::Display for ChatMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ChatMessage::Said { name, chat_text, .. } => write!(f, "{name}: {chat_text}"),
            ChatMessage::Announcement(chat_text) => write!(f, "{chat_text}"),
            ChatMessage::VotedOut(name) => write!(f, "{name} was voted out."),
            ChatMessage::TooNew => f.write_str("You can vote against those who came before you once you have been here for 3 minutes."),
ChatMessage::Draining => {
                f.write_str("The server is about to restart. This is the last run.")
            }
            ChatMessage::HostStays => f.write_str("The host cannot be voted out of their own game."),
            ChatMessage::DrainCancelled => f.write_str("The restart is off. Play on."),
            ChatMessage::Idle { seconds } => write!(f, "Still there? You will lose your place in {seconds} s."),
            ChatMessage::TooTalkative => {
                f.write_str("That was not sent. Wait a moment between messages.")
            }
        }
    }
}
