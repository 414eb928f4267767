//! A room's fixed settings.

use gobsmack_protocol::{ClientId, RoomName, RoomSettings, Speed};
use gobsmack_sim::Setup;

use super::Saving;

#[derive(Clone, Debug)]
pub struct RoomConfig {
    pub name: RoomName,
    pub room_settings: RoomSettings,
    /// Its runs go on a leaderboard.
    pub ranked: bool,
    pub speed: Speed,
    pub ready_check: bool,
    /// In ticks. `None` never drops anyone for being idle.
    pub idle_limit: Option<u32>,
    /// The player whose machine it runs on, who is never dropped as idle or voted out.
    pub host: Option<ClientId>,
    pub saving: Option<Saving>,
}

impl RoomConfig {
    /// For a room with no ready check and no idle limit.
    pub fn of(setup: &Setup) -> RoomConfig {
        RoomConfig {
            name: RoomName::Public(1),
            room_settings: setup.room_settings(),
            ranked: setup.is_ranked(),
            speed: setup.speed,
            ready_check: false,
            idle_limit: None,
            host: None,
            saving: None,
        }
    }
}
