//! A client's place in a room, which can outlive its connection.

use std::net::IpAddr;

use gobsmack_gameplay::Seat;
use gobsmack_protocol::{ClientId, Name, Pass, PlayerInfo, Token};
use gobsmack_sim::{Identity, Rules};

use super::ConnectionId;
use super::client_channel::ClientChannel;
use crate::Target;
use crate::bucket::Bucket;

pub struct Member {
    pub pass: Pass,
    /// Of its own token, so each window has another.
    pub client_id: ClientId,
    pub ip: IpAddr,
    pub players: Vec<(Seat, PlayerInfo)>,
    /// How many more of its players want a seat.
    pub waiting: usize,
    /// The room's age at which the seat that it was told of is no longer kept for it.
    pub called_until: Option<u32>,
    pub channel: Option<ClientChannel>,
    /// With no line, the room's age at which the place is given up.
    pub held_until: u32,
    /// The room's age when it came.
    pub since: u32,
    pub ready: bool,
    /// Whom it wants out, and the room's age at which that lapses.
    pub vote: Option<(ClientId, u32)>,
    /// Ticks since it did anything.
    pub idle: u32,
    pub chat_limit: Bucket,
}

impl Member {
    pub fn new(pass: Pass, ip: IpAddr, since: u32) -> Member {
        let client_id = client_id(pass.token);
        let chat_limit = Bucket::default();
        Member {
            pass,
            client_id,
            ip,
            players: Vec::new(),
            waiting: 0,
            called_until: None,
            channel: None,
            since,
            held_until: 0,
            ready: false,
            vote: None,
            idle: 0,
            chat_limit,
        }
    }

    pub fn is_on(&self, id: ConnectionId) -> bool {
        self.channel.as_ref().is_some_and(|channel| channel.id == id)
    }

    /// Spectators and bots have no say in the room's affairs.
    pub fn has_person(&self) -> bool {
        self.players.iter().any(|(_, player_info)| !player_info.bot)
    }

    /// It has seats, and no person in them.
    pub fn is_bot(&self) -> bool {
        !self.players.is_empty() && !self.has_person()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.players.iter().map(|(seat, _)| *seat)
    }

    pub fn player_info(&mut self, seat: Seat) -> Option<&mut PlayerInfo> {
        self.players.iter_mut().find(|(own, _)| *own == seat).map(|(_, player_info)| player_info)
    }

    /// Whether a player is a bot is settled when it comes.
    pub fn set_player_info(&mut self, seat: Seat, wanted: &PlayerInfo) {
        if let Some(player_info) = self.player_info(seat) {
            *player_info =
                PlayerInfo { bot: player_info.bot, place: player_info.place, ..wanted.clone() };
            // As another's key or address, it could turn the host's ban on them.
            if player_info.name.as_str().parse::<Target>().is_ok() {
                player_info.name = Name::new(&format!("~{}", player_info.name));
            }
        }
    }

    pub fn identity(&self, player_info: &PlayerInfo) -> Identity {
        Identity(self.pass.token, player_info.place.into())
    }

    /// Gives each of its players a hero.
    pub fn spawn_heroes(&self, rules: &mut dyn Rules) {
        for (seat, player_info) in &self.players {
            rules.join(*seat, self.identity(player_info), player_info);
        }
    }
}

pub fn client_id(token: Token) -> ClientId {
    let digest = ring::digest::digest(&ring::digest::SHA256, &token.0);
    ClientId(std::array::from_fn(|index| digest.as_ref()[index]))
}
