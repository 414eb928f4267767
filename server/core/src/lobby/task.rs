//! The lobby's task, which handles one request at a time with the parts beside it.

use std::net::IpAddr;

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{
    ChatMessage, CloseReason, Directory, Hello, Listing, Name, RoomCode, RoomName, RoomRequest,
    ServerName, ServerStatus, Token,
};
use tokio::sync::mpsc;

use super::access_control::AccessControl;
use super::room_factory::RoomFactory;
use super::room_handle::RoomHandle;
use super::room_list::RoomList;
use super::{Admission, ToLobby, capacity};
use crate::connection_limiter::ConnectionLimiter;
use crate::db_writer::DbWriter;
use crate::room_task::{ConnectionHandle, ToRoom};
use crate::{Config, RoomPolicy, Services};

pub struct LobbyTask {
    config: Config,
    access: AccessControl,
    factory: RoomFactory,
    rooms: RoomList,
    draining: bool,
    db_writer: DbWriter,
    limiter: ConnectionLimiter,
}

impl LobbyTask {
    pub fn new(mut config: Config, services: &Services, limiter: ConnectionLimiter) -> LobbyTask {
        let mut factory = RoomFactory::new(services.clone());
        let mut rooms = RoomList::default();
        for (name, saved) in config.saved_rooms.take().unwrap_or_default() {
            rooms.add(factory.reopen(&config, name, saved));
        }
        LobbyTask {
            access: AccessControl::new(&config, services.bans.clone()),
            factory,
            rooms,
            limiter,
            draining: false,
            db_writer: services.db_writer.clone(),
            config,
        }
    }

    pub async fn run(mut self, mut inbox: mpsc::Receiver<ToLobby>) {
        while let Some(request) = inbox.recv().await {
            self.rooms.remove_closed();
            match request {
                ToLobby::Status(reply) => _ = reply.send(self.status()),
                ToLobby::PasswordFor(ip, credentials, reply) => {
                    let returning = self.rooms.has_member(credentials.token);
                    _ = reply.send(self.access.password_for(ip, credentials, returning));
                }
                ToLobby::CountGuess(ip, correct, reply) => {
                    _ = reply.send(self.access.count_guess(ip, correct));
                }
                ToLobby::CheckInvited(ip, credentials, reply) => {
                    _ = reply.send(match &self.config.hosted_game {
                        Some(game) => {
                            game.check_invited(ip, self.rooms.has_member(credentials.token))
                        }
                        None => Ok(()),
                    });
                }
                ToLobby::Directory(asker, reply) => _ = reply.send(self.directory(asker)),
                ToLobby::Join(handle, hello, reply) => {
                    _ = reply.send(self.join(handle, hello).await)
                }
                ToLobby::Rooms(reply) => {
                    _ = reply.send(self.rooms.iter().map(RoomHandle::info).collect())
                }
                ToLobby::Reload(config, reply) => {
                    self.reload(*config).await;
                    _ = reply.send(());
                }
                ToLobby::Expel(token, why, reply) => {
                    self.rooms.expel(token, why, None).await;
                    _ = reply.send(());
                }
                ToLobby::Announce(text, reply) => {
                    let message = ChatMessage::Announcement(text);
                    self.rooms.broadcast(|| ToRoom::Announce(message.clone())).await;
                    _ = reply.send(());
                }
                ToLobby::Drain(limit, reply) => {
                    self.draining = limit.is_some();
                    let ticks = limit.map(|limit| limit.saturating_mul(seconds(1)));
                    self.rooms.broadcast(|| ToRoom::Drain(ticks)).await;
                    _ = reply.send(());
                }
                ToLobby::Close(reply) => {
                    _ = reply.send(self.rooms.close(self.config.shutdown_reason()).await);
                    return;
                }
            }
        }
    }

