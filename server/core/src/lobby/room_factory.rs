//! Opens rooms: numbers them, and chooses their game and settings.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{CloseReason, RoomName, RoomRequest};
use gobsmack_sim::Setup;
use tracing::info;

use super::room_handle::RoomHandle;
use crate::room::{Saving, client_id};
use crate::{Config, RoomConfig, Services};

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
        self.opened += 1;
        let number = self.opened;
        let name = match request {
            RoomRequest::Room(name) => name.clone(),
            _ => RoomName::Public(config.name_offset.wrapping_add(number)),
        };
        let ready_check = match &config.hosted_game {
            Some(game) => game.ready_check,
            None => !matches!(request, RoomRequest::Quick(_)),
        };
        let idle_minutes = u32::from(config.limits.idle_minutes);
        info!(room = number, mode = setup.mode.key(), private = name.is_private(), "opened a room");
        let room_config = RoomConfig {
            name,
            ready_check,
            catalog: config.catalog.clone(),
            host: config.hosted_game.as_ref().map(|game| client_id(game.host)),
            saving: config.saves.is_some().then(|| Saving::new(setup.saved.as_deref())),
            idle_limit: (idle_minutes > 0).then_some(seconds(60) * idle_minutes),
            ..RoomConfig::of(&setup)
        };
        Ok(RoomHandle::spawn(number, room_config, self.services.clone()))
    }

    fn setup(&self, config: &Config, request: &RoomRequest) -> Result<Setup, CloseReason> {
        let mut setup = config.setup.clone();
        setup.seed = setup.seed.wrapping_add(self.opened.into());
        if config.hosted_game.is_some() {
            return Ok(setup);
        }
        match request {
            RoomRequest::Quick(mode) => setup.mode = mode.unwrap_or(setup.mode),
            RoomRequest::Room(RoomName::Public(_)) => return Err(CloseReason::NoSuchRoom),
            RoomRequest::Room(RoomName::Private(_, settings)) | RoomRequest::New(settings) => {
                return config.catalog.apply(settings, setup).ok_or(CloseReason::NoSuchMap);
            }
        }
        Ok(setup)
    }
}
