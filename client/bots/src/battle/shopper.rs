//! How a bot answers an offer: by a plan, by a fixed order of cards, or at random.

use gobsmack_gameplay::cards::{
    Build, CardId, CardKind, Effect, Kit, Modifier, Rarity, Rule, Stat, StatusEffect, Tag,
};
use gobsmack_protocol::battle::{Answer, Goods, Offer, Refusal, Stall, Standing, Ware};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

/// Worths are on a scale where an ordinary card that suits the build has 100.
const WORTH_TAKING: i32 = 60;
const WORTH_A_REROLL: i32 = 110;
const WORTH_A_SWAP: i32 = 40;
/// It keeps this much for a camp, and will not spend it on rerolling a free pick.
const SAVINGS: u16 = 60;

#[derive(Clone, Debug, Default)]
pub enum Shopper {
    /// Builds round its hero, a theme, and whatever it has been dealt.
    #[default]
    Planner,
    /// Takes the card that comes first in this list, whatever it has.
    FixedOrder(Vec<CardId>),
    Random,
}

/// The weapon that a build would rather fight with.
pub fn main_weapon(build: Build, has_gun: bool) -> Tag {
    let ranks = |tag: Tag| {
        let tagged = build.cards().filter(|(card, _)| card.card().tags.contains(&tag));
        let weight = |(card, rank): (CardId, u8)| {
            if card.kind().is_fusion() { 6 } else { usize::from(rank) }
        };
        tagged.map(weight).sum::<usize>()
            + 3 * usize::from(build.kit.card().card().tags.contains(&tag))
    };
    let weapons =
        [Tag::Bow, Tag::Sword, Tag::Gun].into_iter().filter(|tag| has_gun || *tag != Tag::Gun);
    weapons.max_by_key(|tag| ranks(*tag)).unwrap_or(Tag::Sword)
}

/// What a planner leans toward in one run, beside its hero's own tags.
pub fn choose_theme(rng: &mut impl Rng) -> Tag {
    *[Tag::Fire, Tag::Frost, Tag::Shock, Tag::Gear, Tag::Move, Tag::Guard]
        .choose(rng)
        .expect("there are themes")
}

impl Shopper {
    pub fn answer(&self, offer: &Offer, own: &Standing, plan: Plan, rng: &mut impl Rng) -> Answer {
        let open = offer.wares().filter(|(_, ware)| ware.refusal.is_none());
        let place = match self {
            Shopper::Planner => return plan.answer(offer, own),
            Shopper::FixedOrder(order) => {
                let rank =
                    |ware: &Ware| order.iter().position(|card| ware.goods == Goods::Card(*card));
                open.min_by_key(|(_, ware)| rank(ware).unwrap_or(order.len()))
            }
            Shopper::Random => {
                open.choose(rng).filter(|_| offer.stall != Stall::Camp || rng.random_ratio(9, 10))
            }
        };
        place.map_or(Answer::Leave, |(place, _)| Answer::Take(place))
    }
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub theme: Tag,
    pub has_gun: bool,
    pub has_teammates: bool,
}

impl Plan {
    fn answer(self, offer: &Offer, own: &Standing) -> Answer {
        let worth = |ware: &Ware| self.worth_of_ware(ware, own);
        let best_with = |refusal| {
            offer
                .wares()
                .filter(|(_, ware)| ware.refusal == refusal)
                .max_by_key(|(_, ware)| worth(ware))
        };
        let best = best_with(None).map(|(place, ware)| (place, worth(&ware)));
        let is_relic =
            |ware: &Ware| matches!(ware.goods, Goods::Card(card) if card.kind().is_relic());
        if let Some((_, wanted)) =
            best_with(Some(Refusal::NoPlace)).filter(|(_, ware)| is_relic(ware))
            && let Some((place, worst)) = self.worst_relic(own.build)
            && worth(&wanted) >= WORTH_A_REROLL.max(worst + WORTH_A_SWAP)
        {
            return Answer::Sell(place);
        }
        let can_reroll = offer.reroll.is_some_and(|price| own.gold >= price + SAVINGS);
        match best {
            Some((place, worth)) if worth >= WORTH_A_REROLL => Answer::Take(place),
            _ if can_reroll => Answer::Reroll,
            Some((place, worth)) if worth >= WORTH_TAKING => Answer::Take(place),
            _ => Answer::Leave,
        }
    }

