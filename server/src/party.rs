//! A game that a player hosts: one private room, for those who hold its invite.

use std::net::IpAddr;

use gobsmack_protocol::{Farewell, RoomName, Token, Wish};
use gobsmack_transport::Subnets;
use tokio::sync::watch;

#[derive(Clone, Debug)]
pub struct Party {
    pub room: RoomName,
    /// The host's own, who is never dropped as idle or voted out.
    pub host: Token,
    pub ready_check: bool,
    /// Callers from these need no invite.
    pub neighbours: watch::Receiver<Subnets>,
}

impl Party {
    /// A client that is `returning` to its place was let in before, and may ask and rejoin.
    pub(crate) fn check(&self, ip: IpAddr, returning: bool) -> Result<(), Farewell> {
        let welcome = returning || self.neighbours.borrow().contains(ip);
        welcome.then_some(()).ok_or(Farewell::InviteOnly)
    }

    /// Every wish that is granted is for the one room.
    pub(crate) fn grant(&self, wish: &Wish, ip: IpAddr, returning: bool) -> Result<Wish, Farewell> {
        let invited = Wish::Room(self.room.clone());
        if *wish != invited {
            self.check(ip, returning)?;
        }
        match wish {
            Wish::New(_) => Err(Farewell::TooManyRooms),
            Wish::Room(RoomName::Private(..)) if *wish != invited => Err(Farewell::NoSuchRoom),
            _ => Ok(invited),
        }
    }
}
