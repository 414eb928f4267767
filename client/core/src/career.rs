//! What a player has done and chosen, kept on their own machine.

use std::path::Path;

use gobsmack_motion::siege::Kit;
use gobsmack_protocol::Difficulty;
use serde::{Deserialize, Serialize};

use crate::siege::Feats;
use crate::store::{self, StoreError, Stored};

const FILE: &str = "career.toml";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub kit: Kit,
    pub look: u8,
    /// For solo. With no arena, each visit has a random one.
    pub difficulty: Difficulty,
    pub arena: Option<String>,
    pub bots: u8,
    /// The highest team score of any run that this player was in.
    pub best_score: u32,
    pub feats: Feats,
}

impl Stored for Career {
    const VERSION: u32 = 1;
}

impl Career {
    pub fn read(folder: &Path) -> Result<Career, StoreError> {
        store::read(&folder.join(FILE))
    }

    /// Keeps what another game has saved meanwhile. A file that cannot be read is left as it is.
    pub fn save(mut self, folder: &Path) -> Result<(), StoreError> {
        let saved = Career::read(folder)?;
        self.best_score = self.best_score.max(saved.best_score);
        self.feats.merge(saved.feats);
        store::write(&folder.join(FILE), &self)
    }
}
