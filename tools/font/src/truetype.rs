//! Writes an alphabet as a TrueType font.

use anyhow::{Context, Result};
use kurbo::Affine;
use write_fonts::FontBuilder;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{Bbox, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::tables::name::{Name, NameRecord};
use write_fonts::tables::os2::Os2;
use write_fonts::tables::post::Post;
use write_fonts::types::{GlyphId, NameId, Tag};

use crate::alphabet::Alphabet;

const UNITS_PER_EM: u16 = 1000;
/// Font units for each of the drawing's, which makes capitals as high as the text face's.
const SCALE: f64 = 7.14;
const BASELINE: f64 = 100.0;
const ASCENDER: i16 = 990;
const DESCENDER: i16 = -240;
const BOLD: u16 = 700;

pub fn write(alphabet: &Alphabet) -> Result<Vec<u8>> {
    let y_up = Affine::scale_non_uniform(SCALE, -SCALE) * Affine::translate((0.0, -BASELINE));
    let mut outlines = GlyfLocaBuilder::new();
    // Glyph 0 stands for a missing character, which another font then supplies.
    outlines.add_glyph(&SimpleGlyph::default())?;
    let mut metrics = vec![LongMetric::new(0, 0)];
    let mut bounds = Bbox::default();
    for (character, glyph) in &alphabet.glyphs {
        let outline = SimpleGlyph::from_bezpath(&(y_up * &glyph.outline)).ok();
        let outline = outline.with_context(|| format!("{character} is not a closed outline"))?;
        metrics.push(LongMetric::new((glyph.advance * SCALE) as u16, outline.bbox.x_min));
        bounds = bounds.union(outline.bbox);
        outlines.add_glyph(&outline)?;
    }
    let (glyf, loca, loca_format) = outlines.build();
    let count = metrics.len() as u16;
    let Bbox { x_min, y_min, x_max, y_max } = bounds;
    let head = Head {
        units_per_em: UNITS_PER_EM,
        index_to_loc_format: loca_format as i16,
        x_min,
        y_min,
        x_max,
        y_max,
        ..Head::default()
    };
    let hhea = Hhea {
        ascender: ASCENDER.into(),
        descender: DESCENDER.into(),
        number_of_h_metrics: count,
        ..Hhea::default()
    };
    let os2 = Os2 { us_weight_class: BOLD, us_width_class: 5, ..Os2::default() };
    let characters = alphabet.characters().into_iter();
    let mappings = characters.map(|(typed, drawn)| (typed, GlyphId::from(id(alphabet, drawn))));
    let mut font = FontBuilder::new();
    font.add_table(&head)?.add_table(&hhea)?.add_table(&os2)?.add_table(&Maxp::new(count))?;
    font.add_table(&glyf)?.add_table(&loca)?.add_table(&Hmtx::new(metrics, Vec::new()))?;
    font.add_table(&Cmap::from_mappings(mappings)?)?.add_table(&names())?;
    font.add_table(&Post::default())?.add_raw(Tag::new(b"kern"), kerning_table(alphabet));
    Ok(font.build())
}

fn id(alphabet: &Alphabet, character: char) -> u16 {
    alphabet.glyphs.range(..=character).count() as u16
}

fn names() -> Name {
    // Windows' platform, Unicode and American English, which every system reads.
    let record =
        |(id, text): (NameId, &str)| NameRecord::new(3, 1, 0x409, id, text.to_owned().into());
    let names = [
        (NameId::FAMILY_NAME, "Gobsmack Display"),
        (NameId::SUBFAMILY_NAME, "Bold"),
        (NameId::POSTSCRIPT_NAME, "GobsmackDisplay-Bold"),
    ];
    Name::new(names.map(record).into())
}

/// One horizontal subtable of format 0, which is a sorted list of pairs.
fn kerning_table(alphabet: &Alphabet) -> Vec<u8> {
    const PAIR_BYTES: u16 = 6;
    const HEADER_BYTES: u16 = 14;
    let pairs = alphabet.kerning.len() as u16;
    let levels = pairs.max(1).ilog2() as u16;
    let search_range = PAIR_BYTES << levels;
    let mut words = vec![0, 1, 0, HEADER_BYTES + PAIR_BYTES * pairs, 1];
    words.extend([pairs, search_range, levels, (PAIR_BYTES * pairs).saturating_sub(search_range)]);
    for ([left, right], amount) in &alphabet.kerning {
        let amount = (amount * SCALE) as i16;
        words.extend([id(alphabet, *left), id(alphabet, *right), amount.cast_unsigned()]);
    }
    words.into_iter().flat_map(u16::to_be_bytes).collect()
}