    fn worst_relic(self, build: Build) -> Option<(u8, i32)> {
        let worths = build.relics().map(|relic| self.worth(relic, build.without(relic)));
        (0..).zip(worths).min_by_key(|(_, worth)| *worth)
    }

    fn worth_of_ware(self, ware: &Ware, own: &Standing) -> i32 {
        let missing = i32::from(own.build.hearts().saturating_sub(own.life));
        let goods = match ware.goods {
            Goods::Card(card) => self.worth(card, own.build),
            Goods::Hearts(hearts) => 45 * missing.min(hearts.into()) + 10 * missing,
            Goods::Wager { prize, chance } => {
                3 * (i32::from(prize) * i32::from(chance) / 100 - i32::from(ware.price.gold)) + 30
            }
            Goods::Mystery => 80,
        };
        goods - (12 + 6 * missing) * i32::from(ware.price.hearts)
    }

    fn worth(self, card: CardId, build: Build) -> i32 {
        let tags = &card.card().tags;
        let weapon = main_weapon(build, self.has_gun);
        let base = match card.kind() {
            CardKind::Fusion { .. } => return 400,
            CardKind::Relic(Rarity::Legendary) => 130,
            CardKind::Relic(Rarity::Rare) => 100,
            _ => 85,
        };
        let is_for_another = !tags.contains(&weapon)
            && !tags.contains(&Tag::Gear)
            && tags.iter().any(|tag| matches!(tag, Tag::Gun | Tag::Sword | Tag::Bow));
        let fit = match () {
            _ if is_for_another => -60,
            _ if tags.contains(&weapon) => 35,
            _ if tags.contains(&Tag::Party) && self.has_teammates => 35,
            _ if tags.contains(&Tag::Party) => -35,
            _ => 0,
        };
        base + fit
            + 25 * i32::from(tags.contains(&self.theme))
            + toward_fusion(card, build)
            + status_fit(card, build)
            - risk(card, build)
    }
}

fn toward_fusion(card: CardId, build: Build) -> i32 {
    let Some((_, other)) = card.fuses() else { return 15 * i32::from(build.rank(card) > 0) };
    match (build.rank(card), build.rank(other)) {
        (0, 0) => 5,
        (Build::FUSING_RANK.., _) => 0,
        (_, 0) => 20,
        _ => 55,
    }
}

/// A card is worth more if it makes a reaction, and little if it needs a status that nothing gives.
fn status_fit(card: CardId, build: Build) -> i32 {
    let has = |status| build.rules().any(|(_, rule)| gives(rule, status));
    let level = card.card().level(1);
    let reacts = |status| {
        level.rules.iter().any(|rule| gives(rule, status)) && !has(status) && has(partner(status))
    };
    let needed = level.rules.iter().find_map(|rule| rule.condition?.status());
    let feeds_on_statuses = level.adds(Stat::StatusDamage) > 0 && level.rules.is_empty();
    match needed.map(has) {
        Some(true) => 50,
        Some(false) => -70,
        None if feeds_on_statuses => {
            if has(StatusEffect::Burning) {
                25
            } else {
                -70
            }
        }
        None => 40 * i32::from(StatusEffect::ALL.into_iter().any(reacts)),
    }
}

fn gives(rule: &Rule, status: StatusEffect) -> bool {
    match rule.effect {
        Effect::Attack(_, payload) => payload.statuses.has(status),
        Effect::Modifier(Modifier::Afflict(given)) => given == status,
        _ => false,
    }
}

fn partner(status: StatusEffect) -> StatusEffect {
    match status {
        StatusEffect::Burning => StatusEffect::Oiled,
        StatusEffect::Oiled => StatusEffect::Burning,
        StatusEffect::Chilled => StatusEffect::Shocked,
        StatusEffect::Shocked => StatusEffect::Chilled,
    }
}

/// Negative for a card that lets the hero take more blows.
fn risk(card: CardId, build: Build) -> i32 {
    let blows = |build: Build| 100 * i32::from(build.hearts()) / build.stat(Stat::Wounds);
    let usual = blows(Build::new(Kit::default()));
    (blows(build) - blows(build.with(card))) * usual / blows(build) / 5
}
