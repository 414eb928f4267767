//! Those who have left a run, kept so that leaving and coming back refills nothing.

use std::collections::VecDeque;

use crate::Identity;

/// How many are recognised if they come back.
const REMEMBERED: usize = 64;

pub struct Departed<Player> {
    /// Newest first, each with their score.
    players: VecDeque<(Identity, u32, Player)>,
    score: u32,
}

impl<Player> Default for Departed<Player> {
    fn default() -> Self {
        Departed { players: VecDeque::new(), score: 0 }
    }
}

impl<Player> Departed<Player> {
    pub fn remember(&mut self, who: Identity, score: u32, player: Player) {
        self.score = self.score.saturating_add(score);
        self.players.push_front((who, score, player));
        self.players.truncate(REMEMBERED);
    }

    pub fn take_back(&mut self, who: Identity) -> Option<Player> {
        let index = self.players.iter().position(|(known, ..)| *known == who)?;
        let (_, score, player) = self.players.remove(index)?;
        self.score = self.score.saturating_sub(score);
        Some(player)
    }

    pub fn players_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.players.iter_mut().map(|(.., player)| player)
    }

    pub fn set_score(&mut self, score: u32) {
        self.score = score;
    }

    /// The sum of the scores of all who left, remembered or not.
    pub fn score(&self) -> u32 {
        self.score
    }
}
