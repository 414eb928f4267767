//! Solid blocks of any size, baked a square at a time.
//!
//! A wall is outlined, so that it stands in front of the backdrop. Whatever overhangs it must be opaque, as chunks overlap.
//!
//! | Part, in the order drawn | Size | Origin |
//! |---|---|---|
//! | `fill` | 192×192, repeated and cut off at the edges | Top left |
//! | `ornament_1` to `_3` | Up to 112×136 | Centre |
//! | `left_N`, `right_N`, `bottom_N`, `top_N` | 48 long and up to 32 deep | Its top or left end, on the edge |
//! | The four corners | Up to 16 wide | The corner |

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::Range;

use glam::{IVec2, Vec2};
use resvg::tiny_skia::{Rect, Transform};

use crate::canvas::Canvas;
use crate::source::Source;
use crate::strip::{PIECE, spans};
use crate::svg::{Part, Svg};
use crate::{ArtError, Sprite};

/// The side of a wall's chunk, in logical pixels.
pub const WALL_CHUNK: u16 = 384;
/// How far outside its rectangle a wall may draw.
const OVERHANG: f32 = 16.0;
/// Chunks overlap by this many device pixels, so that no seam opens while a zoom stretches them.
const OVERLAP: f32 = 2.0;

const FILL: &str = "fill";
/// The distance at which the fill repeats, both ways.
const FILL_SIDE: f32 = 192.0;
const LEFTS: [&str; 3] = ["left_1", "left_2", "left_3"];
const RIGHTS: [&str; 3] = ["right_1", "right_2", "right_3"];
const BOTTOMS: [&str; 3] = ["bottom_1", "bottom_2", "bottom_3"];
const TOPS: [&str; 3] = ["top_1", "top_2", "top_3"];
const CORNERS: [&str; 4] = ["bottom_left", "bottom_right", "top_left", "top_right"];
const ORNAMENTS: [&str; 3] = ["ornament_1", "ornament_2", "ornament_3"];
/// The least room that an ornament gets.
const ORNAMENT_ROOM: Vec2 = Vec2::new(112.0, 136.0);
/// The depth of the top edge, which ornaments keep clear of.
const CAP: f32 = 24.0;

/// Every chunk of a wall, as its column and row.
pub fn wall_chunks(size: [u16; 2]) -> impl Iterator<Item = [u8; 2]> {
    let [columns, rows] = size.map(|side| side.div_ceil(WALL_CHUNK) as u8);
    (0..rows).flat_map(move |row| (0..columns).map(move |column| [column, row]))
}

pub(crate) struct Wall(Svg);

impl Wall {
    pub fn parse(source: &Source) -> Result<Self, ArtError> {
        let variants = [LEFTS, RIGHTS, BOTTOMS, TOPS, ORNAMENTS].into_iter().flatten();
        Svg::parse_with_parts(source, variants.chain(CORNERS).chain([FILL])).map(Self)
    }

    pub fn bake(&self, size: [u16; 2], chunk: [u8; 2], scale: f32) -> Sprite {
        let size = Vec2::from(size.map(f32::from));
        let far = (size * scale).round();
        let Some(area) = chunk_area(size, chunk, scale) else { return Sprite::blank() };
        let mut canvas = Canvas::covering(Some(area));
        // The fill has a canvas of its own, which cuts it off at the wall's edges.
        if let Some(face) = rect(Vec2::ZERO, far).and_then(|block| block.intersect(&area)) {
            let mut fill = Canvas::covering(Some(face));
            paint_within(&mut fill, face, self.fill(size, scale));
            canvas.blit(&fill.into_sprite());
        }
        let trim = self.ornaments(size, scale).chain(self.edges(size, scale));
        paint_within(&mut canvas, area, trim.chain(self.corners(far, scale)));
        canvas.into_sprite()
    }

