//! A game that a player hosts: one private room, for those who hold its invite.

use std::net::IpAddr;

use gobsmack_protocol::{CloseReason, RoomName, RoomRequest, Token};
use gobsmack_transport::Subnets;
use tokio::sync::watch;

#[derive(Clone, Debug)]
pub struct HostedGame {
    pub room: RoomName,
    /// The host's own, who is never dropped as idle or voted out.
    pub host: Token,
    pub ready_check: bool,
    /// Callers from these need no invite.
    pub neighbours: watch::Receiver<Subnets>,
}

impl HostedGame {
    /// A client that is `returning` to its place was let in before, and may ask and rejoin.
    pub(crate) fn check(&self, ip: IpAddr, returning: bool) -> Result<(), CloseReason> {
        let welcome = returning || self.neighbours.borrow().contains(ip);
        if welcome { Ok(()) } else { Err(CloseReason::InviteOnly) }
    }

    /// Every room request that is granted is for the one room.
    pub(crate) fn grant(
        &self,
        room_request: &RoomRequest,
        ip: IpAddr,
        returning: bool,
    ) -> Result<RoomRequest, CloseReason> {
        let invited = RoomRequest::Room(self.room.clone());
        if *room_request != invited {
            self.check(ip, returning)?;
        }
        match room_request {
            RoomRequest::New(_) => Err(CloseReason::TooManyRooms),
            RoomRequest::Room(RoomName::Private(..)) if *room_request != invited => {
                Err(CloseReason::NoSuchRoom)
            }
            _ => Ok(invited),
        }
    }
}
