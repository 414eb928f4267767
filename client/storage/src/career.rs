//! What a player has done and chosen, kept on their own machine.

use std::collections::BTreeMap;
use std::path::Path;

use gobsmack_gameplay::Hat;
use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::{Board, Difficulty, Mode, Season};
use serde::{Deserialize, Serialize};

use crate::Feats;
use crate::store::{self, StoreError, Stored};

const FILE: &str = "career.toml";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub kit: Kit,
    /// A [`Hat::id`].
    pub look: u8,
    /// For solo. With no arena, each visit has a random one.
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub arena: Option<String>,
    pub bots: u8,
    /// All that version 1 kept of scores. It is from the first season, so it is only carried along.
    #[serde(rename = "best", skip_serializing_if = "BTreeMap::is_empty")]
    pub first_season_best: BTreeMap<Mode, u32>,
    /// The highest team score of the runs that this player was in, for each board, by keys such as
    /// `season-2-siege-hard-4`. Version 1 has none.
    pub boards: BTreeMap<String, u32>,
    pub feats: Feats,
}

impl Default for Career {
    fn default() -> Career {
        Career {
            kit: Kit::default(),
            look: 0,
            mode: Mode::FIRST_CHOICE,
            difficulty: Difficulty::default(),
            arena: None,
            bots: 0,
            first_season_best: BTreeMap::new(),
            boards: BTreeMap::new(),
            feats: Feats::default(),
        }
    }
}

impl Stored for Career {
    const VERSION: u32 = 2;
}

impl Career {
    pub fn read(folder: &Path) -> Result<Career, StoreError> {
        store::read(&folder.join(FILE))
    }

    /// The default, if the file names one that this version lacks.
    pub fn hat(&self) -> Hat {
        Hat::from_id(self.look).unwrap_or_default()
    }

    /// In this season, whatever the party and difficulty.
    pub fn best_in(&self, mode: Mode) -> u32 {
        let boards = Board::all_in(Season::CURRENT).filter(|board| board.mode == mode);
        boards.map(|board| self.best_on(board)).max().unwrap_or(0)
    }

    pub fn best_on(&self, board: Board) -> u32 {
        self.boards.get(&key(board)).copied().unwrap_or(0)
    }

    pub fn note_score(&mut self, board: Board, score: u32) {
        keep_higher(&mut self.boards, key(board), score);
    }

    /// Keeps what another game has saved meanwhile. A file that cannot be read is left as it is.
    pub fn save(mut self, folder: &Path) -> Result<(), StoreError> {
        let saved = Career::read(folder)?;
        for (mode, score) in saved.first_season_best {
            keep_higher(&mut self.first_season_best, mode, score);
        }
        for (board, score) in saved.boards {
            keep_higher(&mut self.boards, board, score);
        }
        self.feats.merge(saved.feats);
        store::write(&folder.join(FILE), &self)
    }
}

fn key(Board { season, mode, difficulty, party }: Board) -> String {
    format!("season-{}-{}-{}-{party}", season.0, mode.key(), difficulty.key())
}

fn keep_higher<Key: Ord>(scores: &mut BTreeMap<Key, u32>, key: Key, score: u32) {
    if score > scores.get(&key).copied().unwrap_or(0) {
        scores.insert(key, score);
    }
}
