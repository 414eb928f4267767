//! The codex: each goblin, card and omen, as much of it as the player has met.

use glam::Vec2;
use gobsmack_gameplay::battle::Breed;
use gobsmack_gameplay::cards::{CardId, CardKind};
use gobsmack_locale::tr;
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::Omen;
use gobsmack_storage::{Career, Reward};
use gobsmack_ui::Node;
use gobsmack_ui::widgets::{heading, icon, row};

use crate::camera::pixels;
use crate::content::{Content, goblin_advice, goblin_name, locked_by};
use crate::menu_figure::MenuFigure;
use crate::portrait::stage;

/// The side of an icon at its own size.
const ICON_SIDE: f32 = 64.0;

#[derive(Clone)]
pub enum CodexEntry {
    Goblin(Breed),
    Card(CardId),
    Omen(Omen),
}

impl CodexEntry {
    /// Heroes have a page of their own.
    pub fn cards() -> Vec<CodexEntry> {
        let cards = CardId::all().filter(|card| !matches!(card.kind(), CardKind::Hero { .. }));
        cards.map(CodexEntry::Card).collect()
    }

    pub fn is_met(&self, career: &Career) -> bool {
        match self {
            CodexEntry::Goblin(breed) => career.codex.goblins.contains(&breed.key),
            CodexEntry::Card(card) => career.codex.cards.contains(card.key()),
            CodexEntry::Omen(omen) => career.codex.omens.contains(omen.key()),
        }
    }

    pub fn picture<'a, A>(&self, side: f32, career: &Career) -> Node<'a, A> {
        let fitted = |name| icon(name, (100.0 * side / ICON_SIDE) as u8, side);
        match self {
            _ if self.lock(career).is_some() && !self.is_met(career) => {
                fitted("icon_lock").faded(0.5)
            }
            _ if !self.is_met(career) => row([heading("?", (side / 2.0) as u8).one_line()])
                .centred()
                .fixed(side, side)
                .faded(0.4),
            CodexEntry::Goblin(breed) => goblin(breed, side),
            CodexEntry::Card(card) => fitted(card.icon()),
            CodexEntry::Omen(omen) => fitted(omen.icon()),
        }
    }

    /// Its name and what is known of it.
    pub fn words(&self, career: &Career) -> (String, String) {
        match self {
            _ if let Some(lock) = self.lock(career).filter(|_| !self.is_met(career)) => {
                (tr!("codex-locked"), lock)
            }
            _ if !self.is_met(career) => (tr!("codex-unmet"), tr!("codex-unmet.advice")),
            CodexEntry::Goblin(breed) => (
                goblin_name(Mode::Expedition, &breed.key),
                goblin_advice(Mode::Expedition, &breed.key),
            ),
            CodexEntry::Card(card) => {
                let name = tr!("codex-card", name = card.name(), kind = card.kind().key());
                let lock = self.lock(career).unwrap_or_default();
                (name, format!("{} {lock}", card.description()))
            }
            CodexEntry::Omen(omen) => (omen.name(), omen.description()),
        }
    }

    /// What unlocks a relic that is still locked.
    fn lock(&self, career: &Career) -> Option<String> {
        let CodexEntry::Card(card) = self else { return None };
        career.feats.lock(Reward::Relic(*card)).map(locked_by)
    }
}

/// It stands still, since a page of them in motion would be hundreds of poses to bake.
fn goblin<'a, A>(breed: &Breed, side: f32) -> Node<'a, A> {
    let percent = (62.0 * side / pixels(breed.size).max_element()).min(side * 1.2) as u8;
    let rig = breed.key.clone();
    stage(Vec2::splat(side), percent, move |painter, ground, _| {
        MenuFigure::goblin(&rig, "idle").draw(painter, ground, 0.0)
    })
}
