//! The waves of one stage of an expedition.

use gobsmack_protocol::battle::{ObjectiveKind, Stall, Theme, Twist};

use super::campaign::is_horde;
use crate::battle::bestiary::Bestiary;

#[derive(Clone, Default)]
pub struct Script {
    pub campaign_seed: u64,
    pub first: u16,
    /// With none, the waves go on as in the endless mode.
    pub last: Option<u16>,
    pub objective: Option<ObjectiveKind>,
    pub omen: Option<Twist>,
    /// The key of its breed.
    pub boss: Option<String>,
    /// Cards beyond the one for each wave: from earlier stages, and for clearing this one.
    pub cards_won: u16,
    pub cards_to_win: u16,
    /// Likewise, beyond the one for each boss.
    pub relics_won: u16,
    pub relics_to_win: u16,
    /// It comes before the first wave.
    pub event: Option<Stall>,
}

impl Script {
    pub fn is_past(&self, wave: u16) -> bool {
        self.last.is_some_and(|last| wave > last)
    }

    /// What a wave has in place of its `usual` theme. The map has named any boss or twist.
    pub fn theme(&self, wave: u16, usual: Theme, bestiary: &Bestiary) -> Theme {
        let Some(last) = self.last else { return usual };
        let omen_wave = if is_horde(last) { self.first } else { last };
        match (usual, &self.boss, self.omen) {
            _ if wave > last => Theme::Plain,
            (Theme::Boss(_), Some(boss), _) => Theme::Boss(bestiary.named(boss).0),
            (_, _, Some(twist)) if wave == omen_wave => Theme::Twist(twist),
            (Theme::Twist(_), ..) => Theme::Plain,
            _ => usual,
        }
    }
}
