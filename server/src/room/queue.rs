//! Who gets the seats that are free: those who have waited longest. People come before bots.

use gobsmack_gameplay::{Seat, seconds};
use gobsmack_protocol::{Entrant, Farewell, Hello, MAX_OWN_SEATS, ServerMessage};

use super::{MOST_WATCHERS, Member, Outgoing, Room};

/// A client that does not come for its seat in this time loses its turn.
const KEPT_FOR: u32 = seconds(15);

impl Room {
    /// The seats for a hello's players. Bots are removed until its people have theirs: those who
    /// have lost their connection, and then the newest.
    pub(super) fn allot_over_bots(
        &mut self,
        hello: &Hello,
    ) -> Result<Vec<(Seat, Entrant)>, Farewell> {
        loop {
            let index = self.index_of(hello).unwrap_or(self.members.len());
            let allotted = self.allot(index, &hello.players);
            let is_short = match &allotted {
                Ok(players) => players.len() < hello.players.len(),
                Err(why) => *why == Farewell::RoomFull,
            };
            let others = self.members.iter().filter(|other| other.pass.token != hello.pass.token);
            let bot = others.filter(|other| other.is_bot()).max_by_key(|bot| bot.line.is_none());
            match bot {
                Some(bot) if is_short && hello.has_person() => {
                    self.expel(bot.badge, Farewell::Displaced)
                }
                _ => return allotted,
            }
        }
    }

    /// The seats that the member at `index` would have for these players. A newcomer's index is
    /// one past the last.
    fn allot(&self, index: usize, wanted: &[Entrant]) -> Result<Vec<(Seat, Entrant)>, Farewell> {
        let has = |place| wanted.iter().any(|entrant| usize::from(entrant.place) == place);
        if (0..MAX_OWN_SEATS).filter(|place| has(*place)).count() < wanted.len() {
            return Err(Farewell::Malformed);
        }
        let own = self.members.get(index).map_or(&[][..], |member| &member.players);
        let given_up =
            own.iter().filter(|(_, entrant)| !has(entrant.place.into())).map(|(seat, _)| *seat);
        let promised = self.members[..index].iter().map(|member| member.waiting).sum();
        let mut free = self.free_seats().chain(given_up).skip(promised);
        let seat = |entrant: &Entrant| match own.iter().find(|(_, old)| old.place == entrant.place)
        {
            // Whether a player is a bot is settled when it comes.
            Some((seat, old)) => Some((*seat, Entrant { bot: old.bot, ..entrant.clone() })),
            None => Some((free.next()?, entrant.clone())),
        };
        let players: Vec<_> = wanted.iter().filter_map(seat).collect();
        let others = self.members.iter().enumerate().filter(|(other, _)| *other != index);
        let watchers = others.filter(|(_, member)| member.players.is_empty()).count();
        let bot_left_out = players.len() < wanted.len() && wanted.iter().any(|entrant| entrant.bot);
        if bot_left_out || players.is_empty() && watchers == MOST_WATCHERS {
            return Err(Farewell::RoomFull);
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
            match (member.called_until, &member.line) {
                (Some(until), _) if until <= self.age => {
                    (member.waiting, self.census_changed) = (0, true)
                }
                (None, Some(line)) if free > 0 => {
                    member.called_until = Some(self.age + KEPT_FOR);
                    self.outbox.push((line.id, Outgoing::Message(ServerMessage::Vacancy)));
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
