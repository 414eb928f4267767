//! A room's settings. Only what it plays can change, and only in its lobby.

use gobsmack_protocol::{ClientId, RoomName, RoomSettings, Run};
use gobsmack_sim::Setup;

use super::Saving;
use crate::MapCatalog;

/// The rooms of a server take consecutive seeds, so a room's next run must be far from those.
const SEED_STEP: u64 = 1 << 32;

#[derive(Clone, Debug)]
pub struct RoomConfig {
    pub name: RoomName,
    pub setup: Setup,
    /// Those of `setup`.
    pub room_settings: RoomSettings,
    /// The maps that its leader can choose from.
    pub catalog: MapCatalog,
    /// It waits in its lobby before its first run too.
    pub ready_check: bool,
    /// In ticks. `None` never drops anyone for being idle.
    pub idle_limit: Option<u32>,
    /// The player whose machine it runs on, who leads it and is never dropped as idle or voted out.
    pub host: Option<ClientId>,
    /// With it, each run that [can be saved](Setup::can_be_saved) is.
    pub saving: Option<Saving>,
}

impl RoomConfig {
    /// For a room with no ready check and no idle limit.
    pub fn of(setup: &Setup) -> RoomConfig {
        RoomConfig {
            name: RoomName::Public(1),
            setup: setup.clone(),
            room_settings: setup.room_settings(),
            catalog: MapCatalog::default(),
            ready_check: false,
            idle_limit: None,
            host: None,
            saving: None,
        }
    }

    /// Sets up the run that follows `last`. Returns false, and changes nothing, if there is no such map.
    pub(super) fn set_next_run(&mut self, settings: &RoomSettings, last: Run) -> bool {
        let fresh = Setup {
            seed: self.setup.seed.wrapping_add(SEED_STEP),
            level: self.setup.level.clone().filter(|_| settings.map.is_some()),
            first_run: Run(last.0.wrapping_add(1)),
            saved: None,
            ..self.setup.clone()
        };
        let Some(setup) = self.catalog.apply(settings, fresh) else { return false };
        self.room_settings = setup.room_settings();
        self.setup = setup;
        true
    }

    /// A run that is being continued stays what it was.
    pub(super) fn can_be_changed(&self) -> bool {
        self.setup.saved.is_none()
    }
}
