//! What a pilot has earned in a run.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Arcs in a row of which every coin was taken.
    pub streak: u8,
    pub best_streak: u8,
    pub passed: u16,
    pub coins: u32,
    pub score: u32,
}

impl Record {
    pub const PASS_POINTS: u32 = 50;
    pub const HIGHEST_MULTIPLIER: u32 = 5;
    const COIN_POINTS: u32 = 10;

    pub fn multiplier(&self) -> u32 {
        (1 + u32::from(self.streak)).min(Record::HIGHEST_MULTIPLIER)
    }

    /// What the next coin is worth.
    pub fn coin_points(&self) -> u32 {
        Record::COIN_POINTS * self.multiplier()
    }

    pub(super) fn take_coin(&mut self) {
        self.coins = self.coins.saturating_add(1);
        self.score = self.score.saturating_add(self.coin_points());
    }

    pub(super) fn sweep(&mut self) {
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub(super) fn pass(&mut self) {
        self.passed = self.passed.saturating_add(1);
        self.score = self.score.saturating_add(Record::PASS_POINTS);
    }
}
