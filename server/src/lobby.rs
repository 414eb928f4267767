//! The one task that knows all the rooms. It lets clients in, seats them, and takes the host's orders.

mod capacity;
mod door;
mod guard;
mod orders;
mod seating;

use std::net::IpAddr;

use gobsmack_protocol::{
    Directory, Farewell, Hello, Name, Outcome, Pass, Password, ServerStatus, Welcome,
};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use crate::admin::{Order, Reply};
use crate::bucket::Buckets;
use crate::room_task::{Peer, ToRoom};
use crate::{Config, Services};
use door::Door;
use guard::Guard;

const INBOX: usize = 64;

pub struct Admission {
    pub welcome: Welcome,
    pub room: mpsc::Sender<ToRoom>,
    /// How the log names the room, since a private one's name is a secret.
    pub number: u32,
}

enum ToLobby {
    Status(oneshot::Sender<ServerStatus>),
    PasswordFor(IpAddr, Pass, oneshot::Sender<Result<Option<Password>, Farewell>>),
    CountGuess(IpAddr, bool, oneshot::Sender<Result<(), Farewell>>),
    CheckInvited(IpAddr, Pass, oneshot::Sender<Result<(), Farewell>>),
    Directory(oneshot::Sender<Directory>),
    Join(Peer, Box<Hello>, oneshot::Sender<Result<Admission, Farewell>>),
    Order(Order, oneshot::Sender<Reply>),
    Close(oneshot::Sender<Vec<Outcome>>),
}

/// A handle to that task. With only one, two clients are never given the same last seat.
#[derive(Clone)]
pub struct Lobby {
    inbox: mpsc::Sender<ToLobby>,
    services: Services,
}

impl Lobby {
    pub(crate) fn open(mut config: Config, services: Services) -> Lobby {
        let (sender, inbox) = mpsc::channel(INBOX);
        let guard = Guard::new(config.password.take(), std::mem::take(&mut config.bans));
        let usher = Usher {
            joins: Buckets::new(seating::join_rate(config.limits)),
            started: Instant::now(),
            config,
            guard,
            doors: Vec::new(),
            opened: 0,
            draining: false,
            services: services.clone(),
        };
        tokio::spawn(usher.run(inbox));
        Lobby { inbox: sender, services }
    }

    pub async fn order(&self, order: Order) -> Reply {
        self.ask(|reply| ToLobby::Order(order, reply)).await.map_err(|why| why.to_string())?
    }

    /// In the OpenMetrics text format.
    pub async fn metrics(&self) -> Result<String, Farewell> {
        Ok(self.services.metrics.text(&self.status().await?))
    }

    pub async fn status(&self) -> Result<ServerStatus, Farewell> {
        self.ask(ToLobby::Status).await
    }

    pub(crate) async fn password_for(
        &self,
        ip: IpAddr,
        pass: Pass,
    ) -> Result<Option<Password>, Farewell> {
        self.ask(|reply| ToLobby::PasswordFor(ip, pass, reply)).await?
    }

    pub(crate) async fn count_guess(&self, ip: IpAddr, right: bool) -> Result<(), Farewell> {
        self.ask(|reply| ToLobby::CountGuess(ip, right, reply)).await?
    }

    pub(crate) async fn check_invited(&self, ip: IpAddr, pass: Pass) -> Result<(), Farewell> {
        self.ask(|reply| ToLobby::CheckInvited(ip, pass, reply)).await?
    }

    pub(crate) async fn directory(&self) -> Result<Directory, Farewell> {
        self.ask(ToLobby::Directory).await
    }

    pub(crate) async fn join(&self, peer: Peer, hello: Box<Hello>) -> Result<Admission, Farewell> {
        self.ask(|reply| ToLobby::Join(peer, hello, reply)).await?
    }

    /// Ends every room, and gives the runs that were being played.
    pub(crate) async fn close(&self) -> Vec<Outcome> {
        self.ask(ToLobby::Close).await.unwrap_or_default()
    }

    async fn ask<A>(
        &self,
        question: impl FnOnce(oneshot::Sender<A>) -> ToLobby,
    ) -> Result<A, Farewell> {
        ask(&self.inbox, question).await.ok_or(Farewell::ShuttingDown)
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

struct Usher {
    config: Config,
    guard: Guard,
    joins: Buckets,
    started: Instant,
    doors: Vec<Door>,
    /// How many rooms there have been.
    opened: u32,
    draining: bool,
    services: Services,
}

impl Usher {
    async fn run(mut self, mut inbox: mpsc::Receiver<ToLobby>) {
        while let Some(request) = inbox.recv().await {
            self.doors.retain(Door::is_in_use);
            match request {
                ToLobby::Status(reply) => drop(reply.send(self.status())),
                ToLobby::PasswordFor(ip, pass, reply) => {
                    reply.send(self.guard.password_for(ip, pass, self.is_returning(pass))).ok();
                }
                ToLobby::CountGuess(ip, right, reply) => {
                    reply.send(self.guard.count_guess(ip, right)).ok();
                }
                ToLobby::CheckInvited(ip, pass, reply) => {
                    reply.send(self.check_invited(ip, pass)).ok();
                }
                ToLobby::Directory(reply) => drop(reply.send(self.directory())),
                ToLobby::Join(peer, hello, reply) => drop(reply.send(self.seat(peer, hello).await)),
                ToLobby::Order(order, reply) => self.obey(order, reply).await,
                ToLobby::Close(reply) => return drop(reply.send(self.close().await)),
            }
        }
    }

    fn status(&self) -> ServerStatus {
        let total = |count: fn(&Door) -> usize| self.doors.iter().map(count).sum::<usize>() as u32;
        ServerStatus {
            name: self.config.name.clone(),
            version: Name::new(env!("CARGO_PKG_VERSION")),
            players: total(Door::playing),
            held: total(Door::held),
            watchers: total(Door::watchers),
            max_players: self.config.limits.max_players.into(),
            rooms: self.doors.len() as u32,
            password: self.guard.has_password(),
            draining: self.draining,
            unsaved_runs: self.services.scribe.unsaved_runs() as u32,
        }
    }

    /// Whether a caller may see the rooms and the scores of a game that a player hosts.
    fn check_invited(&self, ip: IpAddr, pass: Pass) -> Result<(), Farewell> {
        self.config.party.as_ref().map_or(Ok(()), |party| party.check(ip, self.is_returning(pass)))
    }

    fn is_returning(&self, pass: Pass) -> bool {
        self.doors.iter().any(|door| door.holds(pass.token))
    }

    fn directory(&self) -> Directory {
        // Whoever may ask a party for its rooms may also enter its one.
        let is_listed = |door: &&Door| !door.name.is_private() || self.config.party.is_some();
        let rooms = self.doors.iter().filter(is_listed).map(Door::listing).collect();
        Directory {
            name: self.config.name.clone(),
            rooms,
            maps: self.config.atlas.names().collect(),
        }
    }

    async fn close(&self) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for door in &self.doors {
            let close = |reply| ToRoom::Close(self.config.last_word(), reply);
            outcomes.extend(ask(&door.room, close).await.flatten());
        }
        outcomes
    }
}
