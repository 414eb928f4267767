//! What whoever runs a server can see and do. The dedicated server's commands are made of these.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{ChatMessage, ChatText, CloseReason, RoomSettings, Token};
use tokio::sync::oneshot::Sender;

use super::{Lobby, LobbyTask, RoomHandle, ToLobby};
use crate::room::Occupant;
use crate::room_task::ToRoom;
use crate::{Ban, Change, Target};

pub struct RoomInfo {
    pub number: u32,
    pub settings: RoomSettings,
    /// There is none until its players are ready.
    pub wave: Option<u16>,
    pub private: bool,
    pub occupants: Vec<Occupant>,
}

pub(super) enum Control {
    Rooms(Sender<Vec<RoomInfo>>),
    Bans(Sender<Vec<Ban>>),
    Ban(Ban, Sender<Ban>),
    Unban(Target, Sender<()>),
    Expel(Token, CloseReason, Sender<()>),
    Announce(ChatText, Sender<()>),
    Drain(Option<u32>, Sender<()>),
}

/// Each of these fails only once the server has begun to stop.
impl Lobby {
    pub async fn rooms(&self) -> Result<Vec<RoomInfo>, CloseReason> {
        self.control(Control::Rooms).await
    }

    pub async fn bans(&self) -> Result<Vec<Ban>, CloseReason> {
        self.control(Control::Bans).await
    }

    /// Keeps callers out from now on, and gives the ban in force, which may be an earlier one.
    pub async fn ban(&self, ban: Ban) -> Result<Ban, CloseReason> {
        self.control(|reply| Control::Ban(ban, reply)).await
    }

    pub async fn unban(&self, target: Target) -> Result<(), CloseReason> {
        self.control(|reply| Control::Unban(target, reply)).await
    }

    pub async fn expel(&self, token: Token, why: CloseReason) -> Result<(), CloseReason> {
        self.control(|reply| Control::Expel(token, why, reply)).await
    }

    pub async fn announce(&self, text: ChatText) -> Result<(), CloseReason> {
        self.control(|reply| Control::Announce(text, reply)).await
    }

    /// Lets nobody new in, and closes each room within so many seconds. With none, it ends a drain.
    pub async fn drain(&self, seconds: Option<u32>) -> Result<(), CloseReason> {
        self.control(|reply| Control::Drain(seconds, reply)).await
    }

    /// Waits for the disk. If this says why it failed, the change will be tried again.
    pub async fn save(&self, change: Change) -> Result<(), String> {
        self.services.db_writer.save(change).await.transpose().map(drop)
    }

    async fn control<A>(
        &self,
        request: impl FnOnce(Sender<A>) -> Control,
    ) -> Result<A, CloseReason> {
        self.ask(|reply| ToLobby::Control(request(reply))).await
    }
}

impl LobbyTask {
    pub(super) async fn control(&mut self, control: Control) {
        match control {
            Control::Rooms(reply) => {
                reply.send(self.rooms.iter().map(room_info).collect()).ok();
            }
            Control::Bans(reply) => {
                reply.send(self.guard.bans.clone()).ok();
            }
            Control::Ban(ban, reply) => {
                let earlier =
                    self.guard.bans.iter().find(|other| other.target == ban.target).cloned();
                if earlier.is_none() {
                    self.guard.bans.push(ban.clone());
                }
                reply.send(earlier.unwrap_or(ban)).ok();
            }
            Control::Unban(target, reply) => {
                self.guard.bans.retain(|ban| ban.target != target);
                reply.send(()).ok();
            }
            Control::Expel(token, why, reply) => {
                for room in self.rooms.iter().filter(|room| room.holds(token)) {
                    room.expel(token, why).await;
                }
                reply.send(()).ok();
            }
            Control::Announce(text, reply) => {
                self.tell_rooms(|| ToRoom::Announce(ChatMessage::Announcement(text.clone()))).await;
                reply.send(()).ok();
            }
            Control::Drain(limit, reply) => {
                self.draining = limit.is_some();
                let ticks = limit.map(|limit| limit.saturating_mul(seconds(1)));
                self.tell_rooms(|| ToRoom::Drain(ticks)).await;
                reply.send(()).ok();
            }
        }
    }

    async fn tell_rooms(&self, message: impl Fn() -> ToRoom) {
        for room in &self.rooms {
            room.inbox.send(message()).await.ok();
        }
    }
}

fn room_info(room: &RoomHandle) -> RoomInfo {
    let summary = room.summary.borrow();
    RoomInfo {
        number: room.number,
        settings: room.room_settings.clone(),
        wave: summary.wave,
        private: room.name.is_private(),
        occupants: summary.occupants.clone(),
    }
}
