//! The one task that knows all the rooms. It lets clients in, seats them, and takes the host's commands.

mod capacity;
mod control;
mod guard;
mod room_handle;
mod seating;

use std::net::IpAddr;

use gobsmack_protocol::{
    CloseReason, Directory, Hello, Name, Outcome, Pass, Password, ServerStatus, Welcome,
};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use crate::bucket::Buckets;
use crate::room_task::{Peer, ToRoom};
use crate::{Config, Services};
use control::Control;
pub use control::RoomInfo;
use guard::Guard;
use room_handle::RoomHandle;

const INBOX: usize = 64;

pub struct Admission {
    pub welcome: Welcome,
    pub room: mpsc::Sender<ToRoom>,
    /// How the log names the room, since a private one's name is a secret.
    pub number: u32,
}

enum ToLobby {
    Status(oneshot::Sender<ServerStatus>),
    PasswordFor(IpAddr, Pass, oneshot::Sender<Result<Option<Password>, CloseReason>>),
    CountGuess(IpAddr, bool, oneshot::Sender<Result<(), CloseReason>>),
    CheckInvited(IpAddr, Pass, oneshot::Sender<Result<(), CloseReason>>),
    Directory(oneshot::Sender<Directory>),
    Join(Peer, Box<Hello>, oneshot::Sender<Result<Admission, CloseReason>>),
    Control(Control),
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
        let task = LobbyTask {
            joins: Buckets::new(seating::join_rate(config.limits)),
            started: Instant::now(),
            config,
            guard,
            rooms: Vec::new(),
            opened: 0,
            draining: false,
            services: services.clone(),
        };
        tokio::spawn(task.run(inbox));
        Lobby { inbox: sender, services }
    }

    pub async fn status(&self) -> Result<ServerStatus, CloseReason> {
        self.ask(ToLobby::Status).await
    }

    pub(crate) async fn password_for(
        &self,
        ip: IpAddr,
        pass: Pass,
    ) -> Result<Option<Password>, CloseReason> {
        self.ask(|reply| ToLobby::PasswordFor(ip, pass, reply)).await?
    }

    pub(crate) async fn count_guess(&self, ip: IpAddr, right: bool) -> Result<(), CloseReason> {
        self.ask(|reply| ToLobby::CountGuess(ip, right, reply)).await?
    }

    pub(crate) async fn check_invited(&self, ip: IpAddr, pass: Pass) -> Result<(), CloseReason> {
        self.ask(|reply| ToLobby::CheckInvited(ip, pass, reply)).await?
    }

    pub(crate) async fn directory(&self) -> Result<Directory, CloseReason> {
        self.ask(ToLobby::Directory).await
    }

    pub(crate) async fn join(
        &self,
        peer: Peer,
        hello: Box<Hello>,
    ) -> Result<Admission, CloseReason> {
        self.ask(|reply| ToLobby::Join(peer, hello, reply)).await?
    }

    /// Ends every room, and gives the runs that were being played.
    pub(crate) async fn close(&self) -> Vec<Outcome> {
        self.ask(ToLobby::Close).await.unwrap_or_default()
    }

    async fn ask<A>(
        &self,
        question: impl FnOnce(oneshot::Sender<A>) -> ToLobby,
    ) -> Result<A, CloseReason> {
        ask(&self.inbox, question).await.ok_or(CloseReason::ShuttingDown)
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

struct LobbyTask {
    config: Config,
    guard: Guard,
    joins: Buckets,
    started: Instant,
    rooms: Vec<RoomHandle>,
    /// How many rooms there have been.
    opened: u32,
    draining: bool,
    services: Services,
}

impl LobbyTask {
    async fn run(mut self, mut inbox: mpsc::Receiver<ToLobby>) {
        while let Some(request) = inbox.recv().await {
            self.rooms.retain(RoomHandle::is_in_use);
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
                ToLobby::Control(control) => self.control(control).await,
                ToLobby::Close(reply) => return drop(reply.send(self.close().await)),
            }
        }
    }

    fn status(&self) -> ServerStatus {
        let total =
            |count: fn(&RoomHandle) -> usize| self.rooms.iter().map(count).sum::<usize>() as u32;
        ServerStatus {
            name: self.config.name.clone(),
            version: Name::new(env!("CARGO_PKG_VERSION")),
            players: total(RoomHandle::playing),
            held: total(RoomHandle::held),
            spectators: total(RoomHandle::spectators),
            max_players: self.config.limits.max_players.into(),
            rooms: self.rooms.len() as u32,
            password: self.guard.has_password(),
            draining: self.draining,
            unsaved_runs: self.services.db_writer.unsaved_runs() as u32,
        }
    }

    /// Whether a caller may see the rooms and the scores of a game that a player hosts.
    fn check_invited(&self, ip: IpAddr, pass: Pass) -> Result<(), CloseReason> {
        self.config
            .hosted_game
            .as_ref()
            .map_or(Ok(()), |hosted_game| hosted_game.check(ip, self.is_returning(pass)))
    }

    fn is_returning(&self, pass: Pass) -> bool {
        self.rooms.iter().any(|room| room.holds(pass.token))
    }

    fn directory(&self) -> Directory {
        // Whoever may ask a hosted game for its rooms may also enter its one.
        let is_listed =
            |room: &&RoomHandle| !room.name.is_private() || self.config.hosted_game.is_some();
        let rooms = self.rooms.iter().filter(is_listed).map(RoomHandle::listing).collect();
        Directory {
            name: self.config.name.clone(),
            rooms,
            maps: self.config.catalog.names().collect(),
        }
    }

    async fn close(&self) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for room in &self.rooms {
            let close = |reply| ToRoom::Close(self.config.shutdown_reason(), reply);
            outcomes.extend(ask(&room.inbox, close).await.flatten());
        }
        outcomes
    }
}
