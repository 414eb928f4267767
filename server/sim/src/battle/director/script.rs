//! The waves of one stage of an expedition.

use gobsmack_protocol::battle::{ObjectiveKind, Omen, Stall, Theme};

use crate::battle::bestiary::Bestiary;
use crate::battle::modifiers::Modifiers;

#[derive(Clone, Default)]
pub struct Script {
    pub campaign_seed: u64,
    pub first: u16,
    /// With none, the waves go on as in the endless mode.
    pub last: Option<u16>,
    pub objective: Option<ObjectiveKind>,
    pub omen: Option<Omen>,
    /// Those that last for all of its waves, such as the Threat's.
    pub modifiers: Modifiers,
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

    /// What a wave has in place of its `usual` theme. The map has named any boss or omen.
    pub fn theme(&self, wave: u16, usual: Theme, bestiary: &Bestiary) -> Theme {
        let Some(last) = self.last else { return usual };
        match (usual, &self.boss) {
            _ if wave > last => Theme::Plain,
            (Theme::Boss(_), Some(boss)) => Theme::Boss(bestiary.named(boss).0),
            (Theme::Omen(_), _) => Theme::Plain,
            _ => usual,
        }
    }

    /// The map names the first wave's. A gate is held for the whole stage, and any other gives way to the next.
    pub fn objective(&self, wave: u16) -> Option<ObjectiveKind> {
        Some(match self.objective? {
            kind if wave == self.first => kind,
            ObjectiveKind::Gate => ObjectiveKind::Gate,
            ObjectiveKind::Keg => ObjectiveKind::Nests,
            ObjectiveKind::Nests => ObjectiveKind::Beacons,
            ObjectiveKind::Beacons => ObjectiveKind::Keg,
        })
    }

    /// The omen of a wave that has this theme.
    pub fn omen(&self, theme: Theme) -> Option<Omen> {
        if let Theme::Omen(omen) = theme { Some(omen) } else { self.omen }
    }
}
