//! One room and its clients, joined by a seeded lossy queue.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use gobsmack_gameplay::{Seat, TICK};
use gobsmack_protocol::{Hello, PlayerInfo, Token, Welcome};
use gobsmack_server_core::{self as server, ConnectionId, Peer, Room, Setup};
use gobsmack_session::{self as client, Session};
use gobsmack_transport::{LinkConditions, SimulatedLink};

/// What QUIC adds to a datagram.
const QUIC_OVERHEAD: usize = 35;

/// Plays a mode in place of the window and a person.
pub trait Player {
    fn frame(&mut self, session: &mut Session);
}

/// A player and their end of the link. Implements `Deref` to the player.
pub struct Client<P> {
    pub session: Session,
    pub player: P,
    /// The time between its frames.
    pub frame: Duration,
    /// How fast its clock runs: 1.01 is one percent fast.
    pub clock_rate: f64,

    /// Up to the server, and down from it.
    links: [SimulatedLink; 2],
    /// When the last message of each direction arrives. A stream keeps its order if the delay shortens.
    streams_free: [Duration; 2],
    arrived: Vec<server::Outgoing>,
}

impl<P> Client<P> {
    pub fn seat(&self) -> Seat {
        self.session.welcome().seats[0]
    }
}

impl<P> Deref for Client<P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.player
    }
}

impl<P> DerefMut for Client<P> {
    fn deref_mut(&mut self) -> &mut P {
        &mut self.player
    }
}

enum Event {
    Tick,
    Frame(usize),
    Up(usize, client::Outgoing),
    Down(usize, server::Outgoing),
}

pub struct RoomHarness<P> {
    pub room: Room,
    pub clients: Vec<Client<P>>,
    pub conditions: LinkConditions,
    /// How many the room has sent on the reliable streams.
    pub messages: usize,
    seed: u64,
    now: Duration,
    /// By time, then by order of scheduling.
    queue: BTreeMap<(Duration, u64), Event>,
    scheduled: u64,
}

impl<P: Player> RoomHarness<P> {
    pub fn new(setup: Setup, conditions: LinkConditions) -> Self {
        let seed = setup.seed;
        RoomHarness::with_room(Room::open(setup), seed, conditions)
    }

    pub(crate) fn with_room(room: Room, seed: u64, conditions: LinkConditions) -> Self {
        let queue = BTreeMap::from([((Duration::ZERO, 0), Event::Tick)]);
        RoomHarness {
            room,
            clients: Vec::new(),
            conditions,
            messages: 0,
            seed,
            now: Duration::ZERO,
            queue,
            scheduled: 0,
        }
    }

    /// Seats a player, with this index into the mode's list of kits.
    pub fn seat(&mut self, kit: u8, player: impl FnOnce(&Welcome) -> P) -> &mut Client<P> {
        let name = format!("Player {}", self.clients.len());
        self.seat_as(PlayerInfo { kit, ..PlayerInfo::named(&name) }, player)
    }

    pub fn seat_as(
        &mut self,
        player_info: PlayerInfo,
        player: impl FnOnce(&Welcome) -> P,
    ) -> &mut Client<P> {
        let index = self.clients.len();
        let hello = Hello::of(Token([index as u8; 16]), player_info);
        let welcome = self.room.join(Peer::local(index as u64), &hello).expect("there is a seat");
        self.clients.push(Client {
            player: player(&welcome),
            session: Session::new(welcome, 2 * self.conditions.delay, self.now),

            frame: TICK,
            clock_rate: 1.0,

            links: [0, 1].map(|direction| {
                SimulatedLink::new(self.seed << 8 | (2 * index as u64 + direction))
            }),
            streams_free: [Duration::ZERO; 2],
            arrived: Vec::new(),
        });
        // Real clients' frames are not in step with the server's ticks, or with each other.
        self.schedule(self.now + TICK * (index as u32 + 1) / 9, Event::Frame(index));
        &mut self.clients[index]
    }

    pub fn run(&mut self, seconds: f64) {
        (0..(seconds / TICK.as_secs_f64()).round() as u32).for_each(|_| self.tick());
    }

