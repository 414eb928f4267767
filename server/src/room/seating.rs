//! Coming into a room, and going from it.

use std::time::Duration;

use gobsmack_motion::{Seat, seconds};
use gobsmack_protocol::{Badge, Chatter, Farewell, Hello, Player, ServerMessage, Welcome};

use super::{
    Caller, ConnectionId, Line, MOST_WATCHERS, Member, Outgoing, Parting, Room, badge, ballot,
};
use crate::bucket::Rate;

/// How long a hero is kept for a client that has lost its connection.
const HOLD: u32 = seconds(120);
/// So that no client can make the room flood another.
const ROSTERS: Rate = Rate { burst: 8, every: Duration::from_millis(250) };

impl Room {
    /// Seats a client, or gives it back the seats that its token holds.
    pub fn join(&mut self, caller: Caller, hello: &Hello) -> Result<Welcome, Farewell> {
        let index = match self.members.iter().position(|member| member.token == hello.pass.token) {
            Some(index) => index,
            None => self.admit(caller, hello)?,
        };
        let member = &mut self.members[index];
        let seats: Vec<_> = member.seats().collect();
        seats.iter().zip(&hello.players).for_each(|(seat, wanted)| member.dress(*seat, wanted));
        let line = Line::new(caller.id, member, self.scene.tick, &mut *self.rules);
        if let Some(old) = member.line.replace(line) {
            self.outbox.push((old.id, Outgoing::Close(Farewell::Replaced)));
        }
        member.ip = caller.ip;
        (self.roster_changed, self.census_changed) = (true, true);
        self.brief(caller.id);
        let (room, charter) = (self.terms.name.clone(), self.terms.charter.clone());
        Ok(Welcome { room, charter, stage: self.rules.stage(), seats: seats.into_iter().collect() })
    }

    pub fn part(&mut self, id: ConnectionId, parting: Parting) {
        let Some(member) = self.members.iter_mut().find(|member| member.is_on(id)) else { return };
        let held = parting == Parting::Lost && !member.players.is_empty();
        (member.line, member.held_until) = (None, if held { self.age + HOLD } else { 0 });
        member.seats().for_each(|seat| self.rules.set_away(seat, true));
        (self.roster_changed, self.census_changed) = (true, true);
        self.release_expired();
    }

    /// Takes away a member's place, connected or not, and tells it why.
    pub fn expel(&mut self, badge: Badge, why: Farewell) {
        for member in self.members.iter_mut().filter(|member| member.badge == badge) {
            self.outbox.extend(member.line.take().map(|line| (line.id, Outgoing::Close(why))));
            member.held_until = 0;
        }
        self.release_expired();
    }

    pub(super) fn release_expired(&mut self) {
        let age = self.age;
        let expired = |member: &Member| member.line.is_none() && member.held_until <= age;
        while let Some(index) = self.members.iter().position(expired) {
            let member = self.members.remove(index);
            self.chronicle.credit(&member, &*self.rules);
            member.seats().for_each(|seat| self.rules.leave(seat));
            (self.roster_changed, self.census_changed) = (true, true);
        }
    }

    pub(super) fn tell_roster(&mut self) {
        if self.roster_changed && self.rosters.take(ROSTERS, self.clock()) {
            self.roster_changed = false;
            let roster = self.members.iter().flat_map(|member| self.entries(member)).collect();
            self.tell_all(ServerMessage::Roster(Box::new(roster)));
        }
    }

    fn entries<'a>(&self, member: &'a Member) -> impl Iterator<Item = Player> + use<'a> {
        let poll = ballot::poll(&self.members, member);
        member.players.iter().map(move |(seat, entrant)| Player {
            seat: *seat,
            badge: member.badge,
            entrant: entrant.clone(),
            paused: member.line.as_ref().is_some_and(Line::is_paused),
            ready: member.is_ready(),
            poll,
        })
    }

    fn admit(&mut self, caller: Caller, hello: &Hello) -> Result<usize, Farewell> {
        if self.voted_out.contains(&badge(hello.pass.token)) {
            return Err(Farewell::VotedOut);
        }
        let is_free =
            |seat: &Seat| self.members.iter().flat_map(Member::seats).all(|taken| taken != *seat);
        let players: Vec<_> =
            Seat::all().filter(is_free).zip(hello.players.iter().cloned()).collect();
        let watchers = self.members.iter().filter(|member| member.players.is_empty()).count();
        if players.len() < hello.players.len() || players.is_empty() && watchers == MOST_WATCHERS {
            return Err(Farewell::RoomFull);
        }
        let member = self
            .members
            .push_mut(Member { players, ..Member::new(hello.pass.token, caller.ip, self.age) });
        if self.ready_check.is_none() {
            member.enlist(&mut *self.rules);
        }
        Ok(self.members.len() - 1)
    }

    /// Tells a new connection what the others have been told.
    fn brief(&mut self, id: ConnectionId) {
        let gathering =
            self.ready_check.as_ref().map(|check| ServerMessage::Gathering(Some(check.state())));
        let draining = self.closing.map(|_| ServerMessage::Chatter(Chatter::Draining));
        let messages = [gathering, draining, self.chronicle.verdict()];
        messages.into_iter().flatten().for_each(|message| self.tell(id, message));
    }
}
