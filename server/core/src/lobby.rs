//! The one task that knows all the rooms. It admits clients, finds them a room, and carries out the
//! host's commands. Because there is only one, two clients are never given the same last seat.

mod access_control;
mod capacity;
mod room_factory;
mod room_handle;
mod room_list;
mod task;

use std::net::IpAddr;

use gobsmack_protocol::{
    ChatText, CloseReason, Credentials, Directory, Hello, Outcome, Password, ServerStatus, Token,
    Welcome,
};
use tokio::sync::mpsc;
use tokio::sync::oneshot::{self, Sender};

use crate::connection_limiter::ConnectionLimiter;
use crate::db_writer::DbWriter;
use crate::room_task::{ConnectionHandle, ToRoom};
use crate::{BanList, Config, DbChange, Services};
pub use room_handle::RoomInfo;
use task::LobbyTask;

const INBOX_CAPACITY: usize = 64;

pub struct Admission {
    pub welcome: Welcome,
    pub room: mpsc::Sender<ToRoom>,
    /// Identifies the room in the log, since a private room's name is a secret.
    pub number: u32,
}

enum ToLobby {
    Status(Sender<ServerStatus>),
    PasswordFor(IpAddr, Credentials, Sender<Result<Option<Password>, CloseReason>>),
    CountGuess(IpAddr, bool, Sender<Result<(), CloseReason>>),
    CheckInvited(IpAddr, Credentials, Sender<Result<(), CloseReason>>),
    Directory(Token, Sender<Directory>),
    Join(ConnectionHandle, Box<Hello>, Sender<Result<Admission, CloseReason>>),
    Rooms(Sender<Vec<RoomInfo>>),
    Reload(Box<Config>, Sender<()>),
    Expel(Token, CloseReason, Sender<()>),
    Announce(ChatText, Sender<()>),
    Drain(Option<u32>, Sender<()>),
    Close(Sender<Vec<Outcome>>),
}

/// A handle to the lobby's task. Admin commands are built from its public methods, which return a
/// [`CloseReason`] only once the server has begun to stop.
#[derive(Clone)]
pub struct Lobby {
    inbox: mpsc::Sender<ToLobby>,
    db_writer: DbWriter,
    bans: BanList,
}

impl Lobby {
    pub(crate) fn spawn(config: Config, services: &Services, limiter: ConnectionLimiter) -> Lobby {
        let (sender, inbox) = mpsc::channel(INBOX_CAPACITY);
        tokio::spawn(LobbyTask::new(config, services, limiter).run(inbox));
        Lobby { inbox: sender, db_writer: services.db_writer.clone(), bans: services.bans.clone() }
    }

    pub async fn status(&self) -> Result<ServerStatus, CloseReason> {
        self.request(ToLobby::Status).await
    }

    pub async fn rooms(&self) -> Result<Vec<RoomInfo>, CloseReason> {
        self.request(ToLobby::Rooms).await
    }

    /// A change to them holds at once for whoever joins or speaks.
    pub fn bans(&self) -> &BanList {
        &self.bans
    }

    /// Takes the name, password, limits, chat options, game and maps of `config`. Nobody is removed,
    /// and runs go on as they began.
    pub async fn reload(&self, config: Config) -> Result<(), CloseReason> {
        self.request(|reply| ToLobby::Reload(Box::new(config), reply)).await
    }

    pub async fn expel(&self, token: Token, why: CloseReason) -> Result<(), CloseReason> {
        self.request(|reply| ToLobby::Expel(token, why, reply)).await
    }

    pub async fn announce(&self, text: ChatText) -> Result<(), CloseReason> {
        self.request(|reply| ToLobby::Announce(text, reply)).await
    }

    /// Lets nobody new in, and closes each room within `seconds`. `None` cancels a drain.
    pub async fn drain(&self, seconds: Option<u32>) -> Result<(), CloseReason> {
        self.request(|reply| ToLobby::Drain(seconds, reply)).await
    }

    /// Waits for the disk. After an error the change is retried in the background.
    pub async fn save(&self, change: DbChange) -> Result<(), String> {
        match self.db_writer.save(change).await {
            Some(Err(why)) => Err(why),
            _ => Ok(()),
        }
    }

    pub(crate) async fn password_for(
        &self,
        ip: IpAddr,
        credentials: Credentials,
    ) -> Result<Option<Password>, CloseReason> {
        self.request(|reply| ToLobby::PasswordFor(ip, credentials, reply)).await?
    }

    pub(crate) async fn count_guess(&self, ip: IpAddr, correct: bool) -> Result<(), CloseReason> {
        self.request(|reply| ToLobby::CountGuess(ip, correct, reply)).await?
    }

    pub(crate) async fn check_invited(
        &self,
        ip: IpAddr,
        credentials: Credentials,
    ) -> Result<(), CloseReason> {
        self.request(|reply| ToLobby::CheckInvited(ip, credentials, reply)).await?
    }

    pub(crate) async fn directory(&self, asker: Token) -> Result<Directory, CloseReason> {
        self.request(|reply| ToLobby::Directory(asker, reply)).await
    }

    pub(crate) async fn join(
        &self,
        handle: ConnectionHandle,
        hello: Box<Hello>,
    ) -> Result<Admission, CloseReason> {
        self.request(|reply| ToLobby::Join(handle, hello, reply)).await?
    }

    /// Closes every room, and returns the runs that were in progress.
    pub(crate) async fn close(&self) -> Vec<Outcome> {
        self.request(ToLobby::Close).await.unwrap_or_default()
    }

    async fn request<R>(
        &self,
        message: impl FnOnce(Sender<R>) -> ToLobby,
    ) -> Result<R, CloseReason> {
        request(&self.inbox, message).await.ok_or(CloseReason::ShuttingDown)
    }
}

/// Sends a task a message and awaits its reply. Returns `None` if the task ends first.
async fn request<M, R>(task: &mpsc::Sender<M>, message: impl FnOnce(Sender<R>) -> M) -> Option<R> {
    let (sender, reply) = oneshot::channel();
    task.send(message(sender)).await.ok()?;
    reply.await.ok()
}
