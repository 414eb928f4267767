//! Opens rooms: numbers them, and chooses their game and settings.

use gobsmack_protocol::{CloseReason, RoomName, RoomRequest, RoomSettings};
use gobsmack_sim::Setup;
use tracing::info;

use super::room_handle::RoomHandle;
use crate::room::{RunKeys, client_id};
use crate::{Config, RoomConfig, RoomPolicy, SavedRoom, Services};

pub struct RoomFactory {
    services: Services,
    /// How many rooms there have been.
    opened: u32,
}

impl RoomFactory {
    pub fn new(services: Services) -> RoomFactory {
        RoomFactory { services, opened: 0 }
    }

    pub fn open(
        &mut self,
        config: &Config,
        request: &RoomRequest,
        open_rooms: usize,
    ) -> Result<RoomHandle, CloseReason> {
        let setup = self.setup(config, request)?;
        if open_rooms >= config.limits.max_rooms.into() {
            return Err(CloseReason::TooManyRooms);
        }
        let name = match request {
            RoomRequest::Room(name) => name.clone(),
            _ => RoomName::Public(config.name_offset.wrapping_add(self.opened + 1)),
        };
        let ready_check = match &config.hosted_game {
            Some(game) => game.ready_check,
            None => !matches!(request, RoomRequest::Quick(_)),
        };
        let room_config = RoomConfig { name, ready_check, ..self.room_config(config, &setup) };
        Ok(self.spawn(room_config, "opened a room"))
    }

    /// Opens a room that was open when the server last ran. If its map has gone, it plays on in another.
    pub fn reopen(&mut self, config: &Config, name: RoomName, saved: SavedRoom) -> RoomHandle {
        let on = |map| {
            let settings = RoomSettings { map, ..saved.settings.clone() };
            config.catalog.apply(&settings, self.next_setup(config))
        };
        let setup = on(saved.settings.map.clone()).or_else(|| on(None)).expect("any map will do");
        let setup =
            Setup { first_run: saved.run_number, saved: saved.run.clone().map(Box::new), ..setup };
        let room_config = RoomConfig {
            name,
            ready_check: true,
            reopens: Some(Box::new(saved)),
            ..self.room_config(config, &setup)
        };
        self.spawn(room_config, "reopened a room")
    }

    fn room_config(&self, config: &Config, setup: &Setup) -> RoomConfig {
        let is_saved = self.services.saves.is_some() || self.services.keeps_rooms;
        RoomConfig {
            policy: RoomPolicy::of(config),
            host: config.hosted_game.as_ref().map(|game| client_id(game.host)),
            run_keys: is_saved.then(|| RunKeys::new(setup)),
            ..RoomConfig::of(setup)
        }
    }

    fn spawn(&mut self, config: RoomConfig, event: &str) -> RoomHandle {
        self.opened += 1;
        let mode = config.setup.mode.key();
        info!(room = self.opened, mode, private = config.name.is_private(), "{event}");
        RoomHandle::spawn(self.opened, config, self.services.clone())
    }

    fn next_setup(&self, config: &Config) -> Setup {
        Setup { seed: config.setup.seed.wrapping_add(self.opened.into()), ..config.setup.clone() }
    }

    fn setup(&self, config: &Config, request: &RoomRequest) -> Result<Setup, CloseReason> {
        let mut setup = self.next_setup(config);
        if config.hosted_game.is_some() {
            return Ok(setup);
        }
        match request {
            RoomRequest::Quick(mode) => setup.mode = mode.unwrap_or(setup.mode),
            RoomRequest::Room(RoomName::Public(_) | RoomName::Code(_)) => {
                return Err(CloseReason::NoSuchRoom);
            }
            RoomRequest::Room(RoomName::Private(_, settings)) | RoomRequest::New(settings) => {
                return config.catalog.apply(settings, setup).ok_or(CloseReason::NoSuchMap);
            }
        }
        Ok(setup)
    }
}
