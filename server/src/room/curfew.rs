//! How a room frees its places: it drops the idle, and closes in a drain or a shutdown.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{ChatMessage, CloseReason, ServerMessage};

use super::{Outgoing, Room};

const IDLE_WARNING: u32 = seconds(30);
const WARN_EVERY: u32 = seconds(10);
/// A room that has stopped holds nobody up, so its members may be idle this many times as long.
const PATIENCE_WHEN_STOPPED: u32 = 6;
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

    /// A spectator is idle when it has stopped looking, or there is nobody to look at.
    pub(super) fn watch_for_idlers(&mut self, stopped: bool) {
        let Some(limit) = self.config.idle_limit else { return };
        let pace = if stopped { PATIENCE_WHEN_STOPPED } else { 1 };
        if !self.age.is_multiple_of(pace) {
            return;
        }
        let anyone = self.members.iter().any(|member| !member.players.is_empty());
        for member in
            self.members.iter_mut().filter(|member| Some(member.client_id) != self.config.host)
        {
            let Some(channel) = &mut member.channel else { continue };
            member.idle = if channel.take_activity() && anyone { 0 } else { member.idle + 1 };
            let left = limit.saturating_sub(member.idle);
            if (1..=IDLE_WARNING).contains(&left) && (left * pace).is_multiple_of(WARN_EVERY) {
                let warning = ChatMessage::Idle { seconds: left * pace / seconds(1) };
                self.outbox
                    .push((channel.id, Outgoing::Message(ServerMessage::ChatMessage(warning))));
            }
        }
        if let Some(idler) = self.members.iter().find(|member| member.idle >= limit) {
            self.expel(idler.client_id, CloseReason::Idle);
        }
    }
}
