//! Reads a rule from its inline table. The limits here keep any card within what a tick can do.

use std::ops::RangeInclusive;

use toml::{Spanned, Value};

use super::row::{Mistake, Table, named};
use super::{
    Aim, Attack, Boon, Condition, Effect, Figure, Jolt, Modifier, Payload, Recipient, Rule,
    StatusEffect, Thing, Trigger,
};
use crate::battle::{Power, ShotKind, Uses, Weapon};
use crate::{millis, px};

const EFFECTS: [&str; 15] = [
    "launch",
    "echo",
    "burst",
    "thunder",
    "lightning",
    "place",
    "bonus",
    "afflict",
    "heavy",
    "heal",
    "gold",
    "arrows",
    "power",
    "shield",
    "recharge",
];
const RADIUS: RangeInclusive<i32> = 10..=500;
const COUNT: RangeInclusive<i32> = 1..=12;
const INTERVAL: RangeInclusive<i32> = 100..=60_000;
const TIME: RangeInclusive<i32> = 100..=15_000;

pub fn read_rule(fields: &mut Fields) -> Result<Rule, Mistake> {
    let trigger = fields.name("on", &Trigger::ALL, Trigger::key)?;
    let is_counted = matches!(trigger, Trigger::Shoot | Trigger::Swing | Trigger::Loose);
    let effect = read_effect(fields)?;
    let is_servers = !trigger.is_predicted() || matches!(effect, Effect::Boon(..));
    let rule = Rule {
        trigger,
        weapon: fields.optional_name("with", &Weapon::ALL, Weapon::key)?,
        condition: fields.optional_name("if", &Condition::ALL, Condition::key)?,
        every: if is_counted && !is_servers { fields.number_or("every", 2..=60, 1)? } else { 1 },
        chance: fields.number_or("chance", 1..=100, 100)?,
        interval: millis(match trigger {
            Trigger::Timer => fields.number("interval", INTERVAL)?,
            _ if is_servers => fields.number_or("rest", 100..=600_000, 0)?,
            _ => 0,
        }),
        effect,
    };
    match fault(&rule) {
        Some(message) => Err(Mistake::at(fields.table.span(), message)),
        None => Ok(rule),
    }
}

/// Why a rule could not be played as it is written.
fn fault(Rule { trigger, weapon, condition, every, effect, .. }: &Rule) -> Option<&'static str> {
    let is_possible = match (effect, trigger) {
        (Effect::Modifier(_), _) => *trigger == Trigger::Hit,
        (Effect::Boon(..), _) => trigger.is_act() || !trigger.is_predicted(),
        (Effect::Attack(Attack::Echo { .. }, _), _) => {
            matches!(trigger, Trigger::Shoot | Trigger::Loose)
        }
        (Effect::Attack(Attack::Burst { .. }, _), _) => true,
        (Effect::Attack(..), _) => trigger.is_predicted(),
    };
    let has_goblin = |condition: Condition| {
        *trigger == Trigger::Hit || *trigger == Trigger::Kill && condition.status().is_some()
    };
    let is_never_hit_with = match weapon {
        Some(Weapon::Bomb) => true,
        Some(Weapon::Gear) => matches!(effect, Effect::Attack(..)),
        _ => false,
    };
    if !is_possible {
        Some("this effect cannot follow this trigger. docs/content.md says which can")
    } else if condition.is_some_and(|it| !it.is_about_hero() && !has_goblin(it)) {
        Some("this trigger has no goblin for that condition to be about")
    } else if *trigger == Trigger::Hit && is_never_hit_with {
        Some("no hit with this weapon sets off this effect")
    } else if !trigger.is_predicted()
        && matches!(effect, Effect::Attack(Attack::Burst { ahead: 1.., .. }, _))
    {
        Some("this trigger has no aim for `ahead` to follow")
    } else if !Uses::CYCLE.is_multiple_of(*every) {
        Some("`every` must divide 60")
    } else {
        None
    }
}

