//! What a player has done and chosen, kept on their own machine.

use std::collections::BTreeMap;
use std::path::Path;

use gobsmack_motion::battle::Kit;
use gobsmack_protocol::{Difficulty, Mode};
use serde::{Deserialize, Serialize};

use crate::battle::Feats;
use crate::store::{self, StoreError, Stored};

const FILE: &str = "career.toml";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub kit: Kit,
    pub look: u8,
    /// For solo. With no arena, each visit has a random one.
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub arena: Option<String>,
    pub bots: u8,
    /// The highest team score of any run that this player was in.
    pub best: BTreeMap<Mode, u32>,
    pub feats: Feats,
}

impl Stored for Career {
    const VERSION: u32 = 1;
}

impl Career {
    pub fn read(folder: &Path) -> Result<Career, StoreError> {
        store::read(&folder.join(FILE))
    }

    pub fn best_score(&self, mode: Mode) -> u32 {
        self.best.get(&mode).copied().unwrap_or(0)
    }

    pub fn note_score(&mut self, mode: Mode, score: u32) {
        if score > self.best_score(mode) {
            self.best.insert(mode, score);
        }
    }

    /// Keeps what another game has saved meanwhile. A file that cannot be read is left as it is.
    pub fn save(mut self, folder: &Path) -> Result<(), StoreError> {
        let saved = Career::read(folder)?;
        saved.best.into_iter().for_each(|(mode, score)| self.note_score(mode, score));
        self.feats.merge(saved.feats);
        store::write(&folder.join(FILE), &self)
    }
}
