//! One game and the connections to it. Messages and ticks go in; messages come out.

mod allowance;
mod ballot;
mod census;
mod chronicle;
mod curfew;
mod input_queue;
mod line;
mod member;
mod participants;
mod queue;
mod ready_check;
mod seating;
mod talk;

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use bytes::{Bytes, BytesMut};
use gobsmack_gameplay::{TICK, Tick, seconds};
use gobsmack_protocol::codec::Scratch;
use gobsmack_protocol::{
    Badge, Charter, Event, Farewell, MAX_DATAGRAM, Notice, RoomName, SNAPSHOT_EVERY, Scene,
    ServerMessage,
};
use gobsmack_sim::{Rules, Setup};

use crate::bucket::Bucket;

pub use census::{Census, Occupant};
use chronicle::Chronicle;
use line::Line;
use member::Member;
pub use member::badge;
use ready_check::ReadyCheck;

const EVENTS_KEPT: u32 = seconds(1);
pub const MOST_WATCHERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub id: ConnectionId,
    /// The address that its handshake proved, wherever it has moved since.
    pub ip: IpAddr,
}

impl Caller {
    /// For a room that is driven with no network.
    pub fn local(id: u64) -> Caller {
        Caller { id: ConnectionId(id), ip: Ipv4Addr::LOCALHOST.into() }
    }
}

#[derive(Debug, PartialEq)]
pub enum Outgoing {
    Message(ServerMessage),
    Snapshot(Bytes),
    Close(Farewell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// On purpose, so its seats are free at once.
    Left,
    /// Its seats are held in case it comes back.
    Lost,
}

/// All that is settled when a room opens, its rules aside.
#[derive(Clone, Debug)]
pub struct Terms {
    pub name: RoomName,
    pub charter: Charter,
    /// Its runs go on a leaderboard.
    pub earnest: bool,
    pub ready_check: bool,
    /// In ticks. With none, nobody is dropped for being idle.
    pub idle_limit: Option<u32>,
    /// The player whose machine it runs on, who is never dropped as idle or voted out.
    pub host: Option<Badge>,
}

impl Terms {
    /// For a room that plays at once, and is patient with everyone.
    pub fn of(setup: &Setup) -> Terms {
        let (charter, earnest) = (setup.charter(), setup.is_earnest());
        Terms {
            name: RoomName::Public(1),
            charter,
            earnest,
            ready_check: false,
            idle_limit: None,
            host: None,
        }
    }
}

pub struct Room {
    terms: Terms,
    rules: Box<dyn Rules>,
    scene: Scene,
    /// Ticks since it opened. Unlike the scene's, they go on through a pause.
    age: u32,
    /// The longest there first.
    members: Vec<Member>,
    /// The keys of their installations.
    voted_out: VecDeque<Badge>,
    /// While there is one, the rules have no heroes and stand still.
    ready_check: Option<ReadyCheck>,
    chronicle: Chronicle,
    /// During a drain, the age at which it closes.
    closing: Option<u32>,
    roster_changed: bool,
    rosters: Bucket,
    census_changed: bool,
    scratch: Scratch,
    /// Snapshots are cut from this, and their memory comes back to it once they have been sent.
    snapshots: BytesMut,
    outbox: Vec<(ConnectionId, Outgoing)>,
}

impl Room {
    pub fn open(setup: Setup) -> Room {
        Room::new(Terms::of(&setup), setup.rules())
    }

    pub fn new(terms: Terms, rules: Box<dyn Rules>) -> Room {
        Room {
            ready_check: terms.ready_check.then(ReadyCheck::default),
            chronicle: Chronicle::new(rules.progress()),
            terms,
            rules,
            scene: Scene::default(),
            age: 0,
            members: Vec::new(),
            voted_out: VecDeque::new(),
            closing: None,
            roster_changed: false,
            rosters: Bucket::default(),
            census_changed: false,
            scratch: Scratch::default(),
            snapshots: BytesMut::new(),
            outbox: Vec::new(),
        }
    }

    /// Takes an input packet. A malformed one costs its sender the connection.
    pub fn receive(&mut self, id: ConnectionId, datagram: &[u8]) {
        let (now, playing) = (self.scene.tick, self.ready_check.is_none());
        let Some(member) = self.members.iter_mut().find(|member| member.is_on(id)) else { return };
        if playing && member.line.as_mut().is_some_and(|line| line.receive(now, datagram).is_err())
        {
            let badge = member.badge;
            self.expel(badge, Farewell::Malformed);
        }
    }

    /// Call 60 times a second, paused or not.
    pub fn tick(&mut self) {
        self.age += 1;
        self.release_expired();
        self.count_votes();
        self.call_waiting();
        self.close_if_drained();
        self.tell_roster();
        let stopped = self.gather() || self.settle_pause();
        self.watch_for_idlers(stopped);
        if !stopped {
            self.step();
        }
    }

    /// Nothing that the ticks before that one do is seen any sooner for being done on time.
    pub fn ticks_to_snapshot(&self) -> u32 {
        SNAPSHOT_EVERY - self.scene.tick.0 % SNAPSHOT_EVERY
    }

    pub fn outgoing(&mut self) -> impl Iterator<Item = (ConnectionId, Outgoing)> {
        self.outbox.drain(..)
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The whole truth as of this tick.
    pub fn scene(&mut self) -> &Scene {
        self.rules.show(&mut self.scene);
        &self.scene
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn step(&mut self) {
        let now = self.scene.tick + 1;
        self.scene.tick = now;
        self.rules.step(now);
        for line in lines(&mut self.members) {
            line.apply_inputs(now, &mut *self.rules);
        }
        self.follow_run();
        self.gather_news(now);
        if now.0.is_multiple_of(SNAPSHOT_EVERY) {
            self.send_snapshots();
        }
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

    fn gather_news(&mut self, now: Tick) {
        let notices = &mut self.scene.notices;
        notices.retain(|notice| now.since(notice.event.tick) < EVENTS_KEPT);
        self.rules.take_news(&mut |audience, what| {
            notices.push(Notice { event: Event { tick: now, what }, audience })
        });
    }

    fn send_snapshots(&mut self) {
        self.rules.show(&mut self.scene);
        self.snapshots.reserve(self.members.len() * MAX_DATAGRAM);
        for line in lines(&mut self.members) {
            if let Some(bytes) = line.snapshot(&self.scene, &*self.rules, &mut self.scratch) {
                self.snapshots.extend_from_slice(bytes);
                self.outbox.push((line.id, Outgoing::Snapshot(self.snapshots.split().freeze())));
            }
        }
    }

    fn tell(&mut self, id: ConnectionId, message: ServerMessage) {
        self.outbox.push((id, Outgoing::Message(message)));
    }

    fn tell_all(&mut self, message: ServerMessage) {
        let copies =
            lines(&mut self.members).map(|line| (line.id, Outgoing::Message(message.clone())));
        self.outbox.extend(copies);
    }

    fn clock(&self) -> Duration {
        TICK * self.age
    }
}

fn lines(members: &mut [Member]) -> impl Iterator<Item = &mut Line> {
    members.iter_mut().filter_map(|member| member.line.as_mut())
}
