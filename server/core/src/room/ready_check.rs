//! The countdown in a room's lobby.

use gobsmack_gameplay::{seconds, whole_seconds};
use gobsmack_protocol::{ReadyCheckState, ServerMessage};

use super::{Members, Outbox};

const ALL_READY_COUNTDOWN: u32 = seconds(3);
/// Once half are ready, the rest cannot keep them waiting for longer than this.
const HALF_READY_COUNTDOWN: u32 = seconds(30);

#[derive(Default)]
pub struct ReadyCheck {
    ticks_left: Option<u32>,
}

impl ReadyCheck {
    pub fn state(&self) -> ReadyCheckState {
        match self.ticks_left {
            Some(ticks) => ReadyCheckState::Starting { seconds: whole_seconds(ticks) },
            None => ReadyCheckState::Waiting,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.ticks_left == Some(0)
    }

    pub fn tick(&mut self, members: &Members, outbox: &mut Outbox) {
        let before = self.state();
        let humans = || members.iter().filter(|member| member.has_human());
        let total = humans().count();
        let ready = humans().filter(|member| member.is_ready()).count();
        let countdown = if ready == total { ALL_READY_COUNTDOWN } else { HALF_READY_COUNTDOWN };
        let left = self.ticks_left.map_or(countdown, |left| countdown.min(left - 1));
        self.ticks_left = (members.has_players() && 2 * ready >= total).then_some(left);

        if self.is_finished() {
            outbox.broadcast(members, ServerMessage::ReadyCheck(None));
        } else if self.state() != before {
            outbox.broadcast(members, ServerMessage::ReadyCheck(Some(self.state())));
        }
    }
}
