//! What a player has done and chosen, kept on their own machine.

use std::collections::BTreeMap;
use std::path::Path;

use gobsmack_gameplay::Hat;
use gobsmack_gameplay::battle::Kit;
use gobsmack_protocol::{
    Board, Challenge, Difficulty, MapName, Mode, RoomSettings, Season, Threat,
};
use serde::{Deserialize, Serialize};

use crate::store::{self, StoreError, Stored};
use crate::{Codex, Feats, History};

const FILE: &str = "career.toml";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Career {
    pub kit: Kit,
    /// A [`Hat::id`].
    pub look: u8,
    /// For solo. With no arena, each visit has a random one.
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub arena: Option<String>,
    pub bots: u8,
    pub threat: Threat,
    /// The highest that can be chosen.
    pub open_threat: Threat,
    /// The highest that each hero has won at, by key.
    pub best_threats: BTreeMap<String, Threat>,
    /// All that version 1 kept of scores. It is from the first season, so it is only carried along.
    #[serde(rename = "best", skip_serializing_if = "BTreeMap::is_empty")]
    pub first_season_best: BTreeMap<Mode, u32>,
    /// The highest team score of the runs that this player was in, for each board, by keys such as
    /// `season-2-siege-hard-4` and `season-2-expedition-hard-4-threat-2`. Version 1 has none.
    pub boards: BTreeMap<String, u32>,
    pub feats: Feats,
    pub codex: Codex,
    pub history: History,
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
            threat: Threat::FIRST,
            open_threat: Threat::FIRST,
            best_threats: BTreeMap::new(),
            first_season_best: BTreeMap::new(),
            boards: BTreeMap::new(),
            feats: Feats::default(),
            codex: Codex::default(),
            history: History::default(),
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

    /// What the Solo screen was last set to.
    pub fn solo_settings(&self) -> RoomSettings {
        RoomSettings {
            mode: self.mode,
            difficulty: self.difficulty,
            map: self.arena.as_deref().map(MapName::new),
            challenge: Challenge::Threat(self.threat),
        }
    }

    /// A daily is not kept, since there is another tomorrow.
    pub fn keep_solo_settings(&mut self, settings: &RoomSettings) {
        self.mode = settings.mode;
        self.difficulty = settings.difficulty;
        self.arena = settings.map.as_ref().map(MapName::to_string);
        if let Challenge::Threat(threat) = settings.challenge {
            self.threat = threat;
        }
    }

    /// In this season, whatever the party, difficulty and Threat.
    pub fn best_in(&self, mode: Mode) -> u32 {
        let boards = Board::all_in(Season::CURRENT).filter(|board| board.mode == mode);
        boards.map(|board| self.best_on(board)).max().unwrap_or(0)
    }

    pub fn has_played(&self, mode: Mode) -> bool {
        self.best_in(mode) > 0 || self.history.runs().iter().any(|run| run.mode == mode)
    }

    pub fn best_on(&self, board: Board) -> u32 {
        self.boards.get(&key(board)).copied().unwrap_or(0)
    }

    pub fn note_score(&mut self, board: Board, score: u32) {
        keep_higher(&mut self.boards, key(board), score);
    }

    pub fn best_threat(&self, kit: Kit) -> Option<Threat> {
        self.best_threats.get(kit.key()).copied()
    }

    pub fn note_win(&mut self, kit: Kit, threat: Threat) {
        self.keep_higher_threat(kit.key().into(), threat);
    }

    /// Keeps what another game has saved since this was `before`. A file that cannot be read is left as it is.
    pub fn save(&self, before: &Career, folder: &Path) -> Result<(), StoreError> {
        let saved = Career::read(folder)?;
        let mut merged = self.clone();
        for (mode, score) in saved.first_season_best {
            keep_higher(&mut merged.first_season_best, mode, score);
        }
        for (board, score) in saved.boards {
            keep_higher(&mut merged.boards, board, score);
        }
        for (hero, threat) in saved.best_threats {
            merged.keep_higher_threat(hero, threat);
        }
        merged.open_threat = merged.open_threat.max(saved.open_threat);
        merged.feats.merge(&before.feats, saved.feats);
        merged.codex.merge(saved.codex);
        merged.history.merge(&before.history, saved.history);
        store::write(&folder.join(FILE), &merged)
    }

    fn keep_higher_threat(&mut self, hero: String, threat: Threat) {
        let best = self.best_threats.entry(hero).or_insert(threat);
        *best = threat.max(*best);
    }
}

fn key(Board { season, mode, difficulty, challenge, party }: Board) -> String {
    let key = format!("season-{}-{}-{}-{party}", season.0, mode.key(), difficulty.key());
    if challenge == Challenge::default() { key } else { format!("{key}-{challenge}") }
}

fn keep_higher<Key: Ord>(scores: &mut BTreeMap<Key, u32>, key: Key, score: u32) {
    if score > scores.get(&key).copied().unwrap_or(0) {
        scores.insert(key, score);
    }
}
