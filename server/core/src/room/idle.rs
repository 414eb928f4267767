//! Warns players who do nothing, and then frees their places.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{ChatMessage, CloseReason, ServerMessage};

use super::{Outgoing, Room};

const IDLE_WARNING: u32 = seconds(30);
const WARN_EVERY: u32 = seconds(10);
/// A room that has stopped holds nobody up, so its members may be idle this many times as long.
const PATIENCE_WHEN_STOPPED: u32 = 6;

impl Room {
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