    /// Puts a client in a room, opening one if necessary.
    async fn join(
        &mut self,
        handle: ConnectionHandle,
        mut hello: Box<Hello>,
    ) -> Result<Admission, CloseReason> {
        let ip = handle.peer.ip;
        let token = hello.credentials.token;
        // A ban may have been added during the password exchange.
        self.access.check_bans(ip, hello.credentials)?;
        if let RoomRequest::Room(RoomName::Code(code)) = hello.room_request {
            hello.room_request = RoomRequest::Room(self.resolve_code(code, ip)?);
        }
        if let Some(game) = &self.config.hosted_game {
            hello.room_request =
                game.grant(&hello.room_request, ip, self.rooms.has_member(token))?;
        }
        loop {
            let rejoined = self.rooms.find_rejoin(&hello);
            if self.draining && rejoined.is_none() {
                return Err(CloseReason::Draining);
            }
            capacity::check(self.config.limits, &self.rooms, ip, &hello)?;
            self.access.count_join(ip)?;
            let existing =
                rejoined.or_else(|| self.rooms.find_match(&hello, self.config.setup.challenge));
            let is_new = existing.is_none();
            let room = match existing {
                Some(room) => room,
                None => {
                    let open_rooms = self.rooms.iter().count();
                    self.rooms.add(self.factory.open(
                        &self.config,
                        &hello.room_request,
                        open_rooms,
                    )?)
                }
            };
            let number = room.number();
            match room.join(handle.clone(), hello.clone()).await {
                Some(result) => {
                    let admission = result?;
                    // A client is in at most one room of a server.
                    self.rooms.expel(token, CloseReason::Replaced, Some(number)).await;
                    capacity::displace_bots(self.config.limits, &self.rooms, ip).await;
                    return Ok(admission);
                }
                None if is_new => return Err(CloseReason::RoomFailed),
                // Its last member left as this one arrived.
                None => self.rooms.remove(number),
            }
        }
    }

    /// Each code that is tried counts as a guess.
    fn resolve_code(&mut self, code: RoomCode, ip: IpAddr) -> Result<RoomName, CloseReason> {
        let name = self.rooms.iter().map(RoomHandle::name).find(|name| name.code() == Some(code));
        self.access.count_guess(ip, name.is_some())?;
        name.cloned().ok_or(CloseReason::NoSuchCode)
    }

    async fn reload(&mut self, config: Config) {
        self.config.reload(config);
        self.access.reload(&self.config);
        self.limiter.set_limits(self.config.limits);
        let policy = RoomPolicy::of(&self.config);
        self.rooms.broadcast(|| ToRoom::SetPolicy(policy.clone())).await;
    }

    fn name(&self) -> ServerName {
        match self.config.hosted_game {
            Some(_) => ServerName::HostedBy(self.config.name.clone()),
            None => ServerName::Given(self.config.name.clone()),
        }
    }

    fn status(&self) -> ServerStatus {
        let total =
            |count: fn(&RoomHandle) -> usize| self.rooms.iter().map(count).sum::<usize>() as u32;
        ServerStatus {
            name: self.name(),
            version: Name::new(env!("CARGO_PKG_VERSION")),
            players: total(RoomHandle::connected_players),
            held: total(RoomHandle::held_seats),
            spectators: total(RoomHandle::spectators),
            max_players: self.config.limits.max_players.into(),
            rooms: self.rooms.iter().count() as u32,
            password: self.config.password.is_some(),
            draining: self.draining,
            unsaved_runs: self.db_writer.unsaved_runs() as u32,
        }
    }

    fn directory(&self, asker: Token) -> Directory {
        // A client that may list a hosted game's room may also join it.
        let is_listed =
            |room: &&RoomHandle| !room.is_private() || self.config.hosted_game.is_some();
        Directory {
            name: self.name(),
            rooms: self.rooms.iter().filter(is_listed).map(RoomHandle::listing).collect(),
            own: self
                .rooms
                .iter()
                .find(|room| room.keeps_place_for(asker))
                .map(|room| Listing { name: room.name().clone(), ..room.listing() }),
            maps: self.config.catalog.names().collect(),
        }
    }
}
