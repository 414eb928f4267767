//! Coming into a room, and going from it.

use std::time::Duration;

use gobsmack_gameplay::{Seat, seconds};
use gobsmack_protocol::{Badge, Chatter, Entrant, Farewell, Hello, Player, ServerMessage, Welcome};

use super::{Caller, ConnectionId, Line, Member, Outgoing, Parting, Room, badge, ballot};
use crate::bucket::Rate;

/// How long a hero is kept for a client that has lost its connection.
const HOLD: u32 = seconds(120);
/// So that no client can make the room flood another.
const ROSTERS: Rate = Rate { burst: 8, every: Duration::from_millis(250) };

impl Room {
    /// Seats a client's players. Those who already have seats under its token keep them.
    pub fn join(&mut self, caller: Caller, hello: &Hello) -> Result<Welcome, Farewell> {
        let is_known = self.index_of(hello).is_some();
        if !is_known && self.voted_out.contains(&badge(hello.pass.installation)) {
            return Err(Farewell::VotedOut);
        }
        let players = self.allot_over_bots(hello)?;
        let index = self.index_of(hello).unwrap_or(self.members.len());
        if !is_known {
            self.members.push(Member::new(hello.pass, caller.ip, self.age));
        }
        self.reseat(index, players);
        let member = &mut self.members[index];
        (member.waiting, member.called_until) = (hello.players.len() - member.players.len(), None);
        let (seats, places) = (
            member.seats().collect(),
            member.players.iter().map(|(_, entrant)| entrant.place).collect(),
        );
        let line = Line::new(caller.id, member, self.scene.tick, &mut *self.rules);
        if let Some(old) = member.line.replace(line) {
            self.outbox.push((old.id, Outgoing::Close(Farewell::Replaced)));
        }
        member.ip = caller.ip;
        (self.roster_changed, self.census_changed) = (true, true);
        self.brief(caller.id);
        let (room, charter) = (self.terms.name.clone(), self.terms.charter.clone());
        Ok(Welcome { room, charter, stage: self.rules.stage(), seats, places })
    }

    pub(super) fn index_of(&self, hello: &Hello) -> Option<usize> {
        self.members.iter().position(|member| member.pass.token == hello.pass.token)
    }

    pub fn part(&mut self, id: ConnectionId, parting: Parting) {
        let Some(member) = self.members.iter_mut().find(|member| member.is_on(id)) else { return };
        let held = parting == Parting::Lost && !member.players.is_empty();
        (member.line, member.held_until) = (None, if held { self.age + HOLD } else { 0 });
        member.waiting = 0;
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
            away: member.line.is_none(),
            poll,
        })
    }

    /// Frees the seats that a member no longer has, and gives heroes to those that are new.
    fn reseat(&mut self, index: usize, players: Vec<(Seat, Entrant)>) {
        let member = &mut self.members[index];
        let is_in = |list: &[(Seat, Entrant)], seat, place| {
            list.iter().any(|(own, entrant)| (*own, entrant.place) == (seat, place))
        };
        let before = std::mem::replace(&mut member.players, players.clone());
        for (seat, _) in
            before.iter().filter(|(seat, entrant)| !is_in(&players, *seat, entrant.place))
        {
            self.rules.leave(*seat);
        }
        for (seat, entrant) in &players {
            member.dress(*seat, entrant);
            if self.ready_check.is_none() && !is_in(&before, *seat, entrant.place) {
                self.rules.join(*seat, member.identity(entrant), entrant);
            }
        }
    }

    /// Tells a client how far from the server each player is.
    pub fn tell_pings(
        &mut self,
        id: ConnectionId,
        round_trip: impl Fn(ConnectionId) -> Option<Duration>,
    ) {
        let ping = |member: &Member| {
            round_trip(member.line.as_ref()?.id)
                .map(|time| time.as_millis().try_into().unwrap_or(u16::MAX))
        };
        let pings = self
            .members
            .iter()
            .flat_map(|member| member.seats().zip(ping(member).into_iter().cycle()));
        self.tell(id, ServerMessage::Pings(pings.collect()));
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
