//! What goblins pay and what stalls sell, from `assets/tuning/economy.toml`.

use std::sync::LazyLock;

use gobsmack_gameplay::cards::{CardId, Rarity};
use gobsmack_protocol::battle::{MAX_WARES, Stall};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::mode_rules::{read_rows, read_tuning};

pub static ECONOMY: LazyLock<Economy> = LazyLock::new(|| read_tuning("economy.toml"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Economy {
    wave_gold: WaveGold,
    pub coins_each: u32,
    sells_for: u16,
    pub reroll_step: u16,
    #[serde(deserialize_with = "by_rarity")]
    rarity: [RarityRow; Rarity::ALL.len()],
    #[serde(deserialize_with = "by_stall")]
    stall: [StallRow; Stall::ALL.len()],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WaveGold {
    start: u16,
    step: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RarityRow {
    pub weight: u32,
    pub price: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StallRow {
    pub reroll: Option<u16>,
    #[serde(default)]
    pub skip_pays: u16,
    pub wares: arrayvec::ArrayVec<WareRow, MAX_WARES>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WareRow {
    pub goods: GoodsRow,
    pub gold: Option<GoldRow>,
    #[serde(default)]
    pub hearts: u8,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoodsRow {
    Upgrade,
    /// An upgrade that is held, or that fuses with one.
    Advance,
    /// One whose parts are ready, if there is one.
    Fusion,
    Relic,
    RelicOf(#[serde(deserialize_with = "rarity")] Rarity),
    Mystery,
    Hearts(u8),
    Wager {
        prize: u16,
        chance: u8,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoldRow {
    /// That of the relic's rarity.
    Listed,
    #[serde(untagged)]
    Fixed(u16),
}

impl Economy {
    pub fn wave_gold(&self, wave: u16) -> u16 {
        self.wave_gold.start + self.wave_gold.step * wave.min(30)
    }

    pub fn rarity(&self, rarity: Rarity) -> &RarityRow {
        &self.rarity[usize::from(rarity.index())]
    }

    pub fn stall(&self, stall: Stall) -> &StallRow {
        &self.stall[usize::from(stall.index())]
    }

    /// Only a relic has one.
    pub fn list_price(&self, card: CardId) -> u16 {
        card.kind().rarity().map_or(0, |rarity| self.rarity(rarity).price)
    }

    pub fn sale_price(&self, relic: CardId) -> u16 {
        self.list_price(relic) * self.sells_for / 100
    }
}

fn rarity<'de, D: Deserializer<'de>>(from: D) -> Result<Rarity, D::Error> {
    let key = String::deserialize(from)?;
    Rarity::from_key(&key).ok_or_else(|| Error::custom(format!("there is no rarity called {key}")))
}

fn by_rarity<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<[RarityRow; Rarity::ALL.len()], D::Error> {
    read_rows(from, Rarity::ALL.map(Rarity::key))
}

fn by_stall<'de, D: Deserializer<'de>>(from: D) -> Result<[StallRow; Stall::ALL.len()], D::Error> {
    read_rows(from, Stall::ALL.map(Stall::key))
}
