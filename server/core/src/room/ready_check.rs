//! The countdown in a room's lobby.

use gobsmack_gameplay::{seconds, whole_seconds};
use gobsmack_protocol::{ReadyCheckState, ServerMessage};

use super::{Members, Outbox};

const ALL_READY_COUNTDOWN: u32 = seconds(3);
/// Once half are ready, the rest cannot keep them waiting for longer than this.
const HALF_READY_COUNTDOWN: u32 = seconds(30);
/// So that a few who are idle cannot hold up one who is not.
const LONGEST_COUNTDOWN: u32 = seconds(90);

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
        self.ticks_left =
            countdown(members).map(|most| self.ticks_left.map_or(most, |left| most.min(left - 1)));

        if self.is_finished() {
            outbox.broadcast(members, ServerMessage::ReadyCheck(None));
        } else if self.state() != before {
            outbox.broadcast(members, ServerMessage::ReadyCheck(Some(self.state())));
        }
    }
}

/// The longest that the room may still wait, if there is a limit.
fn countdown(members: &Members) -> Option<u32> {
    let people = || members.iter().filter(|member| member.has_human());
    // Bots start by themselves, but not while a seat is held for a person.
    if people().next().is_none() {
        return members.has_players().then_some(ALL_READY_COUNTDOWN);
    }
    let connected = people().filter(|member| member.is_connected()).count();
    match people().filter(|member| member.is_ready()).count() {
        0 => None,
        ready if ready == connected => Some(ALL_READY_COUNTDOWN),
        ready if 2 * ready >= connected => Some(HALF_READY_COUNTDOWN),
        _ => Some(LONGEST_COUNTDOWN),
    }
}
