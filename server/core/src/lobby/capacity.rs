//! The limits on places, in all and for one address. Bots give theirs up to people.
//!
//! A spectator costs as much as a player, and a held seat as much as a taken one.

use std::net::IpAddr;

use gobsmack_protocol::{CloseReason, Hello};

use super::{LobbyTask, RoomHandle};
use crate::Origin;
use crate::room::Occupant;

struct Quota {
    most: usize,
    /// With none, it counts everyone.
    origin: Option<Origin>,
    refusal: CloseReason,
}

impl Quota {
    fn counts(&self, occupant: &Occupant) -> bool {
        self.origin.is_none_or(|origin| origin == occupant.ip.into())
    }
}

impl LobbyTask {
    /// A client's own earlier place does not count against it.
    pub(super) fn check_space(&self, ip: IpAddr, hello: &Hello) -> Result<(), CloseReason> {
        for quota in self.quotas(ip) {
            let taken = self.places(|other| {
                let is_own = other.pass.token == hello.pass.token;
                quota.counts(other) && !is_own && !other.gives_way_to(hello)
            });
            if taken + hello.players.len().max(1) > quota.most {
                return Err(quota.refusal);
            }
        }
        Ok(())
    }

    /// Call once a caller is in. Held places go first, and then those of the newest rooms.
    pub(super) async fn displace_bots(&self, ip: IpAddr) {
        // Those that the address's quota removes may be all that the server's needs.
        for quota in self.quotas(ip).into_iter().rev() {
            let mut excess = self.places(|other| quota.counts(other)).saturating_sub(quota.most);
            if excess == 0 {
                continue;
            }
            let mut bots: Vec<_> =
                self.occupants().filter(|(_, other)| other.is_bot && quota.counts(other)).collect();
            bots.sort_by_key(|(_, bot)| !bot.connected);
            while excess > 0
                && let Some((room, bot)) = bots.pop()
            {
                room.expel(bot.pass.token, CloseReason::Displaced).await;
                excess = excess.saturating_sub(bot.places());
            }
        }
    }

    fn quotas(&self, ip: IpAddr) -> [Quota; 2] {
        let limits = self.config.limits;
        [
            Quota {
                most: limits.max_players.into(),
                origin: None,
                refusal: CloseReason::ServerFull,
            },
            Quota {
                most: limits.max_per_address.into(),
                origin: Some(ip.into()),
                refusal: CloseReason::Crowded,
            },
        ]
    }

    fn occupants(&self) -> impl Iterator<Item = (&RoomHandle, Occupant)> {
        self.rooms.iter().flat_map(|room| {
            let occupants = room.summary.borrow().occupants.clone();
            occupants.into_iter().map(move |occupant| (room, occupant))
        })
    }

    fn places(&self, counts: impl Fn(&Occupant) -> bool) -> usize {
        let places = |occupant: &Occupant| if counts(occupant) { occupant.places() } else { 0 };
        self.rooms.iter().map(|room| room.count(places)).sum()
    }
}
