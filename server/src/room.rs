//! One game and the connections to it. Messages and ticks go in; messages come out.

mod allowance;
mod input_queue;
mod line;

use gobsmack_motion::{Seat, Tick, seconds};
use gobsmack_protocol::{
    ClientMessage, Event, Farewell, Hello, Notice, Player, Scene, ServerMessage, Token, Welcome,
};
use gobsmack_sim::{Identity, Rules};

use line::Line;

/// Snapshots go out on every second tick: 30 a second.
const SNAPSHOT_EVERY: u32 = 2;
/// How long a hero is kept for a client that has lost its connection.
const HOLD: u32 = seconds(120);
const EVENTS_KEPT: u32 = seconds(1);
/// Players and watchers together.
pub const MOST_MEMBERS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ConnectionId(pub u64);

#[derive(Debug, PartialEq)]
pub enum Outgoing {
    Message(ServerMessage),
    Snapshot(Vec<u8>),
    Close(Farewell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// On purpose, so its seats are free at once.
    Left,
    /// Its seats are held in case it comes back.
    Lost,
}

/// A client's place in the room, which can outlive its connection.
struct Member {
    token: Token,
    players: Vec<Player>,
    line: Option<Line>,
    hold_left: u32,
}

pub struct Room {
    rules: Box<dyn Rules>,
    scene: Scene,
    members: Vec<Member>,
    roster_changed: bool,
    outbox: Vec<(ConnectionId, Outgoing)>,
}

impl Room {
    pub fn new(rules: Box<dyn Rules>) -> Room {
        Room {
            rules,
            scene: Scene::default(),
            members: Vec::new(),
            roster_changed: false,
            outbox: Vec::new(),
        }
    }

    /// Seats a client, or gives it back the seats that its token holds.
    pub fn join(&mut self, id: ConnectionId, hello: &Hello) -> Result<Welcome, Farewell> {
        let index = match self.members.iter().position(|member| member.token == hello.token) {
            Some(index) => index,
            None => self.admit(hello)?,
        };
        let member = &mut self.members[index];
        for (player, entrant) in member.players.iter_mut().zip(&hello.players) {
            player.entrant = entrant.clone();
        }
        let seats: Vec<_> = member.players.iter().map(|player| player.seat).collect();
        if let Some(old) =
            member.line.replace(Line::new(id, &member.players, self.scene.tick, &mut *self.rules))
        {
            self.outbox.push((old.id, Outgoing::Close(Farewell::Replaced)));
        }
        self.roster_changed = true;
        Ok(Welcome {
            mode: self.rules.mode(),
            stage: self.rules.stage(),
            seats: seats.into_iter().collect(),
        })
    }

    pub fn part(&mut self, id: ConnectionId, parting: Parting) {
        let connected =
            |member: &&mut Member| member.line.as_ref().is_some_and(|line| line.id == id);
        let Some(member) = self.members.iter_mut().find(connected) else { return };
        member.line = None;
        member.hold_left =
            if parting == Parting::Lost && !member.players.is_empty() { HOLD } else { 0 };
        member.players.iter().for_each(|player| self.rules.set_away(player.seat, true));
        self.release_expired();
    }

    pub fn hear(&mut self, id: ConnectionId, message: ClientMessage) {
        let now = self.scene.tick;
        let Some(line) = self.line(id).filter(|line| line.plays()) else { return };
        match message {
            ClientMessage::Pause(paused) => line.ask_pause(paused, now),
            ClientMessage::Choose(seat, choice) if line.owns(seat) => {
                self.rules.choose(seat, choice)
            }
            ClientMessage::Choose(..) => {}
            ClientMessage::Restart => self.rules.restart(),
        }
    }

    /// Takes an input packet. A malformed one costs its sender the connection.
    pub fn receive(&mut self, id: ConnectionId, datagram: &[u8]) {
        let now = self.scene.tick;
        if self.line(id).is_some_and(|line| line.receive(now, datagram).is_err()) {
            self.outbox.push((id, Outgoing::Close(Farewell::Malformed)));
            self.part(id, Parting::Left);
        }
    }

