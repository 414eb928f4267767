//! Where each character of a line lies, for a caret and a selection.

use std::ops::Range;

use cosmic_text::LayoutGlyph;
use unicode_segmentation::UnicodeSegmentation;

/// The horizontal extent of one grapheme cluster.
#[derive(Clone, Debug, PartialEq)]
pub struct GraphemeBounds {
    pub bytes: Range<usize>,
    /// The x of the edge that is read first. In right-to-left text it is the greater.
    pub start: f32,
    pub end: f32,
}

/// In reading order. The letters of a ligature share its width.
pub(super) fn cells(text: &str, glyphs: &[LayoutGlyph], scale: f32) -> Vec<GraphemeBounds> {
    let mut reached = 0.0;
    let cell = |(first, character): (usize, &str)| {
        let bytes = first..first + character.len();
        let own = glyphs.iter().filter(|glyph| glyph.start < bytes.end && bytes.start < glyph.end);
        let Some(glyph) = own.clone().next() else {
            return GraphemeBounds { bytes, start: reached, end: reached };
        };
        let left = own.clone().map(|glyph| glyph.x).fold(f32::MAX, f32::min) * scale;
        let right = own.map(|glyph| glyph.x + glyph.w).fold(f32::MIN, f32::max) * scale;
        let (from, to) = if glyph.level.is_rtl() { (right, left) } else { (left, right) };
        let count = |bytes| text.get(bytes).map_or(0, |part: &str| part.graphemes(true).count());
        let place = count(glyph.start..first);
        let sharers = count(glyph.start..glyph.end).max(1);
        let [start, end] =
            [place, place + 1].map(|edge| from + (to - from) * edge as f32 / sharers as f32);
        reached = end;
        GraphemeBounds { bytes, start, end }
    };
    text.grapheme_indices(true).map(cell).collect()
}
