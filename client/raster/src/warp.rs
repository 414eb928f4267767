//! Draws an image stretched or turned, mixing the four pixels nearest to each point.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::{Affine2, Vec2};

use crate::band::Band;
use crate::image::{Image, Row, Span};
use crate::strip::{Brush, Strip, WIDEST, counting};

/// Places in an image are in fixed point, with this many bits of fraction.
const FRACTION: u32 = 16;
/// Anything that is shrunk to less than this share of its area is left out.
const SMALLEST: f32 = 1e-4;

/// Takes a pixel of the frame to a place in the image, where a whole number is a pixel's middle.
pub struct Warp(Affine2);

impl Warp {
    /// With the rows of the frame that it may touch.
    pub fn new(image: &Image, place: Affine2) -> Option<(Warp, Range<i32>)> {
        let size = image.size().as_vec2();
        let half = Affine2::from_translation(Vec2::splat(0.5));
        let middle = place.transform_point2(size / 2.0).y;
        let reach = place.matrix2.row(1).abs().dot(size + 1.0) / 2.0;
        let rows = (middle - reach).floor() as i32..(middle + reach).ceil() as i32;
        let shows = place.matrix2.determinant().abs() >= SMALLEST;
        shows.then(|| (Warp(half.inverse() * place.inverse() * half), rows))
    }

    #[inline(always)]
    pub fn paint<S: Simd>(
        &self,
        band: &mut Band,
        brush: Brush<S>,
        rows: Range<i32>,
        image: &Image,
        scratch: &mut Image,
    ) {
        let Affine2 { matrix2, translation } = self.0;
        if matrix2.x_axis.y == 0.0 && matrix2.y_axis.x == 0.0 {
            let across = Path { start: translation.x, step: matrix2.x_axis.x };
            let down = Path { start: translation.y, step: matrix2.y_axis.y };
            let [first, last] = [down.place(rows.start), down.place(rows.end - 1)];
            let wanted = first.min(last) >> FRACTION..(first.max(last) >> FRACTION) + 2;
            widen(brush.simd, band, image, wanted.clone(), across, scratch);
            heighten(band, brush, rows, scratch, wanted.start, down);
        } else {
            turn(band, brush, rows, image, self.0);
        }
    }
}

/// Stretches each of some rows by itself, to the frame's columns.
#[inline(always)]
fn widen<S: Simd>(
    simd: S,
    band: &Band,
    image: &Image,
    rows: Range<i32>,
    across: Path,
    wide: &mut Image,
) {
    wide.spans.clear();
    let mut end = WIDEST;
    for y in rows {
        let row = image.row(y);
        let columns =
            if row.span.length == 0 { 0..0 } else { band.columns(across.near(row.columns())) };
        let left = columns.start;
        let length = columns.len();
        wide.spans.push(Span { start: end as i32, left, length: length as i32 });
        wide.pixels.resize(wide.pixels.len().max(end + length + WIDEST), 0);
        let strips = wide.pixels[end..].chunks_exact_mut(Strip::<S>::LENGTH);
        for (x, strip) in columns.step_by(Strip::<S>::LENGTH).zip(strips) {
            mix_along(simd, row, across, x).0.store_slice(strip);
        }
        end += length;
    }
}

/// What a row shows in the strip of the frame that starts at column `x`.
#[inline(always)]
fn mix_along<S: Simd>(simd: S, row: Row, across: Path, x: i32) -> Strip<S> {
    let length = Strip::<S>::LENGTH as i32;
    let first = across.place(x);
    let step = fixed(across.step);
    let last = first + step * (length - 1);
    let mut from = first.min(last) >> FRACTION;
    let to = first.max(last) >> FRACTION;
    let [mut left, mut right] = [Strip::of(simd, 0); 2];
    // A row that is being shrunk takes several strips to fill one.
    while from <= to {
        let columns = counting(simd, first - (from << FRACTION), step) >> FRACTION;
        left.0 |= row.strip(simd, from).picked(columns).0;
        right.0 |= row.strip(simd, from + 1).picked(columns).0;
        from += length;
    }
    left.lerp(right, shares::<S>(across.places(simd, x)))
}

