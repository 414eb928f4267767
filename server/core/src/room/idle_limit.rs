//! Warns idle members, and says when to drop them.

use std::collections::BTreeMap;

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{ChatMessage, ClientId, ServerMessage};

use super::{Member, MemberId, Members, Outbox};

const WARNING_PERIOD: u32 = seconds(30);
const WARNING_INTERVAL: u32 = seconds(10);
/// In a pause or a lobby there may be nothing to press, and an idle member costs the others one countdown
/// at most. So the limit is this many times longer.
const STOPPED_FACTOR: u32 = 6;

pub struct IdleLimit {
    /// Is exempt.
    host: Option<ClientId>,
    idle_ticks: BTreeMap<MemberId, u32>,
}

impl IdleLimit {
    pub fn new(host: Option<ClientId>) -> IdleLimit {
        IdleLimit { host, idle_ticks: BTreeMap::new() }
    }

    /// Reconnecting does not reset a member's count.
    pub fn add(&mut self, member: &Member) {
        if Some(member.client_id()) != self.host {
            self.idle_ticks.entry(member.id()).or_default();
        }
    }

    pub fn reset(&mut self, id: MemberId) {
        self.idle_ticks.entry(id).and_modify(|idle| *idle = 0);
    }

    pub fn remove(&mut self, id: MemberId) {
        self.idle_ticks.remove(&id);
    }

    /// Returns a member that has reached the `limit`, in ticks. A spectator is idle when it stops
    /// acknowledging snapshots, or when there are no players to watch.
    pub fn tick(
        &mut self,
        limit: Option<u32>,
        members: &mut Members,
        age: u32,
        stopped: bool,
        outbox: &mut Outbox,
    ) -> Option<MemberId> {
        let limit = limit?;
        let factor = if stopped { STOPPED_FACTOR } else { 1 };
        if !age.is_multiple_of(factor) {
            return None;
        }
        let has_players = members.has_players();
        for (id, idle) in &mut self.idle_ticks {
            let Some(channel) = members.channel_mut(*id) else { continue };
            *idle = if channel.take_activity() && has_players { 0 } else { *idle + 1 };
            let left = limit.saturating_sub(*idle);
            if (1..=WARNING_PERIOD).contains(&left)
                && (left * factor).is_multiple_of(WARNING_INTERVAL)
            {
                let warning = ChatMessage::Idle { seconds: left * factor / seconds(1) };
                outbox.send(channel.id(), ServerMessage::ChatMessage(warning));
            }
        }
        self.idle_ticks.iter().find(|(_, idle)| **idle >= limit).map(|(id, _)| *id)
    }
}
