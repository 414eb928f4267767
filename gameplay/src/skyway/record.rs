//! What a pilot has earned in a run.

use serde::{Deserialize, Serialize};

use super::airship;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Arcs in a row of which every coin was taken.
    pub streak: u8,
    pub best_streak: u8,
    pub passed: u16,
    /// Imps and balloons shot down.
    pub kills: u16,
    /// Shots that struck the airship.
    pub hits: u16,
    pub coins: u32,
    pub score: u32,
}

impl Record {
    pub const PASS_POINTS: u32 = 50;
    pub const HIGHEST_MULTIPLIER: u32 = 5;
    const COIN_POINTS: u32 = 10;
    const HIT_POINTS: u32 = 10;
    /// A crash in the flight spills one coin in this many.
    const SPILL: u32 = 5;

    pub fn multiplier(&self) -> u32 {
        (1 + u32::from(self.streak)).min(Record::HIGHEST_MULTIPLIER)
    }

    /// What the next coin is worth.
    pub fn coin_points(&self) -> u32 {
        Record::COIN_POINTS * self.multiplier()
    }

    pub fn take_airship_bonus(&mut self) {
        self.coins = self.coins.saturating_add(airship::BONUS_COINS);
        self.score = self.score.saturating_add(airship::BONUS_POINTS);
    }

    pub(super) fn kill(&mut self, points: u32) {
        self.kills = self.kills.saturating_add(1);
        self.score = self.score.saturating_add(points);
    }

    pub(super) fn hit_airship(&mut self) {
        self.hits = self.hits.saturating_add(1);
        self.score = self.score.saturating_add(Record::HIT_POINTS);
    }

    /// Says how many coins are lost. The points that they scored stay.
    pub(super) fn spill(&mut self) -> u32 {
        let spilled = self.coins.div_ceil(Record::SPILL);
        self.coins -= spilled;
        spilled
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
