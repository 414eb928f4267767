//! A client's place in a room, which can outlive its connection.

use std::net::IpAddr;

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{Badge, Entrant, Name, Pass, Token};
use gobsmack_sim::{Identity, Rules};

use super::ConnectionId;
use super::line::Line;
use crate::Target;
use crate::bucket::Bucket;

pub struct Member {
    pub pass: Pass,
    /// Of its own token, so each window has another.
    pub badge: Badge,
    pub ip: IpAddr,
    pub players: Vec<(Seat, Entrant)>,
    /// How many more of its players want a seat.
    pub waiting: usize,
    /// The room's age at which the seat that it was told of is no longer kept for it.
    pub called_until: Option<u32>,
    pub line: Option<Line>,
    /// With no line, the room's age at which the place is given up.
    pub held_until: u32,
    /// The room's age when it came.
    pub since: u32,
    pub ready: bool,
    /// Whom it wants out, and the room's age at which that lapses.
    pub vote: Option<(Badge, u32)>,
    /// Ticks since it did anything.
    pub idle: u32,
    pub talk: Bucket,
}

impl Member {
    pub fn new(pass: Pass, ip: IpAddr, since: u32) -> Member {
        let (badge, talk) = (badge(pass.token), Bucket::default());
        Member {
            pass,
            badge,
            ip,
            players: Vec::new(),
            waiting: 0,
            called_until: None,
            line: None,
            since,
            held_until: 0,
            ready: false,
            vote: None,
            idle: 0,
            talk,
        }
    }

    pub fn is_on(&self, id: ConnectionId) -> bool {
        self.line.as_ref().is_some_and(|line| line.id == id)
    }

    /// Watchers and bots have no say in the room's affairs.
    pub fn has_person(&self) -> bool {
        self.players.iter().any(|(_, entrant)| !entrant.bot)
    }

    /// It has seats, and no person in them.
    pub fn is_bot(&self) -> bool {
        !self.players.is_empty() && !self.has_person()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.players.iter().map(|(seat, _)| *seat)
    }

    pub fn entrant(&mut self, seat: Seat) -> Option<&mut Entrant> {
        self.players.iter_mut().find(|(own, _)| *own == seat).map(|(_, entrant)| entrant)
    }

    /// Whether a player is a bot is settled when it comes.
    pub fn dress(&mut self, seat: Seat, wanted: &Entrant) {
        if let Some(entrant) = self.entrant(seat) {
            *entrant = Entrant { bot: entrant.bot, place: entrant.place, ..wanted.clone() };
            // As another's key or address, it could turn the host's ban on them.
            if entrant.name.as_str().parse::<Target>().is_ok() {
                entrant.name = Name::new(&format!("~{}", entrant.name));
            }
        }
    }

    pub fn identity(&self, entrant: &Entrant) -> Identity {
        Identity(self.pass.token, entrant.place.into())
    }

    /// Gives each of its players a hero.
    pub fn enlist(&self, rules: &mut dyn Rules) {
        for (seat, entrant) in &self.players {
            rules.join(*seat, self.identity(entrant), entrant);
        }
    }
}

pub fn badge(token: Token) -> Badge {
    let digest = ring::digest::digest(&ring::digest::SHA256, &token.0);
    Badge(std::array::from_fn(|index| digest.as_ref()[index]))
}
