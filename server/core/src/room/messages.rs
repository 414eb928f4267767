//! What clients say on their reliable stream.

use std::time::Duration;

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{ChatMessage, ChatText, ClientMessage, ServerMessage};

use super::{ConnectionId, Room};
use crate::bucket::Rate;

const CHAT: Rate = Rate { burst: 5, every: Duration::from_secs(2) };

impl Room {
    /// Spectators, and those who speak for a seat that is not theirs, go unheard.
    pub fn handle_message(&mut self, id: ConnectionId, message: ClientMessage) {
        let Some(index) = self.members.iter().position(|member| member.is_on(id)) else { return };
        let member = &mut self.members[index];
        if member.players.is_empty() {
            return;
        }
        member.idle = 0;
        match message {
            ClientMessage::Restart if self.closing.is_none() => self.rules.restart(),
            ClientMessage::Choose(seat, choice) if member.player_info(seat).is_some() => {
                self.rules.choose(seat, choice)
            }
            ClientMessage::Say(seat, chat_text) if !chat_text.is_empty() => {
                self.say(index, id, seat, chat_text)
            }
            ClientMessage::Pause(paused) => {
                member
                    .channel
                    .iter_mut()
                    .for_each(|channel| channel.ask_pause(paused, self.world.tick));
                self.roster_changed = true;
            }
            ClientMessage::Ready(ready) => (member.ready, self.roster_changed) = (ready, true),
            ClientMessage::SetPlayerInfo(seat, wanted) if self.ready_check.is_some() => {
                member.set_player_info(seat, &wanted);
                self.roster_changed = true;
                self.summary_changed = true;
            }
            ClientMessage::VoteOut(accused) => self.vote(index, id, accused),
            _ => {}
        }
    }

    pub fn announce(&mut self, chat_message: ChatMessage) {
        self.tell_all(ServerMessage::ChatMessage(chat_message));
    }

    fn say(&mut self, index: usize, id: ConnectionId, seat: Seat, chat_text: ChatText) {
        let now = self.clock();
        let member = &mut self.members[index];
        let Some(name) = member.player_info(seat).map(|player_info| player_info.name.clone())
        else {
            return;
        };
        if member.chat_limit.take(CHAT, now) {
            let client_id = member.client_id;
            self.announce(ChatMessage::Said { seat, client_id, name, chat_text });
        } else {
            self.tell(id, ServerMessage::ChatMessage(ChatMessage::TooTalkative));
        }
    }
}