    /// Call 60 times a second, paused or not.
    pub fn tick(&mut self) {
        for member in &mut self.members {
            member.hold_left = member.hold_left.saturating_sub(1);
        }
        self.release_expired();
        self.tell_roster();
        if self.settle_pause() {
            return;
        }
        let now = self.scene.tick + 1;
        self.scene.tick = now;
        self.rules.step(now);
        for line in lines(&mut self.members) {
            line.apply_inputs(now, &mut *self.rules);
        }
        self.gather_news(now);
        if now.0.is_multiple_of(SNAPSHOT_EVERY) {
            self.send_snapshots();
        }
    }

    pub fn outgoing(&mut self) -> impl Iterator<Item = (ConnectionId, Outgoing)> {
        self.outbox.drain(..)
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// Each member's token, its number of seats, and whether it is connected.
    pub fn members(&self) -> impl Iterator<Item = (Token, usize, bool)> {
        self.members
            .iter()
            .map(|member| (member.token, member.players.len(), member.line.is_some()))
    }

    /// The whole truth as of this tick.
    pub fn scene(&mut self) -> &Scene {
        self.rules.show(&mut self.scene);
        &self.scene
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn admit(&mut self, hello: &Hello) -> Result<usize, Farewell> {
        let free = Seat::all().filter(|seat| self.players().all(|player| player.seat != *seat));
        let players: Vec<_> = free
            .zip(&hello.players)
            .map(|(seat, entrant)| Player { seat, entrant: entrant.clone(), paused: false })
            .collect();
        if players.len() < hello.players.len() || self.members.len() == MOST_MEMBERS {
            return Err(Farewell::RoomFull);
        }
        for (place, player) in players.iter().enumerate() {
            self.rules.join(player.seat, Identity(hello.token, place), &player.entrant);
        }
        self.members.push(Member { token: hello.token, players, line: None, hold_left: 0 });
        Ok(self.members.len() - 1)
    }

    fn release_expired(&mut self) {
        let before = self.members.len();
        let expired = |member: &mut Member| member.line.is_none() && member.hold_left == 0;
        for player in self.members.extract_if(.., expired).flat_map(|member| member.players) {
            self.rules.leave(player.seat);
        }
        self.roster_changed |= self.members.len() < before;
    }

    /// The tick stops when everyone who is there has paused, or nobody is connected.
    fn settle_pause(&mut self) -> bool {
        let now = self.scene.tick;
        let connected = lines(&mut self.members).count() > 0;
        let votes = lines(&mut self.members).filter_map(|line| line.votes_to_pause(now));
        let paused = votes.reduce(|all, vote| all && vote).unwrap_or(!connected);
        for line in lines(&mut self.members).filter(|line| line.told_paused != paused) {
            line.told_paused = paused;
            self.outbox.push((line.id, Outgoing::Message(ServerMessage::Paused(paused))));
        }
        paused
    }

    /// At most once a tick, so that no client can make the room flood another.
    fn tell_roster(&mut self) {
        for Member { players, line, .. } in &mut self.members {
            let paused = line.as_ref().is_some_and(Line::is_paused);
            for player in players {
                self.roster_changed |= std::mem::replace(&mut player.paused, paused) != paused;
            }
        }
        if !std::mem::take(&mut self.roster_changed) {
            return;
        }
        let roster = ServerMessage::Roster(Box::new(self.players().cloned().collect()));
        let messages =
            lines(&mut self.members).map(|line| (line.id, Outgoing::Message(roster.clone())));
        self.outbox.extend(messages);
    }

    fn gather_news(&mut self, now: Tick) {
        let notices = &mut self.scene.notices;
        notices.retain(|notice| now.since(notice.event.tick) < EVENTS_KEPT);
        let news = self.rules.take_news().into_iter();
        notices.extend(
            news.map(|(audience, what)| Notice { event: Event { tick: now, what }, audience }),
        );
    }

    fn send_snapshots(&mut self) {
        self.rules.show(&mut self.scene);
        for line in lines(&mut self.members) {
            if let Some(snapshot) = line.snapshot(&self.scene, &*self.rules) {
                self.outbox.push((line.id, Outgoing::Snapshot(snapshot)));
            }
        }
    }

    fn players(&self) -> impl Iterator<Item = &Player> {
        self.members.iter().flat_map(|member| &member.players)
    }

    fn line(&mut self, id: ConnectionId) -> Option<&mut Line> {
        lines(&mut self.members).find(|line| line.id == id)
    }
}

fn lines(members: &mut [Member]) -> impl Iterator<Item = &mut Line> {
    members.iter_mut().filter_map(|member| member.line.as_mut())
}
