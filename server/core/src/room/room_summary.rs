//! What the lobby knows of a room.

use std::net::IpAddr;

use gobsmack_protocol::{ClientId, Hello, Name, Pass};

use super::{Member, Room, client_id};

#[derive(Default)]
pub struct RoomSummary {
    /// The longest there first.
    pub occupants: Vec<Occupant>,
    pub voted_out: Vec<ClientId>,
    /// There is none until its players are ready.
    pub wave: Option<u16>,
}

#[derive(Clone)]
pub struct Occupant {
    pub pass: Pass,
    pub ip: IpAddr,
    /// One for each seat.
    pub names: Vec<Name>,
    /// How many more seats it is owed as they come free.
    pub waiting: usize,
    pub connected: bool,
    pub is_bot: bool,
}

impl Occupant {
    /// As the host knows it.
    pub fn key(&self) -> ClientId {
        client_id(self.pass.installation)
    }

    pub fn places(&self) -> usize {
        self.names.len().max(1)
    }

    pub fn gives_way_to(&self, hello: &Hello) -> bool {
        self.is_bot && hello.has_person()
    }
}

impl Room {
    /// Gives a summary when it differs from the last.
    pub fn take_summary(&mut self) -> Option<RoomSummary> {
        let occupant = |member: &Member| Occupant {
            pass: member.pass,
            ip: member.ip,
            names: member.players.iter().map(|(_, player_info)| player_info.name.clone()).collect(),
            waiting: member.waiting,
            connected: member.channel.is_some(),
            is_bot: member.is_bot(),
        };
        std::mem::take(&mut self.summary_changed).then(|| RoomSummary {
            occupants: self.members.iter().map(occupant).collect(),
            voted_out: self.voted_out.iter().copied().collect(),
            wave: self.ready_check.is_none().then(|| self.recorder.wave()),
        })
    }
}
