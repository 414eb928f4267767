//! Things of any width, made of two ends and as many middles as fit: ledges, bridges, lava.
//!
//! Each part is 48 wide, with its origin at the left end of the surface, and is stretched to fit.

use std::ops::Range;

use resvg::tiny_skia::Transform;

use crate::source::Source;
use crate::svg::{Svg, bake_parts};
use crate::{ArtError, Sprite};

const ENDS: [&str; 2] = ["left", "right"];
const MIDDLES: [&str; 3] = ["middle_1", "middle_2", "middle_3"];
/// The length at which every piece of a row is drawn.
pub(crate) const PIECE: f32 = 48.0;

/// Bakes `assets/art/strips/NAME.svg`, with its pivot at the left end of its surface.
pub fn strip(name: &str, width: f32, scale: f32) -> Result<Sprite, ArtError> {
    Ok(Strip::parse(&Source::read(format!("strips/{name}.svg"))?)?.bake(width, scale))
}

pub(crate) struct Strip(Svg);

impl Strip {
    pub fn parse(source: &Source) -> Result<Self, ArtError> {
        Svg::parse_with_parts(source, ENDS.into_iter().chain(MIDDLES)).map(Self)
    }

    pub fn bake(&self, width: f32, scale: f32) -> Sprite {
        let spans = spans(width, ENDS.len(), scale);
        let count = spans.len();
        let [left, right] = ENDS;
        // Starting from the count keeps strips of different widths from looking alike.
        let middles = MIDDLES.into_iter().cycle().skip(count).take(count - ENDS.len());
        let place = |(id, span): (&str, Range<f32>)| {
            let transform = Transform::from_scale((span.end - span.start) / PIECE, scale);
            (self.0.checked_part(id), transform.post_translate(span.start, 0.0))
        };
        let pieces = [left].into_iter().chain(middles).chain([right]);
        bake_parts(&pieces.zip(spans).map(place).collect::<Vec<_>>())
    }
}

/// Shares a length among at least `fewest` pieces, and gives the device pixels that each covers.
///
/// Pieces meet on whole pixels: two half-covered pixels would let the sky through.
pub(crate) fn spans(
    length: f32,
    fewest: usize,
    scale: f32,
) -> impl ExactSizeIterator<Item = Range<f32>> {
    let count = ((length / PIECE).round() as usize).max(fewest);
    let edge = move |index: usize| (length * scale * index as f32 / count as f32).round();
    (0..count).map(move |index| edge(index)..edge(index + 1))
}
