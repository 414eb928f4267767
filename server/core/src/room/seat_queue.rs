//! Assigns free seats. Members that joined earlier come first, and humans displace bots.

use std::collections::BTreeMap;

use gobsmack_gameplay::{SEATS, Seat, seconds};
use gobsmack_protocol::{CloseReason, Hello, MAX_OWN_SEATS, PlayerInfo, ServerMessage};

use super::{Awaited, Member, MemberId, Members, Outbox, client_id};

pub const MAX_SPECTATORS: usize = 16;
/// A client that does not claim an offered seat in this time loses its turn.
const OFFER_TIMEOUT: u32 = seconds(15);

#[derive(Default)]
pub struct SeatQueue {
    waiting: BTreeMap<MemberId, Entry>,
}

struct Entry {
    seats: usize,
    /// Once it has been offered a seat, the room's age at which the offer ends.
    offer_expires_at: Option<u32>,
}

impl SeatQueue {
    /// How many more seats a member wants.
    pub fn waiting(&self, id: MemberId) -> usize {
        self.waiting.get(&id).map_or(0, |entry| entry.seats)
    }

    pub fn set_waiting(&mut self, id: MemberId, seats: usize) {
        if seats == 0 {
            self.remove(id);
        } else {
            self.waiting.insert(id, Entry { seats, offer_expires_at: None });
        }
    }

    pub fn remove(&mut self, id: MemberId) {
        self.waiting.remove(&id);
    }

    /// The seats that the players in `hello` would get, which may be too few.
    pub fn assign(
        &self,
        members: &Members,
        awaited: &Awaited,
        hello: &Hello,
    ) -> Result<Vec<(Seat, PlayerInfo)>, CloseReason> {
        let wanted = &hello.players;
        let is_wanted =
            |local_index| wanted.iter().any(|info| usize::from(info.local_index) == local_index);
        let distinct = (0..MAX_OWN_SEATS).filter(|local_index| is_wanted(*local_index)).count();
        if distinct < wanted.len() {
            return Err(CloseReason::Malformed);
        }

        let is_other = |member: &&Member| member.credentials().token != hello.credentials.token;
        let current = members.with_token(hello.credentials.token).map_or(&[][..], Member::players);
        let given_up = current.iter().filter(|(_, info)| !is_wanted(info.local_index.into()));
        let has_kept_place =
            current.is_empty() && awaited.is_back(client_id(hello.credentials.token));
        let ahead = members.iter().take_while(is_other).filter(|_| !has_kept_place);
        let queued_ahead = ahead.map(|member| self.waiting(member.id())).sum();
        let mut free =
            free_seats(members, awaited).chain(given_up.map(|(seat, _)| *seat)).skip(queued_ahead);
        let mut players = Vec::new();
        for info in wanted {
            if let Some((seat, old)) =
                current.iter().find(|(_, old)| old.local_index == info.local_index)
            {
                // A player cannot become a bot, or stop being one, by rejoining.
                players.push((*seat, PlayerInfo { bot: old.bot, ..info.clone() }));
            } else if let Some(seat) = free.next() {
                players.push((seat, info.clone()));
            }
        }

        let spectators = members.iter().filter(is_other).filter(|other| other.is_spectator());
        let no_room_to_watch = players.is_empty() && spectators.count() == MAX_SPECTATORS;
        let bot_would_wait = players.len() < wanted.len() && wanted.iter().any(|info| info.bot);
        if bot_would_wait || no_room_to_watch { Err(CloseReason::RoomFull) } else { Ok(players) }
    }

    /// The next bot to remove, if the humans in `hello` lack seats: a disconnected one, or else the
    /// newest.
    pub fn bot_to_displace(
        &self,
        members: &Members,
        awaited: &Awaited,
        hello: &Hello,
    ) -> Option<MemberId> {
        let lacks_seats = match self.assign(members, awaited, hello) {
            Ok(players) => players.len() < hello.players.len(),
            Err(why) => why == CloseReason::RoomFull,
        };
        if !lacks_seats || !hello.has_human() {
            return None;
        }
        members
            .iter()
            .filter(|member| {
                member.is_bot() && member.credentials().token != hello.credentials.token
            })
            .max_by_key(|bot| (!bot.is_connected(), bot.id()))
            .map(Member::id)
    }

    /// Offers free seats to those whose turn it is. Returns whether anyone lost their turn.
    pub fn tick(
        &mut self,
        members: &Members,
        awaited: &Awaited,
        age: u32,
        outbox: &mut Outbox,
    ) -> bool {
        let queued = self.waiting.len();
        if queued == 0 {
            return false;
        }
        self.waiting.retain(|_, entry| entry.offer_expires_at.is_none_or(|expiry| age < expiry));
        let mut free = free_seats(members, awaited).count();
        for (id, entry) in &mut self.waiting {
            if free > 0
                && entry.offer_expires_at.is_none()
                && let Some(connection) = members[*id].connection()
            {
                entry.offer_expires_at = Some(age + OFFER_TIMEOUT);
                outbox.send(connection, ServerMessage::Vacancy);
            }
            free = free.saturating_sub(entry.seats);
        }
        self.waiting.len() < queued
    }
}

fn free_seats(members: &Members, awaited: &Awaited) -> impl Iterator<Item = Seat> {
    let taken = || members.iter().flat_map(Member::seats);
    let unclaimed = SEATS.saturating_sub(taken().count() + awaited.kept_seats());
    Seat::all().filter(move |seat| taken().all(|taken| taken != *seat)).take(unclaimed)
}