fn read_effect(fields: &mut Fields) -> Result<Effect, Mistake> {
    let modifier = match fields.name("do", &EFFECTS, |word| word)? {
        "bonus" => Modifier::Bonus { percent: fields.number("percent", 1..=500)? },
        "afflict" => {
            Modifier::Afflict(fields.name("status", &StatusEffect::ALL, StatusEffect::key)?)
        }
        "heavy" => Modifier::Heavy,
        "heal" => return boon(Boon::Heal(fields.number("amount", 1..=12)?), fields),
        "gold" => return boon(Boon::Gold(fields.number("amount", 1..=200)?), fields),
        "arrows" => return boon(Boon::Arrows(fields.number("amount", 1..=30)?), fields),
        "power" => {
            return boon(Boon::Power(fields.name("power", &Power::ALL, Power::key)?), fields);
        }
        "shield" => return boon(Boon::Shield(millis(fields.number("time", TIME)?)), fields),
        "recharge" => return boon(Boon::Recharge, fields),
        attack => return read_attack(attack, fields),
    };
    Ok(Effect::Modifier(modifier))
}

fn boon(boon: Boon, fields: &mut Fields) -> Result<Effect, Mistake> {
    let who = fields.optional_name("who", &Recipient::ALL, Recipient::key)?;
    Ok(Effect::Boon(boon, who.unwrap_or(Recipient::Owner)))
}

fn read_attack(name: &str, fields: &mut Fields) -> Result<Effect, Mistake> {
    let attack = match name {
        "launch" => {
            let shot = fields.name("shot", &ShotKind::ALL, ShotKind::key)?;
            Attack::Launch {
                shot,
                aim: fields.optional_name("aim", &Aim::ALL, Aim::key)?.unwrap_or(Aim::Ahead),
                count: fields.number_or("count", COUNT, 1)?,
                spread: read_spread(fields)?,
                hits: if shot == ShotKind::Bolt { fields.number_or("hits", COUNT, 1)? } else { 1 },
            }
        }
        "echo" => Attack::Echo {
            aim: fields
                .optional_name("aim", &[Aim::Ahead, Aim::Behind], Aim::key)?
                .unwrap_or(Aim::Ahead),
            count: fields.number("count", COUNT)?,
            spread: read_spread(fields)?,
            percent: fields.number("percent", 10..=300)?,
        },
        "burst" => Attack::Burst {
            ahead: px(fields.number_or("ahead", 0..=400, 0)?),
            radius: px(fields.number("radius", RADIUS)?),
        },
        "thunder" => Attack::Thunder { radius: px(fields.number("radius", RADIUS)?) },
        "lightning" => Attack::Lightning { jumps: fields.number("count", COUNT)? },
        _ => {
            let thing = fields.name("thing", &Thing::ALL, Thing::key)?;
            let lifetime = millis(fields.number("time", TIME)?);
            match thing {
                Thing::Turret => {
                    let interval = millis(fields.number("interval", INTERVAL)?);
                    Attack::Place { thing, radius: 0, lifetime, interval }
                }
                _ => {
                    let radius = px(fields.number("radius", RADIUS)?);
                    Attack::Place { thing, radius, lifetime, interval: 0 }
                }
            }
        }
    };
    let fires_a_weapon =
        matches!(attack, Attack::Echo { .. } | Attack::Place { thing: Thing::Turret, .. });
    Ok(Effect::Attack(
        attack,
        if fires_a_weapon { Payload::default() } else { read_payload(fields)? },
    ))
}

fn read_spread(fields: &mut Fields) -> Result<i8, Mistake> {
    let degrees: i32 = fields.number_or("spread", 0..=25, 0)?;
    Ok((degrees * 256 / 360) as i8)
}

fn read_payload(fields: &mut Fields) -> Result<Payload, Mistake> {
    let jolt = match fields.optional_name("jolt", &["knock", "freeze", "stun"], |word| word)? {
        None => None,
        Some("knock") => Some(Jolt::KnockBack),
        Some("freeze") => Some(Jolt::Freeze { ticks: millis(fields.number("hold", 100..=4000)?) }),
        Some(_) => Some(Jolt::Stun { ticks: millis(fields.number("hold", 100..=4000)?) }),
    };
    let status = fields.optional_name("status", &StatusEffect::ALL, StatusEffect::key)?;
    Ok(Payload {
        damage: fields.number("damage", 1..=500)?,
        statuses: status.into_iter().collect(),
        jolt,
        heavy: fields.flag("heavy")?,
    })
}

