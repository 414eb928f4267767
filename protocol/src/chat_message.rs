//! What is said in a room, by its players and by the server.

use std::fmt;

use gobsmack_gameplay::{Seat, keyed_enum};
use gobsmack_locale::{ContentText, tr};
use serde::{Deserialize, Serialize};

use crate::{BanTerms, ChatText, ClientId, Name};

keyed_enum! {
    /// What a player can say with one key. Each client shows it in its own words.
    pub enum QuickCall {
        Help = "help",
        BombNow = "bomb_now",
        FollowMe = "follow_me",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChatMessage {
    Said {
        seat: Seat,
        client_id: ClientId,
        name: Name,
        chat_text: ChatText,
    },
    Called {
        seat: Seat,
        client_id: ClientId,
        name: Name,
        call: QuickCall,
    },
    /// From whoever runs the server.
    Announcement(ChatText),
    VotedOut(Name),
    Draining,
    DrainCancelled,
    /// Whether the host keeps a log of the chat.
    ChatLogged(bool),
    /// These go only to the client that they are about.
    Idle {
        seconds: u32,
    },
    TooTalkative,
    Muted(BanTerms),
    TooNew,
    HostStays,
}

/// A line from a player, whether it was typed or a quick-chat call.
pub struct Speech<'a> {
    pub seat: Seat,
    pub client_id: ClientId,
    pub name: &'a Name,
    pub text: String,
}

impl ChatMessage {
    /// There is none if the line is from the server.
    pub fn speech(&self) -> Option<Speech<'_>> {
        let (seat, client_id, name, text) = match self {
            ChatMessage::Said { seat, client_id, name, chat_text } => {
                (seat, client_id, name, chat_text.to_string())
            }
            ChatMessage::Called { seat, client_id, name, call } => {
                (seat, client_id, name, call.text())
            }
            _ => return None,
        };
        Some(Speech { seat: *seat, client_id: *client_id, name, text })
    }
}

impl QuickCall {
    pub fn text(self) -> String {
        ContentText::new("call", self.key()).name()
    }
}

impl fmt::Display for ChatMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            ChatMessage::Said { name, chat_text, .. } => {
                tr!("room-said", name = name.as_str(), text = chat_text.as_str())
            }
            ChatMessage::Called { name, call, .. } => {
                tr!("room-said", name = name.as_str(), text = call.text())
            }
            ChatMessage::Announcement(chat_text) => chat_text.to_string(),
            ChatMessage::VotedOut(name) => tr!("room-voted-out", name = name.as_str()),
            ChatMessage::Draining => tr!("room-draining"),
            ChatMessage::DrainCancelled => tr!("room-drain-cancelled"),
            ChatMessage::Idle { seconds } => tr!("room-idle", seconds = seconds),
            ChatMessage::TooTalkative => tr!("room-too-talkative"),
            ChatMessage::ChatLogged(true) => tr!("room-chat-logged"),
            ChatMessage::ChatLogged(false) => tr!("room-chat-not-logged"),
            ChatMessage::Muted(terms) => tr!("room-muted", terms = terms.to_string()),
            ChatMessage::TooNew => tr!("room-too-new"),
            ChatMessage::HostStays => tr!("room-host-stays"),
        })
    }
}
