//! What a ware is called, and what it does for the player who is offered it.

use gobsmack_gameplay::cards::{Build, CardId};
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::battle::{Goods, Offer, Refusal, Stall, Ware};

use crate::card_text::text_at;
use crate::content::Content;

/// Those that are laid out as cards, with their places. A camp has the others on its counter.
pub fn on_cards(offer: &Offer) -> impl Iterator<Item = (u8, Ware)> + use<> {
    let stall = offer.stall;
    offer.wares().filter(move |(_, ware)| !is_on_counter(stall, *ware))
}

pub fn is_on_counter(stall: Stall, ware: Ware) -> bool {
    stall == Stall::Camp && card(ware).is_none_or(|card| card.kind().is_fusion())
}

pub fn card(ware: Ware) -> Option<CardId> {
    if let Goods::Card(card) = ware.goods { Some(card) } else { None }
}

/// Its card, if taking that would still add something.
pub fn card_to_gain(ware: Ware) -> Option<CardId> {
    card(ware).filter(|_| !matches!(ware.refusal, Some(Refusal::Sold | Refusal::NoNeed)))
}

pub fn picture(ware: Ware) -> &'static str {
    match ware.goods {
        Goods::Card(card) => card.icon(),
        Goods::Hearts(_) => "icon_heal",
        Goods::Wager { chance: 50.., .. } => "icon_wager",
        Goods::Wager { .. } => "icon_wager_big",
        Goods::Mystery => "icon_mystery",
    }
}

pub fn name(ware: Ware) -> String {
    match ware.goods {
        Goods::Card(card) => card.name(),
        Goods::Hearts(_) => tr!("ware-hearts"),
        Goods::Wager { chance: 50.., .. } => tr!("ware-wager"),
        Goods::Wager { .. } => tr!("ware-wager.long-odds"),
        Goods::Mystery => tr!("ware-mystery"),
    }
}

pub fn description(ware: Ware, build: Build) -> String {
    match ware.goods {
        Goods::Card(card) => {
            text_at(card, "text", build.rank(card) + u8::from(card_to_gain(ware).is_some()))
        }
        Goods::Hearts(count) => tr!("ware-hearts.text", count = count),
        Goods::Wager { prize, chance } => tr!("ware-wager.text", prize = prize, chance = chance),
        Goods::Mystery => tr!("ware-mystery.text"),
    }
}

/// Why it cannot be taken, and what would make room for it.
pub fn refusal(ware: Ware) -> Option<String> {
    let is_upgrade = card(ware).is_some_and(|card| card.kind().is_upgrade());
    Some(match ware.refusal? {
        Refusal::NoPlace if is_upgrade => tr!("refusal-no-place.upgrade"),
        Refusal::NoNeed if card(ware).is_none() => tr!("refusal-no-need.hearts"),
        refusal => ContentText::new("refusal", refusal.key()).name(),
    })
}
