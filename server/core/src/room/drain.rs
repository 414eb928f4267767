//! Closes a room, in a drain or a shutdown.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{ChatMessage, CloseReason};

use super::Room;

/// In a drain, the time that players get to read their results.
const LAST_LOOK: u32 = seconds(10);

impl Room {
    /// Closes the room when its run has ended, or after so many ticks. With none, it stays open.
    pub fn drain(&mut self, ticks: Option<u32>) {
        let before = std::mem::replace(&mut self.closing, ticks.map(|ticks| self.age + ticks));
        if before.is_some() != ticks.is_some() {
            self.announce(if ticks.is_some() {
                ChatMessage::Draining
            } else {
                ChatMessage::DrainCancelled
            });
        }
    }

    pub fn close(&mut self, why: CloseReason) {
        while let Some(member) = self.members.first() {
            self.expel(member.client_id, why);
        }
    }

    pub(super) fn close_if_drained(&mut self) {
        let Some(closing) = &mut self.closing else { return };
        if self.recorder.is_over() {
            *closing = (self.age + LAST_LOOK).min(*closing);
        }
        if self.age >= *closing || self.ready_check.is_some() {
            self.close(CloseReason::Draining);
        }
    }
}