/// An inline table at one rank. It remembers what has been read, so that the rest can be refused.
pub struct Fields<'a> {
    table: &'a Table,
    rank: usize,
    ranks: usize,
    read: Vec<&'static str>,
    numbers: Vec<(&'static str, i32)>,
}

impl<'a> Fields<'a> {
    pub fn new(table: &'a Table, rank: usize, ranks: usize) -> Fields<'a> {
        Fields { table, rank, ranks, read: Vec::new(), numbers: Vec::new() }
    }

    pub fn name<T: Copy>(
        &mut self,
        key: &'static str,
        all: &[T],
        key_of: fn(T) -> &'static str,
    ) -> Result<T, Mistake> {
        self.optional_name(key, all, key_of)?.ok_or_else(|| self.missing(key))
    }

    pub fn number<T: TryFrom<i32>>(
        &mut self,
        key: &'static str,
        limits: RangeInclusive<i32>,
    ) -> Result<T, Mistake> {
        self.optional_number(key, limits)?.ok_or_else(|| self.missing(key))
    }

    pub fn number_or<T: TryFrom<i32>>(
        &mut self,
        key: &'static str,
        limits: RangeInclusive<i32>,
        default: T,
    ) -> Result<T, Mistake> {
        Ok(self.optional_number(key, limits)?.unwrap_or(default))
    }

    /// Gives the numbers that were read, as those of a rule or of none.
    pub fn finish(self, rule: Option<u8>) -> Result<Vec<Figure>, Mistake> {
        if let Some((key, value)) =
            self.table.get_ref().iter().find(|(key, _)| !self.read.contains(&key.as_str()))
        {
            let message =
                format!("`{key}` has no meaning here. These have: {}", self.read.join(", "));
            return Err(Mistake::at(value.span(), message));
        }
        Ok(self.numbers.into_iter().map(|(key, value)| Figure { key, rule, value }).collect())
    }

    fn optional_name<T: Copy>(
        &mut self,
        key: &'static str,
        all: &[T],
        key_of: fn(T) -> &'static str,
    ) -> Result<Option<T>, Mistake> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let word = value.get_ref().as_str().ok_or_else(|| {
            Mistake::at(value.span(), format!("`{key}` must be a word in quotes"))
        })?;
        named(&Spanned::new(value.span(), word.to_owned()), all, key_of).map(Some)
    }

    fn optional_number<T: TryFrom<i32>>(
        &mut self,
        key: &'static str,
        limits: RangeInclusive<i32>,
    ) -> Result<Option<T>, Mistake> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let at_rank = match value.get_ref() {
            Value::Array(by_rank) if by_rank.len() == self.ranks => &by_rank[self.rank],
            other => other,
        };
        let mistake = || {
            let or_ranks = if self.ranks > 1 { ", or a list of one for each rank" } else { "" };
            let message = format!(
                "`{key}` must be a whole number from {} to {}{or_ranks}",
                limits.start(),
                limits.end()
            );
            Mistake::at(value.span(), message)
        };
        let number = at_rank.as_integer().and_then(|number| i32::try_from(number).ok());
        let number = number.filter(|number| limits.contains(number)).ok_or_else(mistake)?;
        let converted = T::try_from(number).map_err(|_| mistake())?;
        self.numbers.push((key, number));
        Ok(Some(converted))
    }

    fn flag(&mut self, key: &'static str) -> Result<bool, Mistake> {
        let Some(value) = self.get(key) else { return Ok(false) };
        value
            .get_ref()
            .as_bool()
            .ok_or_else(|| Mistake::at(value.span(), format!("`{key}` must be true or false")))
    }

    fn get(&mut self, key: &'static str) -> Option<&'a Spanned<Value>> {
        self.read.push(key);
        self.table.get_ref().get(key)
    }

    fn missing(&self, key: &str) -> Mistake {
        Mistake::at(self.table.span(), format!("`{key}` is missing"))
    }
}
