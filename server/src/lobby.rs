//! Finds each arrival a room, opening one when need be.

use gobsmack_motion::SEATS;
use gobsmack_protocol::{Farewell, Hello, Mode, Name, ServerStatus, Welcome};
use gobsmack_sim::Setup;
use tokio::sync::{mpsc, oneshot, watch};

use crate::room::MOST_MEMBERS;
use crate::room_task::{self, Census, Peer, ToRoom};
use crate::{Config, Room};

const INBOX: usize = 64;

pub struct Admission {
    pub welcome: Welcome,
    pub room: mpsc::Sender<ToRoom>,
    pub room_name: Name,
}

enum ToLobby {
    Status(oneshot::Sender<ServerStatus>),
    Join(Peer, Box<Hello>, oneshot::Sender<Result<Admission, Farewell>>),
}

/// A handle to the one task that seats players, so that two are never given the same last seat.
#[derive(Clone)]
pub struct Lobby(mpsc::Sender<ToLobby>);

impl Lobby {
    pub fn open(config: Config) -> Lobby {
        let (sender, inbox) = mpsc::channel(INBOX);
        tokio::spawn(Usher { config, rooms: Vec::new(), opened: 0 }.run(inbox));
        Lobby(sender)
    }

    pub async fn status(&self) -> Result<ServerStatus, Farewell> {
        ask(&self.0, ToLobby::Status).await.ok_or(Farewell::ShuttingDown)
    }

    pub async fn join(&self, peer: Peer, hello: Hello) -> Result<Admission, Farewell> {
        let question = |reply| ToLobby::Join(peer, Box::new(hello), reply);
        ask(&self.0, question).await.ok_or(Farewell::ShuttingDown)?
    }
}

/// Sends a task a question, and gives nothing if the task ends without answering.
async fn ask<Q, A>(
    task: &mpsc::Sender<Q>,
    question: impl FnOnce(oneshot::Sender<A>) -> Q,
) -> Option<A> {
    let (reply, answer) = oneshot::channel();
    task.send(question(reply)).await.ok()?;
    answer.await.ok()
}

struct Door {
    name: Name,
    mode: Mode,
    room: mpsc::Sender<ToRoom>,
    census: watch::Receiver<Census>,
}

impl Door {
    /// Sums a count over the members, given each one's seats and whether it is connected.
    fn count(&self, each: impl Fn(usize, bool) -> usize) -> usize {
        self.census.borrow().iter().map(|&(_, seats, connected)| each(seats, connected)).sum()
    }

    fn playing(&self) -> usize {
        self.count(|seats, connected| if connected { seats } else { 0 })
    }

    fn holds(&self, hello: &Hello) -> bool {
        self.census.borrow().iter().any(|(token, ..)| *token == hello.token)
    }

    /// A room whose players are all away is left to them.
    fn is_open_to(&self, hello: &Hello) -> bool {
        self.playing() > 0
            && hello.mode.is_none_or(|mode| mode == self.mode)
            && self.count(|_, _| 1) < MOST_MEMBERS
            && self.count(|seats, _| seats) + hello.players.len() <= SEATS
    }
}

struct Usher {
    config: Config,
    rooms: Vec<Door>,
    opened: u64,
}

impl Usher {
    async fn run(mut self, mut inbox: mpsc::Receiver<ToLobby>) {
        while let Some(request) = inbox.recv().await {
            self.rooms.retain(|door| !door.room.is_closed());
            match request {
                ToLobby::Status(reply) => drop(reply.send(self.status())),
                ToLobby::Join(peer, hello, reply) => drop(reply.send(self.seat(peer, hello).await)),
            }
        }
    }

    fn status(&self) -> ServerStatus {
        ServerStatus {
            name: self.config.name.clone(),
            version: Name::new(env!("CARGO_PKG_VERSION")),
            players: self.rooms.iter().map(Door::playing).sum::<usize>() as u32,
            rooms: self.rooms.len() as u32,
        }
    }

    async fn seat(&mut self, peer: Peer, hello: Box<Hello>) -> Result<Admission, Farewell> {
        loop {
            let chosen = self.choose(&hello)?;
            let index = chosen.unwrap_or_else(|| self.open_room(hello.mode));
            let Door { name, room, .. } = &self.rooms[index];
            match ask(room, |reply| ToRoom::Join(peer.clone(), hello.clone(), reply)).await {
                Some(welcome) => {
                    return Ok(Admission {
                        welcome: welcome?,
                        room: room.clone(),
                        room_name: name.clone(),
                    });
                }
                // Its last member left as this one knocked.
                None if chosen.is_some() => drop(self.rooms.remove(index)),
                None => return Err(Farewell::RoomFailed),
            }
        }
    }

    /// The room for an arrival, or none if a new one is needed.
    fn choose(&self, hello: &Hello) -> Result<Option<usize>, Farewell> {
        let doors = || self.rooms.iter().enumerate();
        let wanted = |door: &Door| match &hello.room {
            Some(name) => *name == door.name,
            None => hello.mode.is_none_or(|mode| mode == door.mode),
        };
        if let Some((index, _)) = doors().find(|(_, door)| door.holds(hello) && wanted(door)) {
            return Ok(Some(index));
        }
        // A watcher costs as much as a player.
        let taken: usize = self.rooms.iter().map(|door| door.count(|seats, _| seats.max(1))).sum();
        if taken + hello.players.len().max(1) > self.config.max_players {
            return Err(Farewell::ServerFull);
        }
        if hello.room.is_some() {
            return self.rooms.iter().position(wanted).map(Some).ok_or(Farewell::NoSuchRoom);
        }
        let open = doors().filter(|(_, door)| door.is_open_to(hello));
        Ok(open.max_by_key(|(_, door)| door.playing()).map(|(index, _)| index))
    }

    fn open_room(&mut self, wanted: Option<Mode>) -> usize {
        let mode = wanted.unwrap_or(self.config.setup.mode);
        let setup = Setup {
            mode,
            seed: self.config.setup.seed.wrapping_add(self.opened),
            ..self.config.setup.clone()
        };
        self.opened += 1;
        let (room, census) = room_task::spawn(Room::new(setup.rules()));
        self.rooms.push(Door { name: Name::new(&self.opened.to_string()), mode, room, census });
        self.rooms.len() - 1
    }
}
