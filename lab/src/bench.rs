//! One room and its clients, joined by a seeded lossy queue.

use std::collections::BTreeMap;
use std::time::Duration;

use gobsmack_core::siege::{Brain, Cue, Game, Own, Skill};
use gobsmack_core::{self as core, Session};
use gobsmack_link::{Route, Weather};
use gobsmack_motion::siege::{Hero, Kit};
use gobsmack_motion::{Controls, Motion, Seat, TICK};
use gobsmack_protocol::siege::Status;
use gobsmack_protocol::{Entrant, Hello, Token, decode};
use gobsmack_server::{self as server, ConnectionId, Room, Setup};

use crate::Habit;
use crate::fairness::Witness;

/// What QUIC adds to a datagram.
const WRAPPING: usize = 35;

pub enum Driver {
    Bot(Box<Brain>),
    /// A bot whose feet, or trigger, follow a habit instead of its brain.
    Habit(Box<Brain>, Habit),
    Keys(Controls),
}

impl Driver {
    pub fn bot(seed: u64) -> Driver {
        Driver::Bot(Box::new(Brain::new(Skill::Regular, seed)))
    }

    pub fn idle() -> Driver {
        Driver::Keys(Controls::default())
    }

    /// Plays one frame, as the window does.
    pub(crate) fn frame(
        &mut self,
        game: &mut Game,
        session: &mut Session,
        mut each_beat: impl FnMut(&Game, &Own, Controls),
    ) -> Vec<Cue> {
        let cues = game.advance(session, |game, own| {
            let controls = match self {
                Driver::Bot(brain) => brain.controls(game, own),
                Driver::Habit(brain, habit) => habit.bend(brain.controls(game, own), game, own),
                Driver::Keys(held) => *held,
            };
            each_beat(game, own, controls);
            controls
        });
        if let Driver::Bot(brain) | Driver::Habit(brain, _) = self {
            brain.pick_cards(game, session);
        }
        session.look_at(game.standard_screen());
        cues.expect("the server is honest")
    }
}

pub struct Client {
    pub session: Session,
    pub game: Game,
    pub driver: Driver,
    /// Everything cued since this was last emptied.
    pub cues: Vec<Cue>,
    /// The height at which each frame drew a hero on keys, since this was last emptied.
    pub drawn_heights: Vec<f32>,
    /// The time between its frames.
    pub frame: Duration,
    /// How fast its clock runs: 1.01 is one percent fast.
    pub pace: f64,
    pub(crate) witness: Option<Witness>,
    /// Up to the server, and down from it.
    routes: [Route; 2],
    arrived: Vec<server::Outgoing>,
}

impl Client {
    pub fn seat(&self) -> Seat {
        self.session.welcome().seats[0]
    }

    /// The hero as this client predicts it.
    pub fn hero(&self) -> &Hero {
        self.game.own()[0].prediction.hero()
    }

    pub fn corrections(&self) -> u64 {
        self.game.own()[0].prediction.corrections()
    }
}

enum Due {
    Tick,
    Frame(usize),
    Up(usize, core::Outgoing),
    Down(usize, server::Outgoing),
}

pub struct Bench {
    pub room: Room,
    pub clients: Vec<Client>,
    pub weather: Weather,
    seed: u64,
    now: Duration,
    /// By time, then by order of scheduling.
    agenda: BTreeMap<(Duration, u64), Due>,
    scheduled: u64,
}

impl Bench {
    pub fn new(setup: Setup, weather: Weather) -> Bench {
        let seed = setup.seed;
        Bench::around(Room::new(setup.rules()), seed, weather)
    }

    pub(crate) fn around(room: Room, seed: u64, weather: Weather) -> Bench {
        let agenda = BTreeMap::from([((Duration::ZERO, 0), Due::Tick)]);
        Bench {
            room,
            clients: Vec::new(),
            weather,
            seed,
            now: Duration::ZERO,
            agenda,
            scheduled: 0,
        }
    }

    pub fn join(&mut self, driver: Driver) -> &mut Client {
        self.join_as(Kit::default(), driver)
    }

    pub fn join_as(&mut self, kit: Kit, driver: Driver) -> &mut Client {
        let index = self.clients.len();
        let players = [Entrant { kit: kit as u8, ..Entrant::named(&format!("Player {index}")) }]
            .into_iter()
            .collect();
        let hello = Hello { token: Token([index as u8; 16]), room: None, players };
        let welcome = self.room.join(ConnectionId(index as u64), &hello).expect("there is a seat");
        self.clients.push(Client {
            game: Game::new(&welcome).expect("the server is honest"),
            session: Session::new(welcome, 2 * self.weather.delay, self.now),
            driver,
            cues: Vec::new(),
            drawn_heights: Vec::new(),
            frame: TICK,
            pace: 1.0,
            witness: None,
            routes: [0, 1].map(|way| Route::new(self.seed << 8 | (2 * index as u64 + way))),
            arrived: Vec::new(),
        });
        // Real clients' frames are not in step with the server's ticks, or with each other.
        self.schedule(self.now + TICK * (index as u32 + 1) / 9, Due::Frame(index));
        &mut self.clients[index]
    }

