//! The limits on player slots, for the server and for one address. Humans displace bots.
//!
//! A spectator takes a slot, and so does a held seat or one that is kept after a restart.

use std::net::IpAddr;

use gobsmack_protocol::{CloseReason, Hello};

use super::room_list::RoomList;
use crate::room::MemberSummary;
use crate::{IpPrefix, Limits};

struct Quota {
    max: usize,
    /// `None` counts everyone.
    prefix: Option<IpPrefix>,
    refusal: CloseReason,
}

impl Quota {
    fn applies_to(&self, member: &MemberSummary) -> bool {
        self.prefix.is_none_or(|prefix| prefix == member.ip.into())
    }
}

/// A client's own earlier slots do not count against it.
pub fn check(
    limits: Limits,
    rooms: &RoomList,
    ip: IpAddr,
    hello: &Hello,
) -> Result<(), CloseReason> {
    // Those who come back are let in first come, first served, since the limit may now be lower.
    let is_returning = rooms.iter().any(|room| room.keeps_place_for(hello.credentials.token));
    let kept = if is_returning { 0 } else { rooms.iter().map(|room| room.kept_from(hello)).sum() };
    for quota in quotas(limits, ip) {
        // A save has no addresses.
        let kept = if quota.prefix.is_none() { kept } else { 0 };
        let taken = count_slots(rooms, |other| {
            let is_own = other.credentials.token == hello.credentials.token;
            quota.applies_to(other) && !is_own && !other.can_be_displaced_by(hello)
        });
        if taken + kept + hello.players.len().max(1) > quota.max {
            return Err(quota.refusal);
        }
    }
    Ok(())
}

/// Call after a join. Disconnected bots go first, and then those in the newest rooms.
pub async fn displace_bots(limits: Limits, rooms: &RoomList, ip: IpAddr) {
    // The address's quota goes first, since meeting it may also meet the server's.
    for quota in quotas(limits, ip).into_iter().rev() {
        let mut excess =
            count_slots(rooms, |other| quota.applies_to(other)).saturating_sub(quota.max);
        if excess == 0 {
            continue;
        }
        let mut bots: Vec<_> = rooms
            .iter()
            .flat_map(|room| room.members().into_iter().map(move |member| (room, member)))
            .filter(|(_, member)| member.is_bot && quota.applies_to(member))
            .collect();
        bots.sort_by_key(|(_, bot)| !bot.connected);
        while excess > 0
            && let Some((room, bot)) = bots.pop()
        {
            room.expel(bot.credentials.token, CloseReason::Displaced).await;
            excess = excess.saturating_sub(bot.slots());
        }
    }
}

fn quotas(limits: Limits, ip: IpAddr) -> [Quota; 2] {
    let server =
        Quota { max: limits.max_players.into(), prefix: None, refusal: CloseReason::ServerFull };
    let address = Quota {
        max: limits.max_per_address.into(),
        prefix: Some(ip.into()),
        refusal: CloseReason::Crowded,
    };
    [server, address]
}

fn count_slots(rooms: &RoomList, counts: impl Fn(&MemberSummary) -> bool) -> usize {
    let slots = |member: &MemberSummary| if counts(member) { member.slots() } else { 0 };
    rooms.iter().map(|room| room.sum(slots)).sum()
}
