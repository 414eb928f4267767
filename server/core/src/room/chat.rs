//! Relays chat, and limits how fast each member may send it.

use std::collections::BTreeMap;
use std::time::Duration;

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{ChatMessage, ChatText, ClientId, Name, QuickCall, ServerMessage};

use super::{Member, MemberId, Members, Outbox, client_id};
use crate::rate_limit::{Rate, RateLimiter};

const CHAT_RATE: Rate = Rate { burst: 5, interval: Duration::from_secs(2) };

#[derive(Default)]
pub struct Chat {
    limiters: BTreeMap<MemberId, RateLimiter>,
    /// What has been typed and relayed since this was last taken, each with its sender's key.
    said: Vec<(ClientId, Name, ChatText)>,
}

impl Chat {
    pub fn say(
        &mut self,
        sender: &Member,
        seat: Seat,
        chat_text: ChatText,
        now: Duration,
        members: &Members,
        outbox: &mut Outbox,
    ) {
        let Some(info) = sender.player_info(seat) else { return };
        if chat_text.is_empty() {
            return;
        }
        let name = info.name.clone();
        let line = ChatMessage::Said { seat, client_id: sender.client_id(), name, chat_text };
        self.relay(sender, line, now, members, outbox);
    }

    pub fn call(
        &mut self,
        sender: &Member,
        seat: Seat,
        call: QuickCall,
        now: Duration,
        members: &Members,
        outbox: &mut Outbox,
    ) {
        let Some(info) = sender.player_info(seat) else { return };
        let name = info.name.clone();
        let line = ChatMessage::Called { seat, client_id: sender.client_id(), name, call };
        self.relay(sender, line, now, members, outbox);
    }

    fn relay(
        &mut self,
        sender: &Member,
        line: ChatMessage,
        now: Duration,
        members: &Members,
        outbox: &mut Outbox,
    ) {
        if self.limiters.entry(sender.id()).or_default().try_acquire(CHAT_RATE, now) {
            if let ChatMessage::Said { name, chat_text, .. } = &line {
                let key = client_id(sender.credentials().installation);
                self.said.push((key, name.clone(), chat_text.clone()));
            }
            outbox.broadcast(members, ServerMessage::ChatMessage(line));
        } else if let Some(connection) = sender.connection() {
            outbox.send(connection, ServerMessage::ChatMessage(ChatMessage::TooTalkative));
        }
    }

    pub fn take_said(&mut self) -> Vec<(ClientId, Name, ChatText)> {
        std::mem::take(&mut self.said)
    }

    pub fn remove(&mut self, id: MemberId) {
        self.limiters.remove(&id);
    }
}
