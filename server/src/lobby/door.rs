//! A room, as the lobby sees it.

use gobsmack_gameplay::SEATS;
use gobsmack_protocol::{Charter, Farewell, Hello, Listing, RoomName, Token, Wish};
use tokio::sync::{mpsc, watch};

use super::ask;
use crate::room::{Census, MOST_WATCHERS, Occupant, badge};
use crate::room_task::ToRoom;

pub struct Door {
    pub number: u32,
    pub name: RoomName,
    pub charter: Charter,

    pub room: mpsc::Sender<ToRoom>,
    pub census: watch::Receiver<Census>,
}

impl Door {
    pub fn is_in_use(&self) -> bool {
        !self.room.is_closed() && self.count(|_| 1) > 0
    }

    pub fn count(&self, each: impl Fn(&Occupant) -> usize) -> usize {
        self.census.borrow().occupants.iter().map(each).sum()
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

    pub fn watchers(&self) -> usize {
        self.count(|occupant| occupant.names.is_empty().into())
    }

    pub fn holds(&self, token: Token) -> bool {
        self.count(|occupant| (occupant.pass.token == token).into()) > 0
    }

    pub fn suits(&self, wish: &Wish) -> bool {
        match wish {
            Wish::Quick(mode) => mode.is_none_or(|mode| mode == self.charter.mode),
            Wish::Room(name) => *name == self.name,
            Wish::New(_) => false,
        }
    }

    /// For quick play. A room whose players are all away, or not yet ready, is left to them.
    pub fn is_open_to(&self, hello: &Hello) -> bool {
        let in_the_way = |occupant: &Occupant| {
            if occupant.gives_way_to(hello) { 0 } else { occupant.names.len() + occupant.waiting }
        };
        let fits = match hello.players.len() {
            0 => self.watchers() < MOST_WATCHERS,
            wanted => self.count(in_the_way) + wanted <= SEATS,
        };
        let public = !self.name.is_private() && self.playing() > 0;
        let census = self.census.borrow();
        fits && public
            && census.wave.is_some()
            && !census.voted_out.contains(&badge(hello.pass.installation))
    }

    pub fn listing(&self) -> Listing {
        let (charter, players) = (self.charter.clone(), self.seated() as u8);
        let census = self.census.borrow();
        let senior = census.occupants.iter().flat_map(|occupant| &occupant.names).next().cloned();
        Listing {
            number: self.number,
            // A party's room is listed, and its name is as good as a password.
            name: if self.name.is_private() {
                RoomName::Public(self.number)
            } else {
                self.name.clone()
            },
            charter,
            wave: census.wave,
            players,
            senior,
        }
    }

    pub async fn expel(&self, token: Token, why: Farewell) {
        ask(&self.room, |reply| ToRoom::Expel(badge(token), why, reply)).await;
    }
}
