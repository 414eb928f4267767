//! One game and the connections to it. Messages and ticks go in; messages come out.

mod bandwidth_budget;
mod client_channel;
mod drain;
mod idle;
mod input_queue;
mod member;
mod messages;
mod participants;
mod ready_check;
mod room_summary;
mod run_recorder;
mod seat_queue;
mod seating;
mod vote_kick;

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use bytes::{Bytes, BytesMut};
use gobsmack_gameplay::{TICK, Tick, seconds};
use gobsmack_protocol::codec::Scratch;
use gobsmack_protocol::{
    ClientId, CloseReason, Event, MAX_DATAGRAM, RoomName, RoomSettings, SNAPSHOT_EVERY,
    ServerMessage, WorldEvent, WorldState,
};
use gobsmack_sim::{Rules, Setup};

use crate::bucket::Bucket;

use client_channel::ClientChannel;
use member::Member;
pub use member::client_id;
use ready_check::ReadyCheck;
pub use room_summary::{Occupant, RoomSummary};
use run_recorder::RunRecorder;

const EVENTS_KEPT: u32 = seconds(1);
pub const MOST_SPECTATORS: usize = 16;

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
    Close(CloseReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disconnect {
    /// On purpose, so its seats are free at once.
    Left,
    /// Its seats are held in case it comes back.
    Lost,
}

/// All that is settled when a room opens, its rules aside.
#[derive(Clone, Debug)]
pub struct RoomConfig {
    pub name: RoomName,
    pub room_settings: RoomSettings,
    /// Its runs go on a leaderboard.
    pub ranked: bool,
    pub ready_check: bool,
    /// In ticks. With none, nobody is dropped for being idle.
    pub idle_limit: Option<u32>,
    /// The player whose machine it runs on, who is never dropped as idle or voted out.
    pub host: Option<ClientId>,
}

impl RoomConfig {
    /// For a room that plays at once, and is patient with everyone.
    pub fn of(setup: &Setup) -> RoomConfig {
        let room_settings = setup.room_settings();
        let ranked = setup.is_ranked();
        RoomConfig {
            name: RoomName::Public(1),
            room_settings,
            ranked,
            ready_check: false,
            idle_limit: None,
            host: None,
        }
    }
}

pub struct Room {
    config: RoomConfig,
    rules: Box<dyn Rules>,
    world: WorldState,
    /// Ticks since it opened. Unlike the world state's, they go on through a pause.
    age: u32,
    /// The longest there first.
    members: Vec<Member>,
    /// The keys of their installations.
    voted_out: VecDeque<ClientId>,
    /// While there is one, the rules have no heroes and stand still.
    ready_check: Option<ReadyCheck>,
    recorder: RunRecorder,
    /// During a drain, the age at which it closes.
    closing: Option<u32>,
    roster_changed: bool,
    rosters: Bucket,
    summary_changed: bool,
    scratch: Scratch,
    /// Snapshots are cut from this, and their memory comes back to it once they have been sent.
    snapshots: BytesMut,
    outbox: Vec<(ConnectionId, Outgoing)>,
}

impl Room {
    pub fn open(setup: Setup) -> Room {
        Room::new(RoomConfig::of(&setup), setup.rules())
    }

    pub fn new(config: RoomConfig, rules: Box<dyn Rules>) -> Room {
        Room {
            ready_check: config.ready_check.then(ReadyCheck::default),
            recorder: RunRecorder::new(rules.progress()),
            config,
            rules,
            world: WorldState::default(),
            age: 0,
            members: Vec::new(),
            voted_out: VecDeque::new(),
            closing: None,
            roster_changed: false,
            rosters: Bucket::default(),
            summary_changed: false,
            scratch: Scratch::default(),
            snapshots: BytesMut::new(),
            outbox: Vec::new(),
        }
    }

    /// Takes an input packet. A malformed one costs its sender the connection.
    pub fn receive(&mut self, id: ConnectionId, datagram: &[u8]) {
        let now = self.world.tick;
        let playing = self.ready_check.is_none();
        let Some(member) = self.members.iter_mut().find(|member| member.is_on(id)) else { return };
        if playing
            && member
                .channel
                .as_mut()
                .is_some_and(|channel| channel.receive(now, datagram).is_err())
        {
            let client_id = member.client_id;
            self.expel(client_id, CloseReason::Malformed);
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
        SNAPSHOT_EVERY - self.world.tick.0 % SNAPSHOT_EVERY
    }

    pub fn outgoing(&mut self) -> impl Iterator<Item = (ConnectionId, Outgoing)> {
        self.outbox.drain(..)
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The authoritative state as of this tick.
    pub fn world(&mut self) -> &WorldState {
        self.rules.show(&mut self.world);
        &self.world
    }

    pub fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn step(&mut self) {
        let now = self.world.tick + 1;
        self.world.tick = now;
        self.rules.step(now);
        for channel in channels(&mut self.members) {
            channel.apply_inputs(now, &mut *self.rules);
        }
        self.follow_run();
        self.gather_events(now);
        if now.0.is_multiple_of(SNAPSHOT_EVERY) {
            self.send_snapshots();
        }
    }

    /// The tick stops when everyone who is there has paused, or nobody is connected.
    fn settle_pause(&mut self) -> bool {
        let now = self.world.tick;
        let connected = channels(&mut self.members).count() > 0;
        let votes = channels(&mut self.members).filter_map(|channel| channel.votes_to_pause(now));
        let paused = votes.reduce(|all, vote| all && vote).unwrap_or(!connected);
        for channel in channels(&mut self.members).filter(|channel| channel.told_paused != paused) {
            channel.told_paused = paused;
            self.outbox.push((channel.id, Outgoing::Message(ServerMessage::Paused(paused))));
        }
        paused
    }

    fn gather_events(&mut self, now: Tick) {
        let events = &mut self.world.events;
        events.retain(|world_event| now.since(world_event.event.tick) < EVENTS_KEPT);
        self.rules.take_events(&mut |audience, what| {
            events.push(WorldEvent { event: Event { tick: now, what }, audience })
        });
    }

    fn send_snapshots(&mut self) {
        self.rules.show(&mut self.world);
        self.snapshots.reserve(self.members.len() * MAX_DATAGRAM);
        for channel in channels(&mut self.members) {
            if let Some(bytes) = channel.snapshot(&self.world, &*self.rules, &mut self.scratch) {
                self.snapshots.extend_from_slice(bytes);
                self.outbox.push((channel.id, Outgoing::Snapshot(self.snapshots.split().freeze())));
            }
        }
    }

    fn tell(&mut self, id: ConnectionId, message: ServerMessage) {
        self.outbox.push((id, Outgoing::Message(message)));
    }

    fn tell_all(&mut self, message: ServerMessage) {
        let copies = channels(&mut self.members)
            .map(|channel| (channel.id, Outgoing::Message(message.clone())));
        self.outbox.extend(copies);
    }

    fn clock(&self) -> Duration {
        TICK * self.age
    }
}

fn channels(members: &mut [Member]) -> impl Iterator<Item = &mut ClientChannel> {
    members.iter_mut().filter_map(|member| member.channel.as_mut())
}
