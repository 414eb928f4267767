//! Finds each arrival a room, opening one when need be.

use std::net::IpAddr;
use std::time::Duration;

use gobsmack_gameplay::{SEATS, seconds};
use gobsmack_protocol::{CloseReason, Hello, RoomName, RoomRequest, RoomSettings};
use gobsmack_sim::Setup;
use tracing::info;

use super::{Admission, LobbyTask, RoomHandle, ask};
use crate::bucket::Rate;
use crate::room::client_id;
use crate::room_task::{self, Peer, ToRoom};
use crate::{Limits, Room, RoomConfig};

/// Each join is logged, so an address may fill its places four times at once, then once a minute.
pub fn join_rate(limits: Limits) -> Rate {
    let places = u32::from(limits.max_per_address);
    Rate { burst: 4 * places, every: Duration::from_secs(60) / places }
}

impl LobbyTask {
    pub(super) async fn seat(
        &mut self,
        peer: Peer,
        mut hello: Box<Hello>,
    ) -> Result<Admission, CloseReason> {
        let returning = self.is_returning(hello.pass);
        // A ban may have come during the password exchange.
        self.guard.check_bans(peer.caller.ip, hello.pass)?;
        if let Some(hosted_game) = &self.config.hosted_game {
            hello.room_request =
                hosted_game.grant(&hello.room_request, peer.caller.ip, returning)?;
        }
        loop {
            let chosen = self.choose(peer.caller.ip, &hello)?;
            if !self.joins.take(peer.caller.ip.into(), self.started.elapsed()) {
                return Err(CloseReason::Busy);
            }
            let index = chosen.map_or_else(|| self.open_room(&hello.room_request), Ok)?;
            let RoomHandle { number, inbox: room, .. } = &self.rooms[index];
            match ask(room, |reply| ToRoom::Join(peer.clone(), hello.clone(), reply)).await {
                Some(welcome) => {
                    let admission =
                        Admission { welcome: welcome?, room: room.clone(), number: *number };
                    self.leave_other_rooms(&hello, *number).await;
                    self.displace_bots(peer.caller.ip).await;
                    return Ok(admission);
                }
                // Its last member left as this one arrived.
                None if chosen.is_some() => drop(self.rooms.remove(index)),
                None => return Err(CloseReason::RoomFailed),
            }
        }
    }

    /// The room for an arrival, or none if a new one is needed.
    fn choose(&self, ip: IpAddr, hello: &Hello) -> Result<Option<usize>, CloseReason> {
        let mut suitable =
            self.rooms.iter().enumerate().filter(|(_, room)| room.suits(&hello.room_request));
        let held = suitable.clone().find(|(_, room)| room.holds(hello.pass.token));
        if self.draining && held.is_none() {
            return Err(CloseReason::Draining);
        }
        self.check_space(ip, hello)?;
        let found = held.or_else(|| match hello.room_request {
            // A free seat comes before a bot's.
            RoomRequest::Quick(_) => suitable
                .filter(|(_, room)| room.is_open_to(hello))
                .max_by_key(|(_, room)| (room.seated() < SEATS, room.playing())),
            RoomRequest::Room(_) | RoomRequest::New(_) => suitable.next(),
        });
        Ok(found.map(|(index, _)| index))
    }

    /// A client has one place on a server.
    async fn leave_other_rooms(&self, hello: &Hello, number: u32) {
        let token = hello.pass.token;
        for room in self.rooms.iter().filter(|room| room.number != number && room.holds(token)) {
            room.expel(token, CloseReason::Replaced).await;
        }
    }

    fn open_room(&mut self, room_request: &RoomRequest) -> Result<usize, CloseReason> {
        let setup = self.setup_for(room_request)?;
        let number = self.opened + 1;
        let limits = self.config.limits;
        if self.rooms.len() >= limits.max_rooms.into() {
            return Err(CloseReason::TooManyRooms);
        }
        let hosted_game = self.config.hosted_game.as_ref();
        let public = RoomName::Public(self.config.name_offset.wrapping_add(number));
        let config = RoomConfig {
            name: if let RoomRequest::Room(name) = room_request { name.clone() } else { public },
            ready_check: hosted_game
                .map_or(!matches!(room_request, RoomRequest::Quick(_)), |hosted_game| {
                    hosted_game.ready_check
                }),
            host: hosted_game.map(|hosted_game| client_id(hosted_game.host)),
            idle_limit: (limits.idle_minutes > 0)
                .then(|| seconds(60) * u32::from(limits.idle_minutes)),
            ..RoomConfig::of(&setup)
        };
        let name = config.name.clone();
        let room_settings = config.room_settings.clone();
        info!(
            room = number,
            mode = room_settings.mode.key(),
            private = name.is_private(),
            "opened a room"
        );
        let (room, summary) =
            room_task::spawn(Room::new(config, setup.rules()), self.services.clone());
        self.opened = number;
        self.rooms.push(RoomHandle { number, name, room_settings, inbox: room, summary });
        Ok(self.rooms.len() - 1)
    }

    fn setup_for(&self, room_request: &RoomRequest) -> Result<Setup, CloseReason> {
        let seed = self.config.setup.seed.wrapping_add(self.opened.into());
        let usual = Setup { seed, ..self.config.setup.clone() };
        match room_request {
            _ if self.config.hosted_game.is_some() => Ok(usual),
            RoomRequest::Quick(mode) => Ok(Setup { mode: mode.unwrap_or(usual.mode), ..usual }),
            RoomRequest::Room(RoomName::Public(_)) => Err(CloseReason::NoSuchRoom),
            RoomRequest::Room(RoomName::Private(_, room_settings))
            | RoomRequest::New(room_settings) => {
                let RoomSettings { mode, difficulty, ref map } = *room_settings;
                let find = |name| {
                    let level = self.config.catalog.find(name).filter(|level| level.mode() == mode);
                    level.ok_or(CloseReason::NoSuchMap)
                };
                let level = map.as_ref().map(find).transpose()?.or(usual.level.clone());
                Ok(Setup { mode, difficulty, level, ..usual })
            }
        }
    }
}
