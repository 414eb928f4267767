//! What a banned or muted player is told.

use std::fmt;

use gobsmack_locale::tr;
use serde::{Deserialize, Serialize};

use crate::ChatText;

const HOUR: u32 = 60;
const DAY: u32 = 24 * HOUR;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BanTerms {
    /// The host's own words. It is empty if they gave none.
    pub reason: ChatText,
    /// Rounded up. It is not a date, since the player's clock may be wrong. With none, it has no end.
    pub minutes_left: Option<u32>,
}

impl fmt::Display for BanTerms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = match self.minutes_left {
            None => tr!("ban-no-end"),
            Some(minutes) if minutes < 2 * HOUR => tr!("ban-minutes", count = minutes),
            Some(minutes) if minutes < 2 * DAY => tr!("ban-hours", count = minutes.div_ceil(HOUR)),
            Some(minutes) => tr!("ban-days", count = minutes.div_ceil(DAY)),
        };
        if self.reason.is_empty() {
            return f.write_str(&length);
        }
        f.write_str(&tr!("ban-reason", length = length, reason = self.reason.as_str()))
    }
}
