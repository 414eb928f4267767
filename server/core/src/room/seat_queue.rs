//! Who gets the seats that are free: those who have waited longest. People come before bots.

use gobsmack_gameplay::{Seat, seconds};
use gobsmack_protocol::{CloseReason, Hello, MAX_OWN_SEATS, PlayerInfo, ServerMessage};

use super::{MOST_SPECTATORS, Member, Outgoing, Room};

/// A client that does not come for its seat in this time loses its turn.
const KEPT_FOR: u32 = seconds(15);

impl Room {
    /// The seats for a hello's players. Bots are removed until its people have theirs: those who
    /// have lost their connection, and then the newest.
    pub(super) fn assign_seats_over_bots(
        &mut self,
        hello: &Hello,
    ) -> Result<Vec<(Seat, PlayerInfo)>, CloseReason> {
        loop {
            let index = self.index_of(hello).unwrap_or(self.members.len());
            let allotted = self.assign_seats(index, &hello.players);
            let is_short = match &allotted {
                Ok(players) => players.len() < hello.players.len(),
                Err(why) => *why == CloseReason::RoomFull,
            };
            let others = self.members.iter().filter(|other| other.pass.token != hello.pass.token);
            let bot = others.filter(|other| other.is_bot()).max_by_key(|bot| bot.channel.is_none());
            match bot {
                Some(bot) if is_short && hello.has_person() => {
                    self.expel(bot.client_id, CloseReason::Displaced)
                }
                _ => return allotted,
            }
        }
    }

    /// The seats that the member at `index` would have for these players. A newcomer's index is
    /// one past the last.
    fn assign_seats(
        &self,
        index: usize,
        wanted: &[PlayerInfo],
    ) -> Result<Vec<(Seat, PlayerInfo)>, CloseReason> {
        let has = |place| wanted.iter().any(|player_info| usize::from(player_info.place) == place);
        if (0..MAX_OWN_SEATS).filter(|place| has(*place)).count() < wanted.len() {
            return Err(CloseReason::Malformed);
        }
        let own = self.members.get(index).map_or(&[][..], |member| &member.players);
        let given_up = own
            .iter()
            .filter(|(_, player_info)| !has(player_info.place.into()))
            .map(|(seat, _)| *seat);
        let promised = self.members[..index].iter().map(|member| member.waiting).sum();
        let mut free = self.free_seats().chain(given_up).skip(promised);
        let seat = |player_info: &PlayerInfo| match own
            .iter()
            .find(|(_, old)| old.place == player_info.place)
        {
            // Whether a player is a bot is settled when it comes.
            Some((seat, old)) => Some((*seat, PlayerInfo { bot: old.bot, ..player_info.clone() })),
            None => Some((free.next()?, player_info.clone())),
        };
        let players: Vec<_> = wanted.iter().filter_map(seat).collect();
        let others = self.members.iter().enumerate().filter(|(other, _)| *other != index);
        let spectators = others.filter(|(_, member)| member.players.is_empty()).count();
        let bot_left_out =
            players.len() < wanted.len() && wanted.iter().any(|player_info| player_info.bot);
        if bot_left_out || players.is_empty() && spectators == MOST_SPECTATORS {
            return Err(CloseReason::RoomFull);
        }
        Ok(players)
    }

    /// Tells those whose turn it is.
    pub(super) fn call_waiting(&mut self) {
        if self.members.iter().all(|member| member.waiting == 0) {
            return;
        }
        let mut free = self.free_seats().count();
        for member in self.members.iter_mut().filter(|member| member.waiting > 0) {
            match (member.called_until, &member.channel) {
                (Some(until), _) if until <= self.age => {
                    (member.waiting, self.summary_changed) = (0, true)
                }
                (None, Some(channel)) if free > 0 => {
                    member.called_until = Some(self.age + KEPT_FOR);
                    self.outbox.push((channel.id, Outgoing::Message(ServerMessage::Vacancy)));
                }
                _ => {}
            }
            free = free.saturating_sub(member.waiting);
        }
    }

    fn free_seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all()
            .filter(|seat| self.members.iter().flat_map(Member::seats).all(|taken| taken != *seat))
    }
}
