//! What the lobby knows of a room.

use std::net::IpAddr;

use gobsmack_protocol::{Badge, Name, Token};

use super::{Member, Room};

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
    pub token: Token,
    pub badge: Badge,
    pub ip: IpAddr,
    /// One for each seat.
    pub names: Vec<Name>,
    /// How many more seats it is owed as they come free.
    pub waiting: usize,
    pub connected: bool,
}

impl Room {
    /// Gives a census when it differs from the last.
    pub fn take_census(&mut self) -> Option<Census> {
        let occupant =
            |Member { token, badge, ip, players, waiting, line, .. }: &Member| Occupant {
                token: *token,
                badge: *badge,
                ip: *ip,
                names: players.iter().map(|(_, entrant)| entrant.name.clone()).collect(),
                waiting: *waiting,
                connected: line.is_some(),
            };
        std::mem::take(&mut self.census_changed).then(|| Census {
            occupants: self.members.iter().map(occupant).collect(),
            voted_out: self.voted_out.iter().copied().collect(),
            wave: self.ready_check.is_none().then(|| self.chronicle.wave()),
        })
    }
}
