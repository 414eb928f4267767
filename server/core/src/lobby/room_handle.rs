//! A room, as the lobby sees it.

use gobsmack_gameplay::SEATS;
use gobsmack_protocol::{CloseReason, Hello, Listing, RoomName, RoomRequest, RoomSettings, Token};
use tokio::sync::{mpsc, watch};

use super::ask;
use crate::room::{MOST_SPECTATORS, Occupant, RoomSummary, client_id};
use crate::room_task::ToRoom;

pub struct RoomHandle {
    pub number: u32,
    pub name: RoomName,
    pub room_settings: RoomSettings,

    pub inbox: mpsc::Sender<ToRoom>,
    pub summary: watch::Receiver<RoomSummary>,
}

impl RoomHandle {
    pub fn is_in_use(&self) -> bool {
        !self.inbox.is_closed() && self.count(|_| 1) > 0
    }

    pub fn count(&self, each: impl Fn(&Occupant) -> usize) -> usize {
        self.summary.borrow().occupants.iter().map(each).sum()
    }

    /// Seats that are being held count too, since nobody else can have them.
    pub fn seated(&self) -> usize {
        self.count(|occupant| occupant.names.len())
    }

    pub fn playing(&self) -> usize {
        self.count(|occupant| if occupant.connected { occupant.names.len() } else { 0 })
    }

    pub fn held(&self) -> usize {
        self.count(|occupant| if occupant.connected { 0 } else { occupant.names.len() })
    }

    pub fn spectators(&self) -> usize {
        self.count(|occupant| occupant.names.is_empty().into())
    }

    pub fn holds(&self, token: Token) -> bool {
        self.count(|occupant| (occupant.pass.token == token).into()) > 0
    }

    pub fn suits(&self, room_request: &RoomRequest) -> bool {
        match room_request {
            RoomRequest::Quick(mode) => mode.is_none_or(|mode| mode == self.room_settings.mode),
            RoomRequest::Room(name) => *name == self.name,
            RoomRequest::New(_) => false,
        }
    }

    /// For quick play. A room whose players are all away, or not yet ready, is left to them.
    pub fn is_open_to(&self, hello: &Hello) -> bool {
        let in_the_way = |occupant: &Occupant| {
            if occupant.gives_way_to(hello) { 0 } else { occupant.names.len() + occupant.waiting }
        };
        let fits = match hello.players.len() {
            0 => self.spectators() < MOST_SPECTATORS,
            wanted => self.count(in_the_way) + wanted <= SEATS,
        };
        let public = !self.name.is_private() && self.playing() > 0;
        let summary = self.summary.borrow();
        fits && public
            && summary.wave.is_some()
            && !summary.voted_out.contains(&client_id(hello.pass.installation))
    }

    pub fn listing(&self) -> Listing {
        let room_settings = self.room_settings.clone();
        let players = self.seated() as u8;
        let summary = self.summary.borrow();
        let senior = summary.occupants.iter().flat_map(|occupant| &occupant.names).next().cloned();
        Listing {
            number: self.number,
            // A hosted game's room is listed, and its name is as good as a password.
            name: if self.name.is_private() {
                RoomName::Public(self.number)
            } else {
                self.name.clone()
            },
            room_settings,
            wave: summary.wave,
            players,
            senior,
        }
    }

    pub async fn expel(&self, token: Token, why: CloseReason) {
        ask(&self.inbox, |reply| ToRoom::Expel(client_id(token), why, reply)).await;
    }
}
