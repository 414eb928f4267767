//! A period in which the rules stay the same, so that its runs can be compared.

use serde::{Deserialize, Serialize};

/// From 1. A new season needs a new protocol version, since each end takes its own for the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Season(pub u8);

impl Default for Season {
    fn default() -> Season {
        Season::CURRENT
    }
}

impl Season {
    /// The runs of release 0.1.0.
    pub const FIRST: Season = Season(1);
    pub const CURRENT: Season = Season(2);

    /// Oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Season> {
        (Season::FIRST.0..=Season::CURRENT.0).map(Season)
    }

    pub fn is_past(self) -> bool {
        self < Season::CURRENT
    }
}
