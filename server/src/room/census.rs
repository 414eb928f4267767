//! What the lobby knows of a room.

use std::net::IpAddr;

use gobsmack_protocol::{Badge, Hello, Name, Pass};

use super::{Member, Room, badge};

#[derive(Default)]
pub struct Census {
    /// The longest there first.
    pub occupants: Vec<Occupant>,
    pub voted_out: Vec<Badge>,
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
    pub fn key(&self) -> Badge {
        badge(self.pass.installation)
    }

    pub fn places(&self) -> usize {
        self.names.len().max(1)
    }

    pub fn gives_way_to(&self, hello: &Hello) -> bool {
        self.is_bot && hello.has_person()
    }
}

impl Room {
    /// Gives a census when it differs from the last.
    pub fn take_census(&mut self) -> Option<Census> {
        let occupant = |member: &Member| Occupant {
            pass: member.pass,
            ip: member.ip,
            names: member.players.iter().map(|(_, entrant)| entrant.name.clone()).collect(),
            waiting: member.waiting,
            connected: member.line.is_some(),
            is_bot: member.is_bot(),
        };
        std::mem::take(&mut self.census_changed).then(|| Census {
            occupants: self.members.iter().map(occupant).collect(),
            voted_out: self.voted_out.iter().copied().collect(),
            wave: self.ready_check.is_none().then(|| self.chronicle.wave()),
        })
    }
}
