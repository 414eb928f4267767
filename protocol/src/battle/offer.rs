//! Whatever a player is asked to choose from: free upgrades, a prize, a camp's wares or an event.

use gobsmack_gameplay::cards::{Build, CardId};
use gobsmack_gameplay::keyed_enum;
use serde::{Deserialize, Serialize};

pub const MAX_WARES: usize = 8;

keyed_enum! {
    pub enum Stall {
        /// After each wave.
        Upgrades = "upgrades",
        /// For a boss, or an omen.
        Relics = "relics",
        /// Before a boss. It alone stays open after a purchase.
        Camp = "camp",
        Shrine = "shrine",
        Gamble = "gamble",
        Smith = "smith",
    }
}

impl Stall {
    /// Those that a way on the map can pass.
    pub const EVENTS: [Stall; 3] = [Stall::Shrine, Stall::Gamble, Stall::Smith];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goods {
    Card(CardId),
    Hearts(u8),
    /// Pays this much gold, with this percentage chance.
    Wager {
        prize: u16,
        chance: u8,
    },
    /// A relic that is not shown until it is bought.
    Mystery,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Price {
    pub gold: u16,
    pub hearts: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ware {
    pub goods: Goods,
    pub price: Price,
    /// Why it cannot be taken just now.
    pub refusal: Option<Refusal>,
}

keyed_enum! {
    pub enum Refusal {
        Sold = "sold",
        Gold = "gold",
        /// Its price would take the last one.
        Hearts = "hearts",
        /// A relic would have to be sold first, or two upgrades fused.
        NoPlace = "no_place",
        NoNeed = "no_need",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub stall: Stall,
    /// Changes with the wares, so that an answer which comes late cannot take another.
    pub serial: u8,
    pub wares: [Option<Ware>; MAX_WARES],
    /// In gold.
    pub reroll: Option<u16>,
    /// The gold that leaving with nothing pays.
    pub skip_pays: u16,
    /// What each of the build's relics sells for, in order.
    pub sale_prices: [u16; Build::RELICS],
    /// Picks of this kind that are still owed, this one included.
    pub owed: u16,
}

/// What a player can do with an [`Offer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// By its place in the offer.
    Take(u8),
    /// By its place among the build's relics.
    Sell(u8),
    Reroll,
    /// At a camp, this is being ready.
    Leave,
}

impl Offer {
    /// Each with its place.
    pub fn wares(&self) -> impl Iterator<Item = (u8, Ware)> + Clone + use<> {
        (0..).zip(self.wares).filter_map(|(place, ware)| Some((place, ware?)))
    }

    /// What to send in [`ClientMessage::Choose`](crate::ClientMessage::Choose).
    pub fn encode(&self, answer: Answer) -> u16 {
        let code = match answer {
            Answer::Take(place) => place,
            Answer::Sell(place) => SELL + place,
            Answer::Reroll => REROLL,
            Answer::Leave => LEAVE,
        };
        u16::from_le_bytes([code, self.serial])
    }

    /// There is none if the choice was made of another offer.
    pub fn decode(&self, choice: u16) -> Option<Answer> {
        let [code, serial] = choice.to_le_bytes();
        let answer = match code {
            REROLL => Answer::Reroll,
            LEAVE => Answer::Leave,
            SELL.. => Answer::Sell(code - SELL),
            place => Answer::Take(place),
        };
        (serial == self.serial).then_some(answer)
    }
}

const SELL: u8 = 0x80;
const REROLL: u8 = 0x7e;
const LEAVE: u8 = 0x7f;