    pub fn run(&mut self, seconds: f64) {
        (0..(seconds / TICK.as_secs_f64()).round() as u32).for_each(|_| self.tick());
    }

    /// Runs until `done`. Panics after five minutes.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&mut Bench) -> bool) {
        let deadline = self.now + Duration::from_secs(300);
        while !done(self) {
            assert!(self.now < deadline, "it never happened");
            self.tick();
        }
    }

    /// How many ticks ago the server was at the moment that a client draws.
    pub fn view_age(&mut self, index: usize) -> f64 {
        f64::from(self.room.scene().tick.0) - self.clients[index].session.view_time()
    }

    /// Runs up to the end of the room's next tick.
    pub fn tick(&mut self) {
        while let Some(((now, _), due)) = self.agenda.pop_first() {
            self.now = now;
            match due {
                Due::Tick => break,
                Due::Frame(index) => self.frame(index),
                Due::Down(index, outgoing) => self.clients[index].arrived.push(outgoing),
                Due::Up(index, core::Outgoing::Message(message)) => {
                    self.room.hear(ConnectionId(index as u64), message)
                }
                Due::Up(index, core::Outgoing::Inputs(packet)) => {
                    self.room.receive(ConnectionId(index as u64), &packet)
                }
            }
        }
        self.room.tick();
        self.schedule(self.now + TICK, Due::Tick);
        for (ConnectionId(id), outgoing) in self.room.outgoing().collect::<Vec<_>>() {
            let index = id as usize;
            match outgoing {
                server::Outgoing::Snapshot(bytes) => self.post(index, 1, &bytes, |bytes| {
                    Due::Down(index, server::Outgoing::Snapshot(bytes))
                }),
                reliable => {
                    self.schedule(self.now + self.weather.delay, Due::Down(index, reliable))
                }
            }
        }
    }

    /// The status as the server has it.
    pub fn status(&mut self) -> Status {
        decode(&self.room.scene().status).expect("the room plays Siege")
    }

    /// A client's hero as the server has it.
    pub fn hero(&self, index: usize) -> Hero {
        decode(&self.room.rules().hero(self.clients[index].seat())).expect("the room plays Siege")
    }

    /// Whether a client's hero is where the server has it.
    pub fn agrees(&self, index: usize) -> bool {
        self.hero(index).position() == self.clients[index].hero().position()
    }

    fn frame(&mut self, index: usize) {
        let client = &mut self.clients[index];
        client.session.set_time(self.now.mul_f64(client.pace));
        for arrival in client.arrived.drain(..) {
            match arrival {
                server::Outgoing::Message(message) => client.session.hear(message),
                server::Outgoing::Snapshot(bytes) => {
                    client.session.receive(&bytes).expect("the server is honest")
                }
                server::Outgoing::Close(farewell) => panic!("the room hung up: {farewell}"),
            }
        }
        let watch = |game: &Game, own: &Own, controls| {
            client.witness.iter_mut().for_each(|witness| witness.watch(game, own, controls))
        };
        client.cues.extend(client.driver.frame(&mut client.game, &mut client.session, watch));
        if let (Driver::Keys(held), [own]) = (&client.driver, client.game.own()) {
            let (fraction, arena) = (client.session.beat_fraction(), &client.game.stage().arena);
            client.drawn_heights.push(own.prediction.glimpse(*held, fraction, arena).1.y);
        }
        let next = self.now + client.frame;
        for outgoing in client.session.outgoing().collect::<Vec<_>>() {
            match outgoing {
                core::Outgoing::Inputs(bytes) => self
                    .post(index, 0, &bytes, |bytes| Due::Up(index, core::Outgoing::Inputs(bytes))),
                reliable => self.schedule(self.now + self.weather.delay, Due::Up(index, reliable)),
            }
        }
        self.schedule(next, Due::Frame(index));
    }

    fn post(&mut self, index: usize, way: usize, bytes: &[u8], due: impl Fn(Vec<u8>) -> Due) {
        for arrival in self.clients[index].routes[way].arrivals(
            &self.weather,
            self.now,
            bytes.len() + WRAPPING,
        ) {
            self.schedule(arrival, due(bytes.to_vec()));
        }
    }

    fn schedule(&mut self, at: Duration, due: Due) {
        self.scheduled += 1;
        self.agenda.insert((at, self.scheduled), due);
    }
}
