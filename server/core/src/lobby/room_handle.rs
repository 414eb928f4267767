//! A room, as the lobby sees it.

use gobsmack_gameplay::SEATS;
use gobsmack_protocol::{
    Challenge, CloseReason, Hello, Listing, Mode, Outcome, RoomName, RoomRequest, RoomSettings,
    Token,
};
use tokio::sync::{mpsc, watch};

use super::{Admission, request};
use crate::room::{MAX_SPECTATORS, MemberSummary, RoomSummary, client_id};
use crate::room_task::{self, ConnectionHandle, ToRoom};
use crate::{Room, RoomConfig, SavedClient, Services};

/// A room, as admin commands see it.
pub struct RoomInfo {
    pub number: u32,
    pub settings: RoomSettings,
    /// `None` during the ready check.
    pub wave: Option<u16>,
    pub private: bool,
    pub members: Vec<MemberSummary>,
}

pub struct RoomHandle {
    number: u32,
    name: RoomName,
    inbox: mpsc::Sender<ToRoom>,
    summary: watch::Receiver<RoomSummary>,
}

impl RoomHandle {
    pub fn spawn(number: u32, config: RoomConfig, services: Services) -> RoomHandle {
        let name = config.name.clone();
        let rules = config.setup.clone().rules();
        let (inbox, summary) = room_task::spawn(number, Room::new(config, rules), services);
        RoomHandle { number, name, inbox, summary }
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn name(&self) -> &RoomName {
        &self.name
    }

    pub fn is_private(&self) -> bool {
        self.name.is_private()
    }

    pub fn is_in_use(&self) -> bool {
        let summary = self.summary.borrow();
        !self.inbox.is_closed() && (!summary.members.is_empty() || !summary.awaited.is_empty())
    }

    pub fn members(&self) -> Vec<MemberSummary> {
        self.summary.borrow().members.clone()
    }

    pub fn has_member(&self, token: Token) -> bool {
        self.summary.borrow().members.iter().any(|member| member.credentials.token == token)
    }

    /// Whether the client is a member, or was one before the server restarted.
    pub fn keeps_place_for(&self, token: Token) -> bool {
        let is_own = |awaited: &SavedClient| awaited.id == client_id(token);
        self.has_member(token) || self.summary.borrow().awaited.iter().any(is_own)
    }

    fn awaited_seats(&self) -> usize {
        self.summary.borrow().awaited.iter().map(|client| usize::from(client.seats)).sum()
    }

    /// The awaited seats that `hello` may not take. As ever, a human comes before a bot.
    pub fn kept_from(&self, hello: &Hello) -> usize {
        let summary = self.summary.borrow();
        let kept = summary.awaited.iter().filter(|client| client.has_human || !hello.has_human());
        kept.map(|client| usize::from(client.seats)).sum()
    }

    pub fn sum(&self, each: impl Fn(&MemberSummary) -> usize) -> usize {
        self.summary.borrow().members.iter().map(each).sum()
    }

    /// Includes the held seats.
    pub fn taken_seats(&self) -> usize {
        self.sum(|member| member.players.len())
    }

    pub fn connected_players(&self) -> usize {
        self.sum(|member| if member.connected { member.players.len() } else { 0 })
    }

    pub fn held_seats(&self) -> usize {
        self.sum(|member| if member.connected { 0 } else { member.players.len() })
    }

    pub fn spectators(&self) -> usize {
        self.sum(|member| member.players.is_empty().into())
    }

    pub fn matches(&self, room_request: &RoomRequest) -> bool {
        match room_request {
            RoomRequest::Quick(mode) => {
                mode.is_none_or(|mode| mode == self.summary.borrow().settings.mode)
            }
            RoomRequest::Room(name) => *name == self.name,
            RoomRequest::New(_) => false,
        }
    }

    /// Quick play skips a room whose players are all disconnected, or still in the ready check, and
    /// an expedition that has another challenge than the server's `usual` one.
    pub fn accepts_quick_play(&self, hello: &Hello, usual: Challenge) -> bool {
        let claimed_seats = |member: &MemberSummary| {
            if member.can_be_displaced_by(hello) {
                0
            } else {
                member.players.len() + member.waiting
            }
        };
        let fits = match hello.players.len() {
            0 => self.spectators() < MAX_SPECTATORS,
            wanted => self.sum(claimed_seats) + self.awaited_seats() + wanted <= SEATS,
        };
        if !fits || self.is_private() || self.connected_players() == 0 {
            return false;
        }
        let summary = self.summary.borrow();
        summary.wave.is_some()
            && (summary.settings.mode != Mode::Expedition || summary.settings.challenge == usual)
            && !summary.voted_out.contains(&client_id(hello.credentials.installation))
    }

    pub fn listing(&self) -> Listing {
        let players = (self.taken_seats() + self.awaited_seats()).min(SEATS) as u8;
        let summary = self.summary.borrow();
        Listing {
            number: self.number,
            // A hosted game's room is listed, but its name is as secret as a password.
            name: if self.is_private() { RoomName::Public(self.number) } else { self.name.clone() },
            room_settings: summary.settings.clone(),
            wave: summary.wave,
            players,
            oldest_player: summary
                .members
                .iter()
                .flat_map(|member| &member.players)
                .next()
                .cloned(),
        }
    }

    pub fn info(&self) -> RoomInfo {
        let summary = self.summary.borrow();
        RoomInfo {
            number: self.number,
            settings: summary.settings.clone(),
            wave: summary.wave,
            private: self.is_private(),
            members: summary.members.clone(),
        }
    }

    /// Returns `None` if the room has closed.
    pub async fn join(
        &self,
        handle: ConnectionHandle,
        hello: Box<Hello>,
    ) -> Option<Result<Admission, CloseReason>> {
        let result = request(&self.inbox, |reply| ToRoom::Join(handle, hello, reply)).await?;
        Some(result.map(|welcome| Admission {
            welcome,
            room: self.inbox.clone(),
            number: self.number,
        }))
    }

    pub async fn expel(&self, token: Token, why: CloseReason) {
        request(&self.inbox, |reply| ToRoom::Expel(client_id(token), why, reply)).await;
    }

    pub async fn close(&self, why: CloseReason) -> Option<Outcome> {
        request(&self.inbox, |reply| ToRoom::Close(why, reply)).await.flatten()
    }

    pub async fn send(&self, message: ToRoom) {
        self.inbox.send(message).await.ok();
    }
}
