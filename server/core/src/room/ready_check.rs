//! The countdown in a room's lobby.

use gobsmack_gameplay::{seconds, whole_seconds};
use gobsmack_protocol::{ReadyCheckState, ServerMessage};

use super::{Awaited, Members, Outbox};

const ALL_READY_COUNTDOWN: u32 = seconds(3);
/// Once half are ready, the rest cannot keep them waiting for longer than this.
const HALF_READY_COUNTDOWN: u32 = seconds(30);
/// So that a few who are idle cannot hold up one who is not.
const LONGEST_COUNTDOWN: u32 = seconds(90);
/// After a restart: time for the party to take up their controls, and for a slow one to get back.
const ALL_BACK_COUNTDOWN: u32 = seconds(5);
const SOME_BACK_COUNTDOWN: u32 = seconds(20);

#[derive(Default)]
pub struct ReadyCheck {
    ticks_left: Option<u32>,
    /// It waits for the party of a run to come back, and not for anyone to be ready.
    is_resuming: bool,
    awaited_seats: u8,
}

impl ReadyCheck {
    pub fn resuming() -> ReadyCheck {
        ReadyCheck { is_resuming: true, ..ReadyCheck::default() }
    }

    pub fn state(&self) -> ReadyCheckState {
        match self.ticks_left {
            left if self.is_resuming => ReadyCheckState::Resuming {
                seconds: whole_seconds(left.unwrap_or(SOME_BACK_COUNTDOWN)),
                awaited: self.awaited_seats,
            },
            Some(ticks) => ReadyCheckState::Starting { seconds: whole_seconds(ticks) },
            None => ReadyCheckState::Waiting,
        }
    }

    pub fn is_resuming(&self) -> bool {
        self.is_resuming
    }

    pub fn is_finished(&self) -> bool {
        self.ticks_left == Some(0)
    }

    pub fn tick(&mut self, members: &Members, awaited: &Awaited, outbox: &mut Outbox) {
        let before = self.state();
        self.awaited_seats = awaited.clients().iter().map(|client| client.seats).sum();
        let most =
            if self.is_resuming { resume_countdown(members, awaited) } else { countdown(members) };
        self.ticks_left = most.map(|most| self.ticks_left.map_or(most, |left| most.min(left - 1)));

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

/// Neither bots nor strangers play on alone while a person may yet come back.
fn resume_countdown(members: &Members, awaited: &Awaited) -> Option<u32> {
    if awaited.is_empty() {
        return members.has_players().then_some(ALL_BACK_COUNTDOWN);
    }
    let is_person_back = members.iter().any(|member| {
        member.has_human() && member.is_connected() && awaited.is_back(member.client_id())
    });
    let may_start = is_person_back || members.has_players() && awaited.kept_seats() == 0;
    may_start.then_some(SOME_BACK_COUNTDOWN)
}
