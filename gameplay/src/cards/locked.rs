//! The cards that a player has yet to unlock.

use serde::{Deserialize, Serialize};

use super::CardId;

/// A bit for each card that starts locked, so no player can keep any other out of their offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LockedCards(u64);

impl LockedCards {
    /// The most cards that can start locked.
    pub const MOST: usize = u64::BITS as usize;

    pub fn has(self, card: CardId) -> bool {
        card.card().lock.is_some_and(|bit| self.0 & (1 << bit) != 0)
    }
}

impl FromIterator<CardId> for LockedCards {
    fn from_iter<I: IntoIterator<Item = CardId>>(cards: I) -> LockedCards {
        let bits = cards.into_iter().filter_map(|card| card.card().lock);
        LockedCards(bits.fold(0, |set, bit| set | (1 << bit)))
    }
}
