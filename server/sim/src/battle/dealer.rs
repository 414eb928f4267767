//! Chooses the cards that a stall offers. It leans toward what a build already has.

use gobsmack_gameplay::battle::Armoury;
use gobsmack_gameplay::cards::{Build, CardId, LockedCards};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::economy::{ECONOMY, GoodsRow};

const BASE_WEIGHT: u32 = 4;
/// For each card of the build that shares a tag, up to a limit.
const TAG_WEIGHT: u32 = 1;
const MOST_TAGS: usize = 4;
/// For an upgrade that is held, or whose other half is.
const HELD_WEIGHT: u32 = 6;

#[derive(Clone, Copy)]
pub struct Dealer<'a> {
    pub build: Build,
    pub armoury: Armoury,
    pub locked: LockedCards,
    /// These are on offer already.
    pub dealt: &'a [CardId],
}

impl Dealer<'_> {
    /// There is none if nothing of that sort is left, or if the sort is not a card.
    pub fn deal(self, goods: GoodsRow, rng: &mut impl Rng) -> Option<CardId> {
        let is_upgrade = |card: CardId| card.kind().is_upgrade() && self.build.can_take(card);
        match goods {
            GoodsRow::Upgrade => self.draw(is_upgrade, rng),
            GoodsRow::Advance => self
                .draw(|card| is_upgrade(card) && self.advances(card), rng)
                .or_else(|| self.draw(|card| is_upgrade(card) && self.suits_hero(card), rng))
                .or_else(|| self.draw(is_upgrade, rng)),
            GoodsRow::Fusion => self.open().filter(|card| card.kind().is_fusion()).choose(rng),
            GoodsRow::Relic | GoodsRow::Mystery => self.draw(|card| card.kind().is_relic(), rng),
            GoodsRow::RelicOf(rarity) => {
                self.draw(|card| card.kind().rarity() == Some(rarity), rng)
            }
            GoodsRow::Hearts(_) | GoodsRow::Wager { .. } => None,
        }
    }

    fn open(self) -> impl Iterator<Item = CardId> + Clone {
        CardId::all().filter(move |card| {
            self.build.lacks(*card)
                && self.armoury.deals(*card)
                && !self.locked.has(*card)
                && !self.dealt.contains(card)
        })
    }

    fn draw(self, is_wanted: impl Fn(CardId) -> bool, rng: &mut impl Rng) -> Option<CardId> {
        let mut cards = self.open().filter(|card| is_wanted(*card));
        let total: u32 = cards.clone().map(|card| self.weight(card)).sum();
        let drawn = rng.random_range(0..total.max(1));
        let mut passed = 0;
        cards.find(|card| {
            passed += self.weight(*card);
            passed > drawn
        })
    }

    fn weight(self, card: CardId) -> u32 {
        let shared: usize = card.card().tags.iter().map(|tag| self.build.count_tag(*tag)).sum();
        let leaning = BASE_WEIGHT
            + TAG_WEIGHT * shared.min(MOST_TAGS) as u32
            + HELD_WEIGHT * u32::from(self.advances(card));
        leaning * card.kind().rarity().map_or(1, |rarity| ECONOMY.rarity(rarity).weight)
    }

    fn advances(self, card: CardId) -> bool {
        self.build.rank(card) > 0
            || card.fuses().is_some_and(|(_, other)| self.build.rank(other) > 0)
    }

    fn suits_hero(self, card: CardId) -> bool {
        self.build.kit.card().card().tags.iter().any(|tag| card.card().tags.contains(tag))
    }
}