/// Paints what [`widen`] made of the rows from `first` down, by mixing each with the next.
#[inline(always)]
fn heighten<S: Simd>(
    band: &mut Band,
    brush: Brush<S>,
    rows: Range<i32>,
    wide: &Image,
    first: i32,
    down: Path,
) {
    let simd = brush.simd;
    for y in rows {
        let place = down.place(y) - (first << FRACTION);
        let upper = wide.row(place >> FRACTION);
        let lower = wide.row((place >> FRACTION) + 1);
        let columns = match (upper.columns(), lower.columns()) {
            (empty, other) | (other, empty) if empty.is_empty() => other,
            (one, other) => one.start.min(other.start)..one.end.max(other.end),
        };
        let shares = shares::<S>(S::u32s::splat(simd, place as u32));
        band.paint(
            brush,
            columns,
            y,
            #[inline(always)]
            |x| upper.strip(simd, x).lerp(lower.strip(simd, x), shares),
        );
    }
}

#[inline(always)]
fn turn<S: Simd>(band: &mut Band, brush: Brush<S>, rows: Range<i32>, image: &Image, back: Affine2) {
    let simd = brush.simd;
    for y in rows {
        let start = back.transform_point2(Vec2::Y * y as f32);
        let step = back.matrix2.x_axis;
        let across = Path { start: start.x, step: step.x };
        let down = Path { start: start.y, step: step.y };
        let one = across.near(0..image.size().x);
        let other = down.near(0..image.size().y);
        let columns = one.start.max(other.start)..one.end.min(other.end);
        band.paint(
            brush,
            columns,
            y,
            #[inline(always)]
            |x| mix_at(image, across.places(simd, x), down.places(simd, x)),
        );
    }
}

/// What an image shows at each of these places.
#[inline(always)]
fn mix_at<S: Simd>(image: &Image, columns: S::u32s, rows: S::u32s) -> Strip<S> {
    let [mut a, mut b, mut c, mut d] = [Strip::<S>::of(columns.token(), 0); 4];
    for at in 0..Strip::<S>::LENGTH {
        let x = columns[at] as i32 >> FRACTION;
        let y = rows[at] as i32 >> FRACTION;
        let upper = image.row(y);
        let lower = image.row(y + 1);
        [a.0[at], b.0[at]] = [upper.at(x), upper.at(x + 1)];
        [c.0[at], d.0[at]] = [lower.at(x), lower.at(x + 1)];
    }
    let [upper, lower] = [a.lerp(b, shares::<S>(columns)), c.lerp(d, shares::<S>(columns))];
    upper.lerp(lower, shares::<S>(rows))
}

/// Where in the image a line of the frame's pixels lies, along one of the image's axes.
#[derive(Clone, Copy)]
struct Path {
    start: f32,
    step: f32,
}

impl Path {
    /// The frame's pixels that are less than one of the image's away from these.
    #[inline(always)]
    fn near(self, range: Range<i32>) -> Range<i32> {
        let from = ((range.start - 1) as f32 - self.start) / self.step;
        let to = (range.end as f32 - self.start) / self.step;
        from.min(to) as i32..(from.max(to) + 1.0) as i32
    }

    #[inline(always)]
    fn place(self, pixel: i32) -> i32 {
        fixed(self.start + self.step * pixel as f32)
    }

    #[inline(always)]
    fn places<S: Simd>(self, simd: S, first: i32) -> S::u32s {
        counting(simd, self.place(first), fixed(self.step))
    }
}

#[inline(always)]
fn fixed(place: f32) -> i32 {
    (place * (1 << FRACTION) as f32) as i32
}

/// The 256ths of the way from each place's pixel to the next.
#[inline(always)]
fn shares<S: Simd>(places: S::u32s) -> S::u32s {
    places >> (FRACTION - 8) & 0xff
}
