//! What clients say on their reliable stream.

use std::time::Duration;

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{Chatter, ClientMessage, Remark, ServerMessage};

use super::{ConnectionId, Room};
use crate::bucket::Rate;

const CHAT: Rate = Rate { burst: 5, every: Duration::from_secs(2) };

impl Room {
    /// Watchers, and those who speak for a seat that is not theirs, go unheard.
    pub fn hear(&mut self, id: ConnectionId, message: ClientMessage) {
        let Some(index) = self.members.iter().position(|member| member.is_on(id)) else { return };
        let member = &mut self.members[index];
        if member.players.is_empty() {
            return;
        }
        member.idle = 0;
        match message {
            ClientMessage::Restart if self.closing.is_none() => self.rules.restart(),
            ClientMessage::Choose(seat, choice) if member.entrant(seat).is_some() => {
                self.rules.choose(seat, choice)
            }
            ClientMessage::Say(seat, remark) if !remark.is_empty() => {
                self.say(index, id, seat, remark)
            }
            ClientMessage::Pause(paused) => {
                member.line.iter_mut().for_each(|line| line.ask_pause(paused, self.scene.tick));
                self.roster_changed = true;
            }
            ClientMessage::Ready(ready) => (member.ready, self.roster_changed) = (ready, true),
            ClientMessage::Dress(seat, wanted) if self.ready_check.is_some() => {
                member.dress(seat, &wanted);
                (self.roster_changed, self.census_changed) = (true, true);
            }
            ClientMessage::VoteOut(accused) => self.vote(index, id, accused),
            _ => {}
        }
    }

    pub fn announce(&mut self, chatter: Chatter) {
        self.tell_all(ServerMessage::Chatter(chatter));
    }

    fn say(&mut self, index: usize, id: ConnectionId, seat: Seat, remark: Remark) {
        let now = self.clock();
        let member = &mut self.members[index];
        let Some(name) = member.entrant(seat).map(|entrant| entrant.name.clone()) else { return };
        if member.talk.take(CHAT, now) {
            let badge = member.badge;
            self.announce(Chatter::Said { seat, badge, name, remark });
        } else {
            self.tell(id, ServerMessage::Chatter(Chatter::TooTalkative));
        }
    }
}
