//! Coming into a room, and going from it.

use std::time::Duration;

use gobsmack_gameplay::{Seat, seconds};
use gobsmack_protocol::{
    ChatMessage, ClientId, CloseReason, Hello, Player, PlayerInfo, ServerMessage, Welcome,
};

use super::{
    Caller, ClientChannel, ConnectionId, Disconnect, Member, Outgoing, Room, client_id, vote_kick,
};
use crate::bucket::Rate;

/// How long a hero is kept for a client that has lost its connection.
const HOLD: u32 = seconds(120);
/// So that no client can make the room flood another.
const ROSTERS: Rate = Rate { burst: 8, every: Duration::from_millis(250) };

impl Room {
    /// Seats a client's players. Those who already have seats under its token keep them.
    pub fn join(&mut self, caller: Caller, hello: &Hello) -> Result<Welcome, CloseReason> {
        let is_known = self.index_of(hello).is_some();
        if !is_known && self.voted_out.contains(&client_id(hello.pass.installation)) {
            return Err(CloseReason::VotedOut);
        }
        let players = self.assign_seats_over_bots(hello)?;
        let index = self.index_of(hello).unwrap_or(self.members.len());
        if !is_known {
            self.members.push(Member::new(hello.pass, caller.ip, self.age));
        }
        self.reseat(index, players);
        let member = &mut self.members[index];
        member.waiting = hello.players.len() - member.players.len();
        member.called_until = None;
        let seats = member.seats().collect();
        let places = member.players.iter().map(|(_, player_info)| player_info.place).collect();
        let channel = ClientChannel::new(caller.id, member, self.world.tick, &mut *self.rules);
        if let Some(old) = member.channel.replace(channel) {
            self.outbox.push((old.id, Outgoing::Close(CloseReason::Replaced)));
        }
        member.ip = caller.ip;
        self.roster_changed = true;
        self.summary_changed = true;
        self.send_room_state(caller.id);
        let room = self.config.name.clone();
        let room_settings = self.config.room_settings.clone();
        Ok(Welcome { room, room_settings, stage: self.rules.stage(), seats, places })
    }

    pub(super) fn index_of(&self, hello: &Hello) -> Option<usize> {
        self.members.iter().position(|member| member.pass.token == hello.pass.token)
    }

    pub fn disconnect(&mut self, id: ConnectionId, disconnect: Disconnect) {
        let Some(member) = self.members.iter_mut().find(|member| member.is_on(id)) else { return };
        let held = disconnect == Disconnect::Lost && !member.players.is_empty();
        member.channel = None;
        member.held_until = if held { self.age + HOLD } else { 0 };
        member.waiting = 0;
        member.seats().for_each(|seat| self.rules.set_away(seat, true));
        self.roster_changed = true;
        self.summary_changed = true;
        self.release_expired();
    }

    /// Takes away a member's place, connected or not, and tells it why.
    pub fn expel(&mut self, client_id: ClientId, why: CloseReason) {
        for member in self.members.iter_mut().filter(|member| member.client_id == client_id) {
            self.outbox
                .extend(member.channel.take().map(|channel| (channel.id, Outgoing::Close(why))));
            member.held_until = 0;
        }
        self.release_expired();
    }

    pub(super) fn release_expired(&mut self) {
        let age = self.age;
        let expired = |member: &Member| member.channel.is_none() && member.held_until <= age;
        while let Some(index) = self.members.iter().position(expired) {
            let member = self.members.remove(index);
            member.seats().for_each(|seat| self.rules.leave(seat));
            self.roster_changed = true;
            self.summary_changed = true;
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
        let poll = vote_kick::poll(&self.members, member);
        member.players.iter().map(move |(seat, player_info)| Player {
            seat: *seat,
            client_id: member.client_id,
            player_info: player_info.clone(),
            paused: member.channel.as_ref().is_some_and(ClientChannel::is_paused),
            ready: member.is_ready(),
            away: member.channel.is_none(),
            poll,
        })
    }

    /// Frees the seats that a member no longer has, and gives heroes to those that are new.
    fn reseat(&mut self, index: usize, players: Vec<(Seat, PlayerInfo)>) {
        let member = &mut self.members[index];
        let is_in = |list: &[(Seat, PlayerInfo)], seat, place| {
            list.iter().any(|(own, player_info)| (*own, player_info.place) == (seat, place))
        };
        let before = std::mem::replace(&mut member.players, players.clone());
        for (seat, _) in
            before.iter().filter(|(seat, player_info)| !is_in(&players, *seat, player_info.place))
        {
            self.rules.leave(*seat);
        }
        for (seat, player_info) in &players {
            member.set_player_info(*seat, player_info);
            if self.ready_check.is_none() && !is_in(&before, *seat, player_info.place) {
                self.rules.join(*seat, member.identity(player_info), player_info);
            }
        }
    }

    /// Tells a client how far from the server each player is.
    pub fn send_pings(&mut self, id: ConnectionId, rtt: impl Fn(ConnectionId) -> Option<Duration>) {
        let ping = |member: &Member| {
            rtt(member.channel.as_ref()?.id)
                .map(|time| time.as_millis().try_into().unwrap_or(u16::MAX))
        };
        let pings = self
            .members
            .iter()
            .flat_map(|member| member.seats().zip(ping(member).into_iter().cycle()));
        self.tell(id, ServerMessage::Pings(pings.collect()));
    }

    /// Tells a new connection what the others have been told.
    fn send_room_state(&mut self, id: ConnectionId) {
        let gathering =
            self.ready_check.as_ref().map(|check| ServerMessage::Gathering(Some(check.state())));
        let draining = self.closing.map(|_| ServerMessage::ChatMessage(ChatMessage::Draining));
        let messages = [gathering, draining, self.recorder.save_result()];
        messages.into_iter().flatten().for_each(|message| self.tell(id, message));
    }
}
