//! Relays chat, and limits how fast each member may send it.

use std::collections::BTreeMap;
use std::time::Duration;

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{ChatMessage, ChatText, QuickCall, ServerMessage};

use super::{Member, MemberId, Members, Outbox};
use crate::rate_limit::{Rate, RateLimiter};

const CHAT_RATE: Rate = Rate { burst: 5, interval: Duration::from_secs(2) };

#[derive(Default)]
pub struct Chat {
    limiters: BTreeMap<MemberId, RateLimiter>,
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
            outbox.broadcast(members, ServerMessage::ChatMessage(line));
        } else if let Some(connection) = sender.connection() {
            outbox.send(connection, ServerMessage::ChatMessage(ChatMessage::TooTalkative));
        }
    }

    pub fn remove(&mut self, id: MemberId) {
        self.limiters.remove(&id);
    }
}
