//! A run that has been put down. It holds no world state and names content by key, so that it outlives
//! changes to the rules.

use std::collections::BTreeMap;

use gobsmack_gameplay::SEATS;
use serde::{Deserialize, Serialize};

use crate::{Challenge, Difficulty, MapName, Mode, Name, Season};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedRun {
    /// The [`Outcome::key`](crate::Outcome::key) that it is recorded under.
    pub key: i64,
    /// That of the game that saved it. In any other, it goes on unranked.
    pub season: Season,
    pub hosted: bool,
    pub ranked: bool,
    pub mode: Mode,
    pub difficulty: Difficulty,
    #[serde(default)]
    pub challenge: Challenge,
    /// How long it has lasted, and the most who have played at once.
    pub seconds: u32,
    pub party: u8,
    /// The wave, Skyway's level or the stage that comes next.
    pub next: u16,
    /// The score of those who have left.
    pub departed_score: u32,
    /// An endless mode's.
    pub map: Option<MapName>,
    pub route: Option<SavedRoute>,
    pub heroes: Vec<SavedHero>,
}

impl SavedRun {
    /// How many played beside its people.
    pub fn bots(&self) -> u8 {
        self.heroes.iter().filter(|hero| hero.bot).take(SEATS - 1).count() as u8
    }
}

/// An expedition's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedRoute {
    pub seed: i64,
    /// The way taken in each stage that has been entered.
    pub taken: Vec<u8>,
    pub banner: bool,
    /// The wave that comes next, in a stage that has waves.
    pub wave: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedHero {
    /// On a server, whose it is. In a game's own save it has none, and goes by its name.
    pub owner: Option<String>,
    pub name: Name,
    pub bot: bool,
    pub kit: String,
    pub hearts: u8,
    pub score: u32,
    pub best_combo: u8,
    pub revives: u8,
    #[serde(default)]
    pub objectives: u8,
    pub waves: u8,
    pub gold: u16,
    /// The free upgrades and relics that have been taken or passed over.
    pub picks: u16,
    pub relic_picks: u16,
    /// The last wave before which they had a camp or an event.
    pub visited: u16,
    /// The last wave whose gold they have had.
    pub paid: u16,
    /// Ranks, by upgrade or fusion.
    pub cards: BTreeMap<String, u8>,
    pub relics: Vec<String>,
    /// Damage, by weapon or card.
    pub dealt: BTreeMap<String, u32>,
    /// By weapon.
    pub kills: BTreeMap<String, u16>,
}

/// What a room asks of whoever keeps its saves.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveChange {
    Keep(Box<SavedRun>),
    /// The run with this key has nothing left to continue.
    Discard(Mode, i64),
}
