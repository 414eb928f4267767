//! The wait before the first run of a room that someone made.

use gobsmack_gameplay::{seconds, whole_seconds};
use gobsmack_protocol::{Gathering, ServerMessage};

use super::{Member, Room};

const ALL_READY: u32 = seconds(3);
/// Those who are not ready cannot keep the others waiting for longer.
const HALF_READY: u32 = seconds(30);

#[derive(Default)]
pub struct ReadyCheck {
    ticks_left: Option<u32>,
}

impl ReadyCheck {
    pub fn state(&self) -> Gathering {
        let starting = |ticks| Gathering::Starting { seconds: whole_seconds(ticks) };
        self.ticks_left.map_or(Gathering::Waiting, starting)
    }

    fn step(&mut self, members: &[Member]) {
        let people = || members.iter().filter(|member| member.has_person());
        let all = people().count();
        let ready = people().filter(|member| member.is_ready()).count();
        let anyone = members.iter().any(|member| !member.players.is_empty());
        let longest = if ready == all { ALL_READY } else { HALF_READY };
        let left = self.ticks_left.map_or(longest, |left| longest.min(left - 1));
        self.ticks_left = (anyone && 2 * ready >= all).then_some(left);
    }
}

impl Member {
    pub(super) fn is_ready(&self) -> bool {
        self.channel.is_some() && (self.ready || !self.has_person())
    }
}

impl Room {
    /// Says whether the room is still waiting.
    pub(super) fn gather(&mut self) -> bool {
        let Some(check) = &mut self.ready_check else { return false };
        let before = check.state();
        check.step(&self.members);
        let now = (check.ticks_left != Some(0)).then(|| check.state());
        if now != Some(before) {
            self.tell_all(ServerMessage::Gathering(now));
        }
        if now.is_none() {
            self.ready_check = None;
            self.summary_changed = true;
            self.members.iter().for_each(|member| member.spawn_heroes(&mut *self.rules));
        }
        now.is_some()
    }
}
