//! What a player has made of their hero.

use serde::{Deserialize, Serialize};

use super::{CardId, CardKind, Gun, HeroMove, Level, Rule, Stat, Tag};
use crate::keyed_enum;

keyed_enum! {
    /// Which hero a player is. Career files store the capitalised names.
    #[derive(Default)]
    pub enum Kit {
        #[default]
        #[serde(rename = "Gunner")]
        Gunner = "gunner",
        #[serde(rename = "Duelist")]
        Duelist = "duelist",
        #[serde(rename = "Ranger")]
        Ranger = "ranger",
        #[serde(rename = "Bombardier")]
        Bombardier = "bombardier",
        #[serde(rename = "Warden")]
        Warden = "warden",
        #[serde(rename = "Engineer")]
        Engineer = "engineer",
        #[serde(rename = "Frostcaller")]
        Frostcaller = "frostcaller",
        #[serde(rename = "Turncoat")]
        Turncoat = "turncoat",
    }
}

impl Kit {
    /// The table starts with the heroes, in this order.
    pub fn card(self) -> CardId {
        CardId(self.index())
    }

    pub fn gun(self) -> Gun {
        self.gun_and_move().0
    }

    pub fn hero_move(self) -> HeroMove {
        self.gun_and_move().1
    }

    fn gun_and_move(self) -> (Gun, HeroMove) {
        match self.card().kind() {
            CardKind::Hero { gun, hero_move } => (gun, hero_move),
            _ => unreachable!("the table is checked as it is read"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub kit: Kit,
    /// Each with its rank. Upgrades and fusions share the first places.
    places: [Option<(CardId, u8)>; Build::UPGRADES + Build::RELICS],
}

impl Build {
    pub const UPGRADES: usize = 6;
    pub const RELICS: usize = 6;
    /// Both halves of a fusion need this rank.
    pub const FUSING_RANK: u8 = 2;

    pub fn new(kit: Kit) -> Build {
        Build { kit, ..Build::default() }
    }

    /// Its upgrades, fusions and relics, with their ranks.
    pub fn cards(self) -> impl Iterator<Item = (CardId, u8)> + Clone {
        self.places.into_iter().flatten()
    }

    /// With its fusions.
    pub fn upgrades(self) -> impl Iterator<Item = (CardId, u8)> + Clone {
        self.cards().filter(|(card, _)| !card.kind().is_relic())
    }

    pub fn fusions(self) -> impl Iterator<Item = CardId> + Clone {
        self.cards().map(|(card, _)| card).filter(|card| card.kind().is_fusion())
    }

    pub fn relics(self) -> impl Iterator<Item = CardId> + Clone {
        self.cards().map(|(card, _)| card).filter(|card| card.kind().is_relic())
    }

    /// Zero if it is not held.
    pub fn rank(self, card: CardId) -> u8 {
        self.cards().find(|(held, _)| *held == card).map_or(0, |(_, rank)| rank)
    }

    /// Whether it holds the card of this key, alone or in a fusion.
    pub fn has(self, key: &str) -> bool {
        self.cards().any(|(card, _)| match card.kind() {
            CardKind::Fusion { parts } if parts.iter().any(|part| part.key() == key) => true,
            _ => card.key() == key,
        })
    }

    /// Whether the card would add anything, given a place for it.
    pub fn lacks(self, card: CardId) -> bool {
        let is_fused = card.fuses().is_some_and(|(fusion, _)| self.rank(fusion) > 0);
        match card.kind() {
            CardKind::Hero { .. } => false,
            CardKind::Fusion { parts } => {
                parts.into_iter().all(|part| self.rank(part) >= Build::FUSING_RANK)
            }
            CardKind::Upgrade | CardKind::Relic(_) => {
                self.rank(card) < card.card().top_rank() && !is_fused
            }
        }
    }

    pub fn can_take(self, card: CardId) -> bool {
        self.lacks(card) && self.with(card) != self
    }

    /// With one more rank of a card, if there is a place for it. A fusion takes the place of its parts.
    pub fn with(mut self, card: CardId) -> Build {
        if let CardKind::Fusion { parts } = card.kind() {
            self = parts.into_iter().fold(self, Build::without);
        }
        let (upgrades, relics) = self.places.split_at_mut(Build::UPGRADES);
        let places = if card.kind().is_relic() { relics } else { upgrades };
        if let Some((_, rank)) = places.iter_mut().flatten().find(|(held, _)| *held == card) {
            *rank = rank.saturating_add(1).min(card.card().top_rank());
        } else if let Some(free) = places.iter_mut().find(|place| place.is_none()) {
            *free = Some((card, 1));
        }
        self
    }

    pub fn without(mut self, card: CardId) -> Build {
        for place in &mut self.places {
            place.take_if(|(held, _)| *held == card);
        }
        self
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        let total = stat.base() + self.levels().map(|(_, level)| level.adds(stat)).sum::<i32>();
        let limits = stat.limits();
        total.clamp(*limits.start(), *limits.end())
    }

    /// `amount`, scaled by a stat that is a percentage.
    pub fn scale(&self, stat: Stat, amount: i32) -> i32 {
        amount * self.stat(stat) / 100
    }

    pub fn hearts(&self) -> u8 {
        self.stat(Stat::Hearts) as u8
    }

    /// The first card that adds to a stat.
    pub fn giver_of(&self, stat: Stat) -> CardId {
        let mut givers = self.levels().filter(|(_, level)| level.adds(stat) > 0);
        givers.next().map_or(self.kit.card(), |(card, _)| card)
    }

    /// The hero's own come first.
    pub fn rules(&self) -> impl Iterator<Item = (CardId, &'static Rule)> {
        self.levels().flat_map(|(card, level)| level.rules.iter().map(move |rule| (card, rule)))
    }

    /// How many of its cards have a tag, the hero's included.
    pub fn count_tag(&self, tag: Tag) -> usize {
        self.levels().filter(|(card, _)| card.card().tags.contains(&tag)).count()
    }

    fn levels(&self) -> impl Iterator<Item = (CardId, &'static Level)> {
        let held = self.places.iter().flatten().copied();
        [(self.kit.card(), 1)].into_iter().chain(held).map(|(id, rank)| (id, id.card().level(rank)))
    }
}
