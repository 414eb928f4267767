//! Heroes, upgrades, fusions and relics. Each is a card: a row of `assets/cards` that changes some
//! [`Stat`]s and adds some [`Rule`]s. docs/content.md describes the rows.

mod build;
mod card;
mod locked;
mod row;
mod rule;
mod rule_row;
mod stat;
mod table;

pub use build::{Build, Kit};
pub use card::{Card, CardId, CardKind, Figure, Gun, HeroMove, Level, MoveWay, Rarity, Tag};
pub use locked::LockedCards;
pub use rule::{
    Aim, Attack, Boon, Condition, Effect, Jolt, Modifier, Payload, Recipient, Rule, StatusEffect,
    StatusEffects, Thing, Trigger,
};
pub use stat::Stat;
pub use table::{CardError, CardTable};
