//! A game that a player hosts: one private room, for those who hold its invite.

use std::net::IpAddr;

use gobsmack_protocol::{CloseReason, RoomName, RoomRequest, Token};
use gobsmack_transport::Subnets;
use tokio::sync::watch;

#[derive(Clone, Debug)]
pub struct HostedGame {
    pub room: RoomName,
    /// The host's token. The host is never dropped as idle or voted out.
    pub host: Token,
    pub ready_check: bool,
    /// Clients in these subnets need no invite.
    pub open_subnets: watch::Receiver<Subnets>,
}

impl HostedGame {
    /// A client that is `returning` to the room was admitted before, so it needs no invite.
    pub(crate) fn check_invited(&self, ip: IpAddr, returning: bool) -> Result<(), CloseReason> {
        let allowed = returning || self.open_subnets.borrow().contains(ip);
        if allowed { Ok(()) } else { Err(CloseReason::InviteOnly) }
    }

    /// Turns a permitted request into one for the only room.
    pub(crate) fn grant(
        &self,
        room_request: &RoomRequest,
        ip: IpAddr,
        returning: bool,
    ) -> Result<RoomRequest, CloseReason> {
        let invited = RoomRequest::Room(self.room.clone());
        if *room_request != invited {
            self.check_invited(ip, returning)?;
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