    /// Runs until `done`. Panics after five minutes.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&mut Self) -> bool) {
        let deadline = self.now + Duration::from_secs(300);
        while !done(self) {
            assert!(self.now < deadline, "it never happened");
            self.tick();
        }
    }

    /// How many ticks ago the server was at the moment that a client draws.
    pub fn view_age(&mut self, index: usize) -> f64 {
        f64::from(self.room.world().tick.0) - self.clients[index].session.view_time()
    }

    /// Runs up to the end of the room's next tick.
    pub fn tick(&mut self) {
        self.tick_with(Room::tick);
    }

    /// The same, with a wrapper to measure [`Room::tick`]. Returns how many snapshots it made.
    pub fn tick_with(&mut self, tick: impl FnOnce(&mut Room)) -> usize {
        while let Some(((now, _), event)) = self.queue.pop_first() {
            self.now = now;
            match event {
                Event::Tick => break,
                Event::Frame(index) => self.frame(index),
                Event::Down(index, outgoing) => self.clients[index].arrived.push(outgoing),
                Event::Up(index, client::Outgoing::Message(message)) => {
                    self.room.handle_message(ConnectionId(index as u64), message)
                }
                Event::Up(index, client::Outgoing::Inputs(packet)) => {
                    self.room.receive(ConnectionId(index as u64), &packet)
                }
            }
        }
        tick(&mut self.room);
        self.schedule(self.now + TICK, Event::Tick);
        let outgoing: Vec<_> = self.room.outgoing().collect();
        let is_snapshot = |(_, it): &&(_, _)| matches!(it, server::Outgoing::Snapshot(_));
        let snapshots = outgoing.iter().filter(is_snapshot).count();
        self.messages += outgoing.len() - snapshots;
        for (ConnectionId(id), outgoing) in outgoing {
            let index = id as usize;
            match outgoing {
                server::Outgoing::Snapshot(bytes) => {
                    self.send_datagram(index, 1, &bytes, |bytes| {
                        Event::Down(index, server::Outgoing::Snapshot(bytes.into()))
                    })
                }
                reliable => self.send_message(index, 1, Event::Down(index, reliable)),
            }
        }
        snapshots
    }

    fn frame(&mut self, index: usize) {
        let client = &mut self.clients[index];
        client.session.set_time(self.now.mul_f64(client.clock_rate));
        for arrival in client.arrived.drain(..) {
            match arrival {
                server::Outgoing::Message(message) => client.session.handle_message(message),
                server::Outgoing::Snapshot(bytes) => {
                    client.session.receive(&bytes).expect("the server is honest")
                }
                server::Outgoing::Close(reason) => panic!("the room hung up: {reason}"),
            }
        }
        client.player.frame(&mut client.session);
        let next = self.now + client.frame;
        for outgoing in client.session.outgoing().collect::<Vec<_>>() {
            match outgoing {
                client::Outgoing::Inputs(bytes) => self.send_datagram(index, 0, &bytes, |bytes| {
                    Event::Up(index, client::Outgoing::Inputs(bytes))
                }),
                reliable => self.send_message(index, 0, Event::Up(index, reliable)),
            }
        }
        self.schedule(next, Event::Frame(index));
    }

    fn send_message(&mut self, index: usize, direction: usize, event: Event) {
        let arrival =
            (self.now + self.conditions.delay).max(self.clients[index].streams_free[direction]);
        self.clients[index].streams_free[direction] = arrival;
        self.schedule(arrival, event);
    }

    fn send_datagram(
        &mut self,
        index: usize,
        direction: usize,
        bytes: &[u8],
        event: impl Fn(Vec<u8>) -> Event,
    ) {
        for arrival in self.clients[index].links[direction].arrivals(
            &self.conditions,
            self.now,
            bytes.len() + QUIC_OVERHEAD,
        ) {
            self.schedule(arrival, event(bytes.to_vec()));
        }
    }

    fn schedule(&mut self, at: Duration, event: Event) {
        self.scheduled += 1;
        self.queue.insert((at, self.scheduled), event);
    }
}
