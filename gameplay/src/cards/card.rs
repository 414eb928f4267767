//! One card, as the rules use it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{CardTable, Rule, Stat};
use crate::battle::ShotKind;
use crate::keyed_enum;

/// A card's place in the table. It is for the wire alone: files store the key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct CardId(pub(super) u8);

impl CardId {
    /// Heroes, upgrades, fusions and then relics.
    pub fn all() -> impl Iterator<Item = CardId> + Clone {
        (0..CardTable::get().cards.len() as u8).map(CardId)
    }

    pub fn from_key(key: &str) -> Option<CardId> {
        CardId::all().find(|id| id.key() == key)
    }

    pub fn index(self) -> u8 {
        self.0
    }

    pub fn card(self) -> &'static Card {
        &CardTable::get().cards[usize::from(self.0)]
    }

    pub fn key(self) -> &'static str {
        &self.card().key
    }

    pub fn kind(self) -> CardKind {
        self.card().kind
    }

    /// The fusion that it is half of, and the other half.
    pub fn fuses(self) -> Option<(CardId, CardId)> {
        self.card().fuses
    }
}

impl TryFrom<u8> for CardId {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<CardId, Self::Error> {
        CardId::all().nth(index.into()).ok_or("no such card")
    }
}

impl fmt::Debug for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

#[derive(Debug)]
pub struct Card {
    /// Its name in files, assets and messages. It never changes.
    pub key: String,
    pub kind: CardKind,
    pub tags: Vec<Tag>,
    /// One for each rank.
    pub levels: Vec<Level>,
    pub(super) fuses: Option<(CardId, CardId)>,
    /// Its place among the cards that start locked.
    pub(super) lock: Option<u8>,
}

impl Card {
    /// Whether a player needs a feat to be dealt it.
    pub fn starts_locked(&self) -> bool {
        self.lock.is_some()
    }

    pub fn top_rank(&self) -> u8 {
        self.levels.len() as u8
    }

    /// Ranks count from 1.
    pub fn level(&self, rank: u8) -> &Level {
        &self.levels[usize::from(rank.clamp(1, self.top_rank()) - 1)]
    }

    /// Whether it makes some stat worse.
    pub fn has_cost(&self) -> bool {
        let worsens = |stat: Stat| match self.level(1).adds(stat) {
            0 => false,
            change => (change > 0) == stat.is_burden(),
        };
        Stat::ALL.into_iter().any(worsens)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum CardKind {
    Hero { gun: Gun, hero_move: HeroMove },
    Upgrade,
    Fusion { parts: [CardId; 2] },
    Relic(Rarity),
}

impl CardKind {
    /// It starts the id of a card's message.
    pub fn key(self) -> &'static str {
        match self {
            CardKind::Hero { .. } => "hero",
            CardKind::Upgrade => "upgrade",
            CardKind::Fusion { .. } => "fusion",
            CardKind::Relic(_) => "relic",
        }
    }

    pub fn is_upgrade(self) -> bool {
        matches!(self, CardKind::Upgrade)
    }

    pub fn is_fusion(self) -> bool {
        matches!(self, CardKind::Fusion { .. })
    }

    pub fn rarity(self) -> Option<Rarity> {
        if let CardKind::Relic(rarity) = self { Some(rarity) } else { None }
    }

    pub fn is_relic(self) -> bool {
        self.rarity().is_some()
    }
}

/// What a card does at one rank.
#[derive(Clone, Debug)]
pub struct Level {
    pub(super) stats: [i16; Stat::ALL.len()],
    pub rules: Vec<Rule>,
    /// Every number of its row, for its text to quote.
    pub figures: Vec<Figure>,
}

impl Level {
    pub fn adds(&self, stat: Stat) -> i32 {
        self.stats[usize::from(stat.index())].into()
    }
}

/// A number as its row has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub key: &'static str,
    /// Which of the card's rules it is in, from 1. A stat is in none.
    pub rule: Option<u8>,
    pub value: i32,
}

impl Figure {
    /// Whether it is in milliseconds.
    pub fn is_time(self) -> bool {
        ["time", "hold", "interval", "rest", "recharge", "safe"].contains(&self.key)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Gun {
    pub shot: ShotKind,
    pub damage: u16,
    /// In milliseconds, since ticks are too coarse for it.
    pub interval: u32,
}

/// Speeds are sub-pixels a tick, and times are ticks.
#[derive(Clone, Copy, Debug)]
pub struct HeroMove {
    pub way: MoveWay,
    pub speed: i32,
    /// Upward, from the side. With none, the move is level even in the air.
    pub jump: i32,
    pub time: u8,
    /// From its start, nothing can hurt the hero for this long.
    pub safe: u8,
    pub recharge: u32,
}

keyed_enum! {
    pub enum MoveWay {
        /// The way of the keys, or with none held, of the aim.
        Ahead = "ahead",
        /// The way of the keys, or with none held, away from the aim.
        Back = "back",
        /// Always away from the aim.
        Recoil = "recoil",
    }
}

keyed_enum! {
    pub enum Rarity {
        Common = "common",
        Rare = "rare",
        Legendary = "legendary",
        Cursed = "cursed",
    }
}

keyed_enum! {
    /// Offers lean toward the tags that a build has.
    pub enum Tag {
        Gun = "gun",
        Sword = "sword",
        Bow = "bow",
        Bomb = "bomb",
        Move = "move",
        /// Endless Warren, where nobody jumps, does not deal it.
        Jump = "jump",
        Gear = "gear",
        Guard = "guard",
        Gold = "gold",
        /// It helps teammates.
        Party = "party",
        Fire = "fire",
        Oil = "oil",
        Frost = "frost",
        Shock = "shock",
    }
}
