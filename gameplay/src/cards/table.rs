//! Reads the cards from their files, and refuses a mistake by its file and line.

use std::ops::Range;
use std::sync::OnceLock;

use super::row::{File, Mistake};
use super::{Card, CardId, CardKind, Kit};

static TABLE: OnceLock<CardTable> = OnceLock::new();

const BUILT_IN: [&str; 4] = [
    include_str!("../../../assets/cards/heroes.toml"),
    include_str!("../../../assets/cards/upgrades.toml"),
    include_str!("../../../assets/cards/fusions.toml"),
    include_str!("../../../assets/cards/relics.toml"),
];

#[derive(Debug)]
pub struct CardTable {
    pub(super) cards: Vec<Card>,
    checksum: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}: {message}")]
pub struct CardError {
    pub file: &'static str,
    pub line: usize,
    pub message: String,
}

impl CardTable {
    /// In `assets/cards`.
    pub const FILES: [&str; 4] = ["heroes.toml", "upgrades.toml", "fusions.toml", "relics.toml"];

    pub fn get() -> &'static CardTable {
        TABLE.get_or_init(|| {
            CardTable::read(BUILT_IN).unwrap_or_else(|error| panic!("assets/cards/{error}"))
        })
    }

    /// Plays with this table in place of the built-in one. It fails once any card has been used.
    pub fn install(self) -> Result<(), CardTable> {
        TABLE.set(self)
    }

    /// Two ends can play together only if theirs are the same.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    /// Takes the text of each of [`CardTable::FILES`].
    pub fn read(texts: [&str; 4]) -> Result<CardTable, CardError> {
        let mut cards = Vec::new();
        for ((file, text), name) in File::ALL.into_iter().zip(texts).zip(CardTable::FILES) {
            read_file(file, text, &mut cards).map_err(|Mistake { span, message }| CardError {
                file: name,
                line: line_of(span, text),
                message,
            })?;
        }
        // A checkout on Windows may have other line endings.
        let bytes = texts.iter().flat_map(|text| text.lines()).flat_map(str::bytes);
        let checksum =
            bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        Ok(CardTable { cards, checksum })
    }
}

fn read_file(file: File, text: &str, cards: &mut Vec<Card>) -> Result<(), Mistake> {
    for row in file.rows(text)? {
        let span = row.span();
        let card = file.card(row, cards)?;
        let id = u8::try_from(cards.len()).ok().filter(|index| *index < u8::MAX).map(CardId);
        let id = id.ok_or_else(|| Mistake::at(span.clone(), "there can be at most 255 cards"))?;
        if cards.iter().any(|other| other.key == card.key) {
            return Err(Mistake::at(span, format!("there is already a card called {}", card.key)));
        }
        if let CardKind::Fusion { parts: [one, other] } = card.kind {
            cards[usize::from(one.0)].fuses = Some((id, other));
            cards[usize::from(other.0)].fuses = Some((id, one));
        }
        cards.push(card);
    }
    let heroes = Kit::ALL.map(Kit::key);
    if file == File::Heroes && !cards.iter().map(|card| card.key.as_str()).eq(heroes) {
        return Err(Mistake::at(0..0, format!("the heroes must be {}", heroes.join(", "))));
    }
    Ok(())
}

fn line_of(span: Range<usize>, text: &str) -> usize {
    1 + text.bytes().take(span.start).filter(|byte| *byte == b'\n').count()
}
