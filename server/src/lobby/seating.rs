//! Finds each arrival a room, opening one when need be.

use std::net::IpAddr;
use std::time::Duration;

use gobsmack_gameplay::{SEATS, seconds};
use gobsmack_protocol::{Charter, Farewell, Hello, RoomName, Wish};
use gobsmack_sim::Setup;
use tracing::info;

use super::{Admission, Door, Usher, ask};
use crate::bucket::Rate;
use crate::room::badge;
use crate::room_task::{self, Peer, ToRoom};
use crate::{Limits, Room, Terms};

/// Each join is logged, so an address may fill its places four times at once, then once a minute.
pub fn join_rate(limits: Limits) -> Rate {
    let places = u32::from(limits.max_per_address);
    Rate { burst: 4 * places, every: Duration::from_secs(60) / places }
}

impl Usher {
    pub(super) async fn seat(
        &mut self,
        peer: Peer,
        mut hello: Box<Hello>,
    ) -> Result<Admission, Farewell> {
        let returning = self.is_returning(hello.pass);
        // A ban may have come during the password exchange.
        self.guard.check_bans(peer.caller.ip, hello.pass)?;
        if let Some(party) = &self.config.party {
            hello.wish = party.grant(&hello.wish, peer.caller.ip, returning)?;
        }
        loop {
            let chosen = self.choose(peer.caller.ip, &hello)?;
            if !self.joins.take(peer.caller.ip.into(), self.started.elapsed()) {
                return Err(Farewell::Busy);
            }
            let index = chosen.map_or_else(|| self.open_room(&hello.wish), Ok)?;
            let Door { number, room, .. } = &self.doors[index];
            match ask(room, |reply| ToRoom::Join(peer.clone(), hello.clone(), reply)).await {
                Some(welcome) => {
                    let admission =
                        Admission { welcome: welcome?, room: room.clone(), number: *number };
                    self.leave_other_rooms(&hello, *number).await;
                    self.displace_bots(peer.caller.ip).await;
                    return Ok(admission);
                }
                // Its last member left as this one knocked.
                None if chosen.is_some() => drop(self.doors.remove(index)),
                None => return Err(Farewell::RoomFailed),
            }
        }
    }

    /// The room for an arrival, or none if a new one is needed.
    fn choose(&self, ip: IpAddr, hello: &Hello) -> Result<Option<usize>, Farewell> {
        let mut suitable =
            self.doors.iter().enumerate().filter(|(_, door)| door.suits(&hello.wish));
        let held = suitable.clone().find(|(_, door)| door.holds(hello.pass.token));
        if self.draining && held.is_none() {
            return Err(Farewell::Draining);
        }
        self.check_space(ip, hello)?;
        let found = held.or_else(|| match hello.wish {
            // A free seat comes before a bot's.
            Wish::Quick(_) => suitable
                .filter(|(_, door)| door.is_open_to(hello))
                .max_by_key(|(_, door)| (door.seated() < SEATS, door.playing())),
            Wish::Room(_) | Wish::New(_) => suitable.next(),
        });
        Ok(found.map(|(index, _)| index))
    }

    /// A client has one place on a server.
    async fn leave_other_rooms(&self, hello: &Hello, number: u32) {
        let token = hello.pass.token;
        for door in self.doors.iter().filter(|door| door.number != number && door.holds(token)) {
            door.expel(token, Farewell::Replaced).await;
        }
    }

    fn open_room(&mut self, wish: &Wish) -> Result<usize, Farewell> {
        let (setup, number, limits) = (self.setup_for(wish)?, self.opened + 1, self.config.limits);
        if self.doors.len() >= limits.max_rooms.into() {
            return Err(Farewell::TooManyRooms);
        }
        let party = self.config.party.as_ref();
        let public = RoomName::Public(self.config.name_offset.wrapping_add(number));
        let terms = Terms {
            name: if let Wish::Room(name) = wish { name.clone() } else { public },
            ready_check: party.map_or(!matches!(wish, Wish::Quick(_)), |party| party.ready_check),
            host: party.map(|party| badge(party.host)),
            idle_limit: (limits.idle_minutes > 0)
                .then(|| seconds(60) * u32::from(limits.idle_minutes)),
            ..Terms::of(&setup)
        };
        let (name, charter) = (terms.name.clone(), terms.charter.clone());
        info!(
            room = number,
            mode = charter.mode.key(),
            private = name.is_private(),
            "opened a room"
        );
        let (room, census) =
            room_task::spawn(Room::new(terms, setup.rules()), self.services.clone());
        self.opened = number;
        self.doors.push(Door { number, name, charter, room, census });
        Ok(self.doors.len() - 1)
    }

    fn setup_for(&self, wish: &Wish) -> Result<Setup, Farewell> {
        let seed = self.config.setup.seed.wrapping_add(self.opened.into());
        let usual = Setup { seed, ..self.config.setup.clone() };
        match wish {
            _ if self.config.party.is_some() => Ok(usual),
            Wish::Quick(mode) => Ok(Setup { mode: mode.unwrap_or(usual.mode), ..usual }),
            Wish::Room(RoomName::Public(_)) => Err(Farewell::NoSuchRoom),
            Wish::Room(RoomName::Private(_, charter)) | Wish::New(charter) => {
                let Charter { mode, difficulty, ref map } = *charter;
                let find = |name| {
                    let level = self.config.atlas.find(name).filter(|level| level.mode() == mode);
                    level.ok_or(Farewell::NoSuchMap)
                };
                let level = map.as_ref().map(find).transpose()?.or(usual.level.clone());
                Ok(Setup { mode, difficulty, level, ..usual })
            }
        }
    }
}
