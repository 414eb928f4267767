//! A card's row as it is written, and the checks that make a [`Card`] of it.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::rule_row::{Fields, read_rule};
use super::{
    Card, CardId, CardKind, Figure, Gun, HeroMove, Level, LockedCards, MoveWay, Rarity, Stat, Tag,
};
use crate::battle::ShotKind;
use crate::{TICKS_PER_SECOND, millis, px};

const UPGRADE_RANKS: usize = 3;

pub type Table = Spanned<BTreeMap<String, Spanned<Value>>>;

pub struct Mistake {
    pub span: Range<usize>,
    pub message: String,
}

impl Mistake {
    pub fn at(span: Range<usize>, message: impl Into<String>) -> Mistake {
        Mistake { span, message: message.into() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum File {
    Heroes,
    Upgrades,
    Fusions,
    Relics,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rows {
    card: Vec<Spanned<Row>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    key: Spanned<String>,
    tags: Vec<Spanned<String>>,
    stats: Option<Table>,
    #[serde(default)]
    rules: Vec<Table>,
    gun: Option<Table>,
    r#move: Option<Table>,
    parts: Option<Spanned<[Spanned<String>; 2]>>,
    rarity: Option<Spanned<String>>,
    #[serde(default)]
    locked: bool,
}

impl File {
    pub const ALL: [File; 4] = [File::Heroes, File::Upgrades, File::Fusions, File::Relics];

    pub fn rows(self, text: &str) -> Result<Vec<Spanned<Row>>, Mistake> {
        match toml::from_str::<Rows>(text) {
            Ok(rows) => Ok(rows.card),
            Err(error) => Err(Mistake::at(error.span().unwrap_or_default(), error.message())),
        }
    }

    /// `earlier` are the cards that have been read so far.
    pub fn card(self, row: Spanned<Row>, earlier: &[Card]) -> Result<Card, Mistake> {
        let row = row.into_inner();
        let key = row.key.get_ref();
        if key.is_empty() || !key.chars().all(|it| it.is_ascii_lowercase() || it == '_') {
            return Err(Mistake::at(row.key.span(), "a key is small letters and underscores"));
        }
        let ranks = if self == File::Upgrades { UPGRADE_RANKS } else { 1 };
        let levels = (0..ranks).map(|rank| row.level(rank, ranks));
        let mut levels = levels.collect::<Result<Vec<_>, _>>()?;
        let kind = self.kind(&row, earlier, &mut levels[0])?;
        let locked_so_far = earlier.iter().filter(|card| card.starts_locked()).count();
        if row.locked && (self != File::Relics || locked_so_far == LockedCards::MOST) {
            let message = format!("only relics can be locked, and at most {}", LockedCards::MOST);
            return Err(Mistake::at(row.key.span(), message));
        }
        let tags = row.tags.iter().map(|tag| named(tag, &Tag::ALL, Tag::key));
        Ok(Card {
            key: key.clone(),
            kind,
            tags: tags.collect::<Result<_, _>>()?,
            levels,
            fuses: None,
            lock: row.locked.then_some(locked_so_far as u8),
        })
    }

    fn kind(self, row: &Row, earlier: &[Card], level: &mut Level) -> Result<CardKind, Mistake> {
        match (self, row.gun.as_ref(), row.r#move.as_ref(), &row.parts, &row.rarity) {
            (File::Heroes, Some(gun), Some(hero_move), None, None) => Ok(CardKind::Hero {
                gun: read_gun(gun)?,
                hero_move: read_move(hero_move, &mut level.figures)?,
            }),
            (File::Upgrades, None, None, None, None) => Ok(CardKind::Upgrade),
            (File::Fusions, None, None, Some(parts), None) => {
                Ok(CardKind::Fusion { parts: fuse(parts, earlier, level)? })
            }
            (File::Relics, None, None, None, Some(rarity)) => {
                Ok(CardKind::Relic(named(rarity, &Rarity::ALL, Rarity::key)?))
            }
            _ => Err(Mistake::at(
                row.key.span(),
                "a hero has a gun and a move, a fusion has parts, and a relic has a rarity. No other card has those",
            )),
        }
    }
}

impl Row {
    fn level(&self, rank: usize, ranks: usize) -> Result<Level, Mistake> {
        let mut level =
            Level { stats: [0; Stat::ALL.len()], rules: Vec::new(), figures: Vec::new() };
        if let Some(table) = &self.stats {
            let mut fields = Fields::new(table, rank, ranks);
            for stat in Stat::ALL {
                let most = *stat.limits().end();
                level.stats[usize::from(stat.index())] =
                    fields.number_or(stat.key(), -most..=most, 0)?;
            }
            level.figures.extend(fields.finish(None)?);
        }
        for (table, number) in self.rules.iter().zip(1..) {
            let mut fields = Fields::new(table, rank, ranks);
            level.rules.push(read_rule(&mut fields)?);
            level.figures.extend(fields.finish(Some(number))?);
        }
        if level.figures.is_empty() && level.rules.is_empty() {
            return Err(Mistake::at(self.key.span(), "a card needs stats or rules"));
        }
        Ok(level)
    }
}

fn read_gun(table: &Table) -> Result<Gun, Mistake> {
    let mut fields = Fields::new(table, 0, 1);
    let gun = Gun {
        shot: fields.name(
            "shot",
            &[ShotKind::Bolt, ShotKind::Shell, ShotKind::Gust],
            ShotKind::key,
        )?,
        damage: fields.number("damage", 1..=100)?,
        interval: fields.number("interval", 100..=580)?,
    };
    fields.finish(None)?;
    Ok(gun)
}

fn read_move(table: &Table, figures: &mut Vec<Figure>) -> Result<HeroMove, Mistake> {
    let mut fields = Fields::new(table, 0, 1);
    let time = millis(fields.number("time", 100..=1000)?);
    let hero_move = HeroMove {
        way: fields.name("way", &MoveWay::ALL, MoveWay::key)?,
        speed: px(fields.number("distance", 0..=400)?) / time as i32,
        jump: px(fields.number_or("jump", 0..=1200, 0)?) / TICKS_PER_SECOND as i32,
        time: time as u8,
        safe: millis(fields.number("safe", 100..=1500)?) as u8,
        recharge: millis(fields.number("recharge", 1000..=10_000)?),
    };
    figures.extend(fields.finish(None)?);
    Ok(hero_move)
}

/// Adds both parts, at their top rank, to a fusion's own level.
fn fuse(
    parts: &Spanned<[Spanned<String>; 2]>,
    earlier: &[Card],
    level: &mut Level,
) -> Result<[CardId; 2], Mistake> {
    let mut add = |key: &Spanned<String>| {
        let is_it = |card: &Card| card.key == *key.get_ref() && card.kind.is_upgrade();
        let index = earlier.iter().position(is_it).filter(|index| earlier[*index].fuses.is_none());
        let message = format!("{} is no upgrade, or is part of another fusion", key.get_ref());
        let index = index.ok_or_else(|| Mistake::at(key.span(), message))?;
        let top = earlier[index].level(earlier[index].top_rank());
        level.rules.extend(&top.rules);
        level.stats.iter_mut().zip(top.stats).for_each(|(sum, more)| *sum += more);
        Ok(CardId(index as u8))
    };
    let [one, other] = parts.get_ref();
    if one == other {
        return Err(Mistake::at(parts.span(), "a fusion's parts must differ"));
    }
    Ok([add(one)?, add(other)?])
}

/// The one of `all` that has this key.
pub fn named<T: Copy>(
    word: &Spanned<String>,
    all: &[T],
    key: fn(T) -> &'static str,
) -> Result<T, Mistake> {
    all.iter().copied().find(|it| key(*it) == word.get_ref()).ok_or_else(|| {
        let known: Vec<_> = all.iter().copied().map(key).collect();
        Mistake::at(
            word.span(),
            format!("{:?} is not one of: {}", word.get_ref(), known.join(", ")),
        )
    })
}
