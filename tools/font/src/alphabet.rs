//! Reads the drawn glyphs, and composes the accented letters from them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use kurbo::{Affine, BezPath, Shape};
use unicode_normalization::UnicodeNormalization;

/// Latin-1 and the extensions that European languages use.
const ACCENTED: RangeInclusive<char> = '\u{c0}'..='\u{21b}';

/// In the drawing's units, with y pointing down.
pub struct Glyph {
    pub outline: BezPath,
    pub advance: f64,
}

pub struct Alphabet {
    pub glyphs: BTreeMap<char, Glyph>,
    /// How much further apart each pair is set.
    pub kerning: BTreeMap<[char; 2], f64>,
}

impl Alphabet {
    pub fn parse(svg: &str) -> Result<Alphabet> {
        let document = roxmltree::Document::parse(svg)?;
        let mut alphabet = Alphabet { glyphs: BTreeMap::new(), kerning: BTreeMap::new() };
        let mut marks = BTreeMap::new();
        for node in document.descendants() {
            let attribute =
                |name| node.attribute(name).with_context(|| format!("{node:?} has no {name}"));
            if let Some(character) = node.attribute("data-char") {
                let outline = BezPath::from_svg(attribute("d")?)?;
                let advance = attribute("data-advance")?.parse()?;
                alphabet.glyphs.insert(character.parse()?, Glyph { outline, advance });
            } else if let Some(code) = node.attribute("data-mark") {
                let mark = char::try_from(u32::from_str_radix(code, 16)?)?;
                marks.insert(mark, BezPath::from_svg(attribute("d")?)?);
            } else if node.attribute("id") == Some("kerning") {
                alphabet.read_kerning(node.text().unwrap_or_default())?;
            }
        }
        for letter in ACCENTED {
            if let Some(glyph) = alphabet.compose(letter, &marks) {
                alphabet.glyphs.insert(letter, glyph);
            }
        }
        Ok(alphabet)
    }

    /// Each character that the font has, with the one whose glyph it takes. There are only capitals.
    pub fn characters(&self) -> BTreeMap<char, char> {
        let small = self.glyphs.keys().filter_map(|capital| {
            Some((capital.to_lowercase().to_string().parse().ok()?, *capital))
        });
        let drawn = self.glyphs.keys().map(|character| (*character, *character));
        small.chain(drawn).chain([('ı', 'I'), ('\u{a0}', ' ')]).collect()
    }

    fn read_kerning(&mut self, text: &str) -> Result<()> {
        let words: Vec<_> = text.split_whitespace().collect();
        for [pair, amount] in words.as_chunks().0 {
            let letters = Vec::from_iter(pair.chars()).try_into().ok();
            let letters = letters.with_context(|| format!("{pair} is not two letters"))?;
            self.kerning.insert(letters, amount.parse()?);
        }
        Ok(())
    }

    fn compose(&self, letter: char, marks: &BTreeMap<char, BezPath>) -> Option<Glyph> {
        let [base, mark] = Vec::from_iter(letter.nfd()).try_into().ok()?;
        let base = self.glyphs.get(&base)?;
        let centred = Affine::translate((base.outline.bounding_box().center().x, 0.0));
        let mut outline = base.outline.clone();
        outline.extend(centred * marks.get(&mark)?);
        Some(Glyph { outline, advance: base.advance })
    }
}
