//! What an expedition is played against: a step of Threat, or one day's daily.

use std::fmt;
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

use gobsmack_gameplay::cards::Kit;
use serde::{Deserialize, Serialize};
use time::format_description::well_known::Iso8601;
use time::{Date, Duration, UtcDateTime};

/// The endless modes always have the default. It is stored and typed as `threat-3` or `daily-2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Challenge {
    Threat(Threat),
    /// The same route, waves and hero for everyone, on Normal at the first Threat, with every card.
    Daily(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is neither a Threat from threat-1 to threat-8 nor a date such as daily-2027-01-31")]
pub struct BadChallenge;

impl Default for Challenge {
    fn default() -> Challenge {
        Challenge::Threat(Threat::FIRST)
    }
}

impl Challenge {
    pub fn threat(self) -> Threat {
        match self {
            Challenge::Threat(threat) => threat,
            Challenge::Daily(_) => Threat::FIRST,
        }
    }

    pub fn day(self) -> Option<Day> {
        match self {
            Challenge::Threat(_) => None,
            Challenge::Daily(day) => Some(day),
        }
    }

    /// The hero that everyone plays, whichever they have chosen or unlocked.
    pub fn hero(self) -> Option<Kit> {
        self.day().map(|day| Kit::ALL[usize::from(day.0) % Kit::ALL.len()])
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Challenge::Threat(threat) => write!(f, "threat-{}", threat.0),
            Challenge::Daily(day) => write!(f, "daily-{day}"),
        }
    }
}

impl FromStr for Challenge {
    type Err = BadChallenge;

    fn from_str(text: &str) -> Result<Challenge, BadChallenge> {
        let challenge = match text.split_once('-') {
            Some(("threat", step)) => step.parse().ok().map(Challenge::Threat),
            Some(("daily", date)) => Day::parse(date).map(Challenge::Daily),
            _ => None,
        };
        challenge.ok_or(BadChallenge)
    }
}

impl TryFrom<String> for Challenge {
    type Error = BadChallenge;

    fn try_from(text: String) -> Result<Challenge, BadChallenge> {
        text.parse()
    }
}

impl From<Challenge> for String {
    fn from(challenge: Challenge) -> String {
        challenge.to_string()
    }
}

/// From 1. Each step adds a rule to those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Threat(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a Threat is a number from 1 to 8")]
pub struct BadThreat;

impl Default for Threat {
    fn default() -> Threat {
        Threat::FIRST
    }
}

impl Threat {
    pub const FIRST: Threat = Threat(1);
    pub const LAST: Threat = Threat(8);

    pub fn all() -> impl DoubleEndedIterator<Item = Threat> + Clone {
        (Threat::FIRST.0..=Threat::LAST.0).map(Threat)
    }

    pub const fn step(self) -> u8 {
        self.0
    }

    /// The last is its own next.
    pub fn next(self) -> Threat {
        Threat(self.0 + 1).min(Threat::LAST)
    }
}

impl TryFrom<u8> for Threat {
    type Error = BadThreat;

    fn try_from(step: u8) -> Result<Threat, BadThreat> {
        Threat::all().find(|threat| threat.0 == step).ok_or(BadThreat)
    }
}

impl FromStr for Threat {
    type Err = BadThreat;

    fn from_str(text: &str) -> Result<Threat, BadThreat> {
        text.trim().parse::<u8>().map_err(|_| BadThreat)?.try_into()
    }
}

/// A date in UTC, as the days since the start of 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(u16);

impl Day {
    const FIRST_DATE: Date = UtcDateTime::UNIX_EPOCH.date();

    /// A clock that is wildly wrong gives the first day or the last.
    pub fn at(time: SystemTime) -> Day {
        let since = time.duration_since(UNIX_EPOCH).unwrap_or_default();
        Day((since.as_secs() / (24 * 60 * 60)).try_into().unwrap_or(u16::MAX))
    }

    pub fn plus(self, days: i16) -> Day {
        Day(self.0.saturating_add_signed(days))
    }

    /// That of its expedition.
    pub fn seed(self) -> u64 {
        self.0.into()
    }

    fn parse(text: &str) -> Option<Day> {
        let date = Date::parse(text, &Iso8601::DATE).ok()?;
        (date - Day::FIRST_DATE).whole_days().try_into().ok().map(Day)
    }
}

/// As `2027-01-31`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (Day::FIRST_DATE + Duration::days(self.0.into())).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(seconds: u64) -> Day {
        Day::at(UNIX_EPOCH + std::time::Duration::from_secs(seconds))
    }

    #[test]
    fn a_day_turns_at_midnight_in_utc() {
        assert_eq!(after(1_801_439_999).to_string(), "2027-01-31");
        assert_eq!(after(1_801_440_000).to_string(), "2027-02-01");
    }

    #[test]
    fn every_challenge_reads_back_even_from_a_clock_that_is_wildly_wrong() {
        let before_1970 = Day::at(UNIX_EPOCH - std::time::Duration::from_secs(1));
        let days = [before_1970, after(1_801_440_000), after(1 << 40)].map(Challenge::Daily);
        for challenge in Threat::all().map(Challenge::Threat).chain(days) {
            assert_eq!(challenge.to_string().parse(), Ok(challenge));
        }
        for text in ["", "threat-0", "threat-9", "daily", "daily-2027-02-30", "daily-1969-12-31"] {
            assert_eq!(text.parse::<Challenge>(), Err(BadChallenge), "{text}");
        }
    }

    #[test]
    fn eight_dailies_in_a_row_have_every_hero() {
        let heroes: Vec<_> =
            (0..8).filter_map(|days| Challenge::Daily(after(1 << 30).plus(days)).hero()).collect();
        assert!(Kit::ALL.iter().all(|kit| heroes.contains(kit)));
    }
}