    fn fill(&self, size: Vec2, scale: f32) -> impl Iterator<Item = (Part<'_>, Transform)> {
        let part = self.0.checked_part(FILL);
        // It must repeat at a whole number of pixels.
        let side = (FILL_SIDE * scale).ceil();
        let zoom = Transform::from_scale(side / FILL_SIDE, side / FILL_SIDE);
        cells((size / FILL_SIDE).ceil().as_ivec2()).map(move |cell| {
            let at = cell.as_vec2() * side;
            (part, zoom.post_translate(at.x, at.y))
        })
    }

    /// On the dark squares of a chessboard, so that no two are side by side.
    fn ornaments(&self, size: Vec2, scale: f32) -> impl Iterator<Item = (Part<'_>, Transform)> {
        let face = size - Vec2::Y * CAP;
        let count = (face / ORNAMENT_ROOM).as_ivec2();
        cells(count).filter(|cell| cell.element_sum() % 2 == 0).map(move |cell| {
            let at = (Vec2::Y * CAP + face * (cell.as_vec2() + 0.5) / count.as_vec2()) * scale;
            (self.pick(ORNAMENTS, (size.as_ivec2(), cell)), scaled_at(scale, at.round()))
        })
    }

    fn edges(&self, size: Vec2, scale: f32) -> impl Iterator<Item = (Part<'_>, Transform)> {
        let far = (size * scale).round();
        let edges = [
            (LEFTS, Vec2::ZERO, Vec2::Y),
            (RIGHTS, far.with_y(0.0), Vec2::Y),
            (BOTTOMS, far.with_x(0.0), Vec2::X),
            (TOPS, Vec2::ZERO, Vec2::X),
        ];
        edges.into_iter().flat_map(move |(ids, start, along)| {
            let place = move |(index, span): (usize, Range<f32>)| {
                let stretch = along * (span.end - span.start) / PIECE + (1.0 - along) * scale;
                let at = start + along * span.start;
                let transform = Transform::from_scale(stretch.x, stretch.y);
                (self.pick(ids, (size.as_ivec2(), index)), transform.post_translate(at.x, at.y))
            };
            spans(size.dot(along), 1, scale).enumerate().map(place)
        })
    }

    fn corners(&self, far: Vec2, scale: f32) -> impl Iterator<Item = (Part<'_>, Transform)> {
        let places = [far.with_x(0.0), far, Vec2::ZERO, far.with_y(0.0)];
        let place = move |(id, at)| (self.0.checked_part(id), scaled_at(scale, at));
        CORNERS.into_iter().zip(places).map(place)
    }

    /// The same variant for the same place, in every chunk and at every scale.
    fn pick(&self, ids: [&str; 3], place: impl Hash) -> Part<'_> {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((ids, place));
        self.0.checked_part(ids[hash as usize % ids.len()])
    }
}

/// In device pixels from the wall's top left. The outer chunks take in the overhang.
fn chunk_area(size: Vec2, chunk: [u8; 2], scale: f32) -> Option<Rect> {
    let start = Vec2::from(chunk.map(f32::from)) * f32::from(WALL_CHUNK);
    let end = start + f32::from(WALL_CHUNK);
    let min = Vec2::select(start.cmpeq(Vec2::ZERO), start - OVERHANG, start);
    let max = Vec2::select(end.cmpge(size), size + OVERHANG, end);
    rect((min * scale).round(), (max * scale).round() + OVERLAP)
}

fn paint_within<'a>(
    canvas: &mut Canvas,
    area: Rect,
    parts: impl Iterator<Item = (Part<'a>, Transform)>,
) {
    for (part, transform) in parts {
        if part.bounds(transform).is_some_and(|bounds| bounds.intersect(&area).is_some()) {
            part.paint(canvas, transform);
        }
    }
}

fn cells(count: IVec2) -> impl Iterator<Item = IVec2> {
    (0..count.y).flat_map(move |y| (0..count.x).map(move |x| IVec2::new(x, y)))
}

fn scaled_at(scale: f32, at: Vec2) -> Transform {
    Transform::from_scale(scale, scale).post_translate(at.x, at.y)
}

fn rect(min: Vec2, max: Vec2) -> Option<Rect> {
    Rect::from_ltrb(min.x, min.y, max.x, max.y)
}
