//! Spaces out a leader's changes of the game. Every client must load and answer each one, so a flood
//! of them would push the others past their limit of messages.

use gobsmack_gameplay::seconds;
use gobsmack_protocol::RoomSettings;

const INTERVAL: u32 = seconds(1);

#[derive(Default)]
pub struct SettingsRequests {
    /// Only the latest counts.
    wanted: Option<RoomSettings>,
    /// The room's age at which the next change may be made.
    allowed_at: u32,
}

impl SettingsRequests {
    pub fn ask(&mut self, settings: RoomSettings) {
        self.wanted = Some(settings);
    }

    /// The change to make now, if there is one.
    pub fn take_due(&mut self, current: &RoomSettings, age: u32) -> Option<RoomSettings> {
        let wanted = self.wanted.take_if(|_| age >= self.allowed_at)?;
        if wanted == *current {
            return None;
        }
        self.allowed_at = age + INTERVAL;
        Some(wanted)
    }
}
