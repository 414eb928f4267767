//! What a player has met.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Reward, RunProgress};

/// All by key, so that what a later release retires does no harm.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Codex {
    pub goblins: BTreeSet<String>,
    /// Those that have been held, offered or unlocked.
    pub cards: BTreeSet<String>,
    pub omens: BTreeSet<String>,
}

impl Codex {
    pub(crate) fn note(&mut self, progress: &RunProgress) {
        progress.goblins.iter().for_each(|goblin| add(&mut self.goblins, goblin));
        progress.cards().for_each(|card| add(&mut self.cards, card.key()));
        progress.omen.iter().for_each(|omen| add(&mut self.omens, omen.key()));
    }

    pub(crate) fn note_reward(&mut self, reward: Reward) {
        if let Reward::Relic(relic) = reward {
            add(&mut self.cards, relic.key());
        }
    }

    pub(crate) fn merge(&mut self, other: Codex) {
        self.goblins.extend(other.goblins);
        self.cards.extend(other.cards);
        self.omens.extend(other.omens);
    }
}

/// It is called many times a frame, nearly always with what is known.
fn add(keys: &mut BTreeSet<String>, key: &str) {
    if !keys.contains(key) {
        keys.insert(key.into());
    }
}
