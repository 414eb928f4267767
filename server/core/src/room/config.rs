//! A room's settings. What it plays can change in its lobby, and its policy at any time.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::{ChatText, ClientId, RoomName, RoomSettings, Run};
use gobsmack_sim::Setup;

use super::RunKeys;
use crate::{Config, MapCatalog, SavedRoom};

/// The rooms of a server take consecutive seeds, so a room's next run must be far from those.
const SEED_STEP: u64 = 1 << 32;

#[derive(Clone, Debug)]
pub struct RoomConfig {
    pub name: RoomName,
    pub setup: Setup,
    /// Those of `setup`.
    pub room_settings: RoomSettings,
    pub policy: RoomPolicy,
    /// It waits in its lobby before its first run too.
    pub ready_check: bool,
    /// The player whose machine it runs on, who leads it and is never dropped as idle or voted out.
    pub host: Option<ClientId>,
    /// With it, runs have keys and can be saved.
    pub run_keys: Option<RunKeys>,
    /// What it was before the server restarted.
    pub reopens: Option<Box<SavedRoom>>,
}

/// The host's options that hold in every room.
#[derive(Clone, Debug, Default)]
pub struct RoomPolicy {
    /// The maps that its leader can choose from.
    pub catalog: MapCatalog,
    /// In ticks. `None` never drops anyone for being idle.
    pub idle_limit: Option<u32>,
    pub motd: ChatText,
    pub logs_chat: bool,
}

impl RoomPolicy {
    pub fn of(config: &Config) -> RoomPolicy {
        let idle_minutes = u32::from(config.limits.idle_minutes);
        RoomPolicy {
            catalog: config.catalog.clone(),
            idle_limit: (idle_minutes > 0).then_some(seconds(60) * idle_minutes),
            motd: config.motd.clone(),
            logs_chat: config.logs_chat,
        }
    }
}

impl RoomConfig {
    /// For a room with no ready check and no idle limit.
    pub fn of(setup: &Setup) -> RoomConfig {
        RoomConfig {
            name: RoomName::Public(1),
            setup: setup.clone(),
            room_settings: setup.room_settings(),
            policy: RoomPolicy::default(),
            ready_check: false,
            host: None,
            run_keys: None,
            reopens: None,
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
        let Some(setup) = self.policy.catalog.apply(settings, fresh) else { return false };
        self.room_settings = setup.room_settings();
        self.setup = setup;
        true
    }

    /// A run that is being continued stays what it was.
    pub(super) fn can_be_changed(&self) -> bool {
        self.setup.saved.is_none()
    }
}
