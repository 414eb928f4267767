//! The runs that a player has finished.

use std::collections::BTreeMap;
use std::time::SystemTime;

use gobsmack_protocol::{Challenge, Day, Difficulty, Mode};
use serde::{Deserialize, Serialize};

/// By this machine's clock. It chooses the daily and dates the history, and no progress depends on it.
pub fn today() -> Day {
    Day::at(SystemTime::now())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct PastRun {
    /// Random. It tells apart the runs of two games that share the file.
    pub id: i64,
    /// In UTC, by a clock that may be wrong. It is only ever shown.
    pub date: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub challenge: Challenge,
    pub party: u8,
    /// The wave, level or stage.
    pub reached: u16,
    pub won: bool,
    /// The team's.
    pub score: u32,
    /// These three are by key. A pilot has none of them.
    pub hero: Option<String>,
    pub slain_by: Option<String>,
    pub cards: BTreeMap<String, u8>,
}

/// In the order that they were played, whatever their dates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History(Vec<PastRun>);

impl History {
    /// The oldest make way.
    pub const LENGTH: usize = 200;

    /// The latest is last.
    pub fn runs(&self) -> &[PastRun] {
        &self.0
    }

    pub fn push(&mut self, run: PastRun) {
        self.0.push(run);
        self.0.drain(..self.0.len().saturating_sub(History::LENGTH));
    }

    /// Becomes what is `saved`, followed by the runs that this has gained since `before`.
    pub(crate) fn merge(&mut self, before: &History, saved: History) {
        let own = std::mem::replace(self, saved);
        for run in own.0.into_iter().filter(|run| !before.has(run)) {
            if !self.has(&run) {
                self.push(run);
            }
        }
    }

    fn has(&self, run: &PastRun) -> bool {
        self.0.iter().any(|other| other.id == run.id)
    }
}
