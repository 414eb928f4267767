//! What has lately been said in a room, less what comes from those whom the player has muted.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use gobsmack_protocol::{ChatMessage, ClientId};

const KEPT: usize = 50;

#[derive(Default)]
pub struct Chat {
    lines: VecDeque<(Duration, ChatMessage)>,
    muted: HashSet<ClientId>,
    is_logged: bool,
}

impl Chat {
    /// Oldest first, each with the time that it was heard.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &(Duration, ChatMessage)> {
        self.lines.iter()
    }

    /// Whether the server's host keeps a log of it.
    pub fn is_logged(&self) -> bool {
        self.is_logged
    }

    pub fn is_muted(&self, client_id: ClientId) -> bool {
        self.muted.contains(&client_id)
    }

    /// Muting also takes away what they have already said.
    pub fn set_muted(&mut self, client_id: ClientId, muted: bool) {
        if muted {
            self.muted.insert(client_id);
            self.lines.retain(|(_, line)| speaker(line) != Some(client_id));
        } else {
            self.muted.remove(&client_id);
        }
    }

    pub fn push(&mut self, now: Duration, line: ChatMessage) {
        // Each connection is told, and the player need hear only of a change.
        if let ChatMessage::ChatLogged(is_logged) = line
            && std::mem::replace(&mut self.is_logged, is_logged) == is_logged
        {
            return;
        }
        if !speaker(&line).is_some_and(|client_id| self.is_muted(client_id)) {
            self.lines.drain(..self.lines.len().saturating_sub(KEPT - 1));
            self.lines.push_back((now, line));
        }
    }
}

fn speaker(line: &ChatMessage) -> Option<ClientId> {
    line.speech().map(|speech| speech.client_id)
}
