//! What a blow carries, which decides its look. No card is known by its key, so a new one needs no code.

use gobsmack_gameplay::battle::{Blow, Build, Hit, Source};
use gobsmack_gameplay::cards::{
    CardId, Effect, Jolt, Modifier, Payload, Rule, StatusEffect, Trigger,
};

/// The status that a payload looks most like.
pub fn element(payload: Payload) -> Option<StatusEffect> {
    match payload.jolt {
        Some(Jolt::Freeze { .. }) => Some(StatusEffect::Chilled),
        _ => payload.statuses.iter().next(),
    }
}

/// The same for a blow that has yet to land, with what the build is sure to add to it.
pub fn expected_element(blow: Blow, build: &Build) -> Option<StatusEffect> {
    let mut sure = build.rules().map(|(_, rule)| rule).filter(|rule| {
        is_certain(rule) && rule.weapon == Some(blow.weapon) && rule.trigger == Trigger::Hit
    });
    element(blow.payload).or_else(|| {
        sure.find_map(|rule| match rule.effect {
            Effect::Modifier(Modifier::Afflict(status)) => Some(status),
            Effect::Attack(_, payload) => element(payload),
            _ => None,
        })
    })
}

/// The cards that are known to have had a part in a hit.
pub fn cards_behind(hit: Hit, build: &Build) -> impl Iterator<Item = CardId> {
    let Blow { weapon, source, payload } = hit.blow;
    let applies = move |rule: &Rule| rule.weapon.is_none_or(|only| only == weapon);
    let is_bonus = |rule: &Rule| matches!(rule.effect, Effect::Modifier(Modifier::Bonus { .. }));
    // A hit does not say which of several bonuses raised it.
    let bonuses = build.rules().filter(|(_, rule)| applies(rule) && is_bonus(rule)).count();
    let modifiers = build.rules().filter(move |(_, rule)| match rule.effect {
        _ if !applies(rule) => false,
        Effect::Modifier(Modifier::Bonus { .. }) => hit.boosted && bonuses == 1,
        Effect::Modifier(Modifier::Afflict(status)) => {
            is_certain(rule) && payload.statuses.has(status)
        }
        _ => false,
    });
    let launcher = if let Source::Card(card) = source { Some(card) } else { None };
    modifiers.map(|(card, _)| card).chain(launcher)
}

/// The cards whose attacks are sure to follow a trigger.
pub fn cards_on(trigger: Trigger, build: &Build) -> impl Iterator<Item = CardId> {
    let rules = build.rules().filter(move |(_, rule)| {
        rule.trigger == trigger && is_certain(rule) && matches!(rule.effect, Effect::Attack(..))
    });
    rules.map(|(card, _)| card)
}

/// What a burst that the server sets off for this card carries.
pub fn payload_of(card: CardId) -> Payload {
    let mut rules = card.card().level(1).rules.iter().filter(|rule| !rule.trigger.is_predicted());
    let payload = rules.find_map(|rule| match rule.effect {
        Effect::Attack(_, payload) => Some(payload),
        _ => None,
    });
    payload.unwrap_or_default()
}

fn is_certain(rule: &Rule) -> bool {
    rule.condition.is_none() && rule.chance == 100 && rule.every == 1
}
