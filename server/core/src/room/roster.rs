//! Tells clients who is in the room.

use std::time::Duration;

use gobsmack_protocol::{ClientId, Player, ServerMessage};

use super::client_channel::ClientChannel;
use super::{Member, Members, Outbox, VoteKick};
use crate::ConnectionId;
use crate::rate_limit::{Rate, RateLimiter};

/// So that no client can make the room flood another.
const ROSTER_RATE: Rate = Rate { burst: 8, interval: Duration::from_millis(250) };

#[derive(Default)]
pub struct Roster {
    changed: bool,
    limiter: RateLimiter,
}

impl Roster {
    pub fn mark_changed(&mut self) {
        self.changed = true;
    }

    pub fn send_if_changed(
        &mut self,
        members: &Members,
        votes: &VoteKick,
        host: Option<ClientId>,
        now: Duration,
        outbox: &mut Outbox,
    ) {
        if !self.changed || !self.limiter.try_acquire(ROSTER_RATE, now) {
            return;
        }
        self.changed = false;
        let leader = members.leader(host);
        let players = members.iter().flat_map(|member| {
            let poll = votes.poll(members, member);
            member.players().iter().map(move |(seat, info)| Player {
                seat: *seat,
                client_id: member.client_id(),
                player_info: info.clone(),
                paused: member.channel().is_some_and(ClientChannel::wants_pause),
                ready: member.is_ready(),
                is_leader: Some(member.id()) == leader,
                away: !member.is_connected(),
                vote_tally: poll,
            })
        });
        outbox.broadcast(members, ServerMessage::Roster(Box::new(players.collect())));
    }
}

/// Each connected seat's round-trip time, in milliseconds.
pub fn pings(members: &Members, rtt: impl Fn(ConnectionId) -> Option<Duration>) -> ServerMessage {
    let millis = |member: &Member| {
        Some(rtt(member.connection()?)?.as_millis().try_into().unwrap_or(u16::MAX))
    };
    let pings = members
        .iter()
        .filter_map(|member| Some((member, millis(member)?)))
        .flat_map(|(member, millis)| member.seats().map(move |seat| (seat, millis)));
    ServerMessage::Pings(pings.collect())
}
