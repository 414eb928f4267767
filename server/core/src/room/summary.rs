//! What the lobby knows of a room.

use std::net::IpAddr;

use gobsmack_protocol::{ClientId, Credentials, Hello, Name, PlayerInfo, RoomSettings};

use super::{Member, SeatQueue, client_id};
use crate::SavedClient;

#[derive(Default)]
pub struct RoomSummary {
    /// In the order that they joined.
    pub members: Vec<MemberSummary>,
    pub awaited: Vec<SavedClient>,
    pub settings: RoomSettings,
    pub voted_out: Vec<ClientId>,
    /// `None` during the ready check.
    pub wave: Option<u16>,
}

#[derive(Clone)]
pub struct MemberSummary {
    pub credentials: Credentials,
    pub ip: IpAddr,
    /// One for each seat.
    pub players: Vec<PlayerInfo>,
    /// How many more seats it is queued for.
    pub waiting: usize,
    pub connected: bool,
    pub is_bot: bool,
}

impl MemberSummary {
    pub fn names(&self) -> Vec<Name> {
        self.players.iter().map(PlayerInfo::label).collect()
    }

    pub(super) fn new(member: &Member, queue: &SeatQueue) -> MemberSummary {
        MemberSummary {
            credentials: member.credentials(),
            ip: member.ip(),
            players: member.players().iter().map(|(_, info)| info.clone()).collect(),
            waiting: queue.waiting(member.id()),
            connected: member.is_connected(),
            is_bot: member.is_bot(),
        }
    }

    /// Identifies its installation in logs and admin commands.
    pub fn key(&self) -> ClientId {
        client_id(self.credentials.installation)
    }

    /// How much it counts against the player limits. A spectator takes one slot.
    pub fn slots(&self) -> usize {
        self.players.len().max(1)
    }

    pub fn can_be_displaced_by(&self, hello: &Hello) -> bool {
        self.is_bot && hello.has_human()
    }
}
