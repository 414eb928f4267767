//! Draws an image scaled or rotated, with bilinear filtering.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::{Affine2, Vec2};

use crate::band::Band;
use crate::image::{Image, Row, Span};
use crate::pixel_vec::{MAX_LANES, PixelVec, SimdTint, ramp};

/// Coordinates in an image are in fixed point, with this many bits of fraction.
const FRACTION_BITS: u32 = 16;
/// Anything that is shrunk to less than this share of its area is left out.
const MIN_AREA_SCALE: f32 = 1e-4;

/// Takes a pixel of the frame to image coordinates, where a whole number is a pixel's centre.
pub struct Warp(Affine2);

impl Warp {
    /// Also returns the rows of the frame that it may touch.
    pub fn new(image: &Image, transform: Affine2) -> Option<(Warp, Range<i32>)> {
        let size = image.size().as_vec2();
        let half = Affine2::from_translation(Vec2::splat(0.5));
        let middle = transform.transform_point2(size / 2.0).y;
        let reach = transform.matrix2.row(1).abs().dot(size + 1.0) / 2.0;
        let rows = (middle - reach).floor() as i32..(middle + reach).ceil() as i32;
        let shows = transform.matrix2.determinant().abs() >= MIN_AREA_SCALE;
        shows.then(|| (Warp(half.inverse() * transform.inverse() * half), rows))
    }

    #[inline(always)]
    pub fn paint<S: Simd>(
        &self,
        band: &mut Band,
        tint: SimdTint<S>,
        rows: Range<i32>,
        image: &Image,
        scratch: &mut Image,
    ) {
        let Affine2 { matrix2, translation } = self.0;
        if matrix2.x_axis.y == 0.0 && matrix2.y_axis.x == 0.0 {
            let across = AxisMap { start: translation.x, step: matrix2.x_axis.x };
            let down = AxisMap { start: translation.y, step: matrix2.y_axis.y };
            let [first, last] = [down.coordinate(rows.start), down.coordinate(rows.end - 1)];
            let wanted = first.min(last) >> FRACTION_BITS..(first.max(last) >> FRACTION_BITS) + 2;
            scale_horizontally(tint.simd, band, image, wanted.clone(), across, scratch);
            scale_vertically(band, tint, rows, scratch, wanted.start, down);
        } else {
            paint_rotated(band, tint, rows, image, self.0);
        }
    }
}

/// Scales each of `rows` to the frame's columns, into `wide`.
#[inline(always)]
fn scale_horizontally<S: Simd>(
    simd: S,
    band: &Band,
    image: &Image,
    rows: Range<i32>,
    across: AxisMap,
    wide: &mut Image,
) {
    wide.spans.clear();
    let mut end = MAX_LANES;
    for y in rows {
        let row = image.row(y);
        let columns =
            if row.span.length == 0 { 0..0 } else { band.columns(across.near(row.columns())) };
        let left = columns.start;
        let length = columns.len();
        wide.spans.push(Span { start: end as i32, left, length: length as i32 });
        wide.pixels.resize(wide.pixels.len().max(end + length + MAX_LANES), 0);
        let vectors = wide.pixels[end..].chunks_exact_mut(PixelVec::<S>::LANES);
        for (x, vector) in columns.step_by(PixelVec::<S>::LANES).zip(vectors) {
            sample_row(simd, row, across, x).0.store_slice(vector);
        }
        end += length;
    }
}

/// What a row shows in the vector of the frame that starts at column `x`.
#[inline(always)]
fn sample_row<S: Simd>(simd: S, row: Row, across: AxisMap, x: i32) -> PixelVec<S> {
    let length = PixelVec::<S>::LANES as i32;
    let first = across.coordinate(x);
    let step = fixed(across.step);
    let last = first + step * (length - 1);
    let mut from = first.min(last) >> FRACTION_BITS;
    let to = first.max(last) >> FRACTION_BITS;
    let [mut left, mut right] = [PixelVec::splat(simd, 0); 2];
    // A row that is being shrunk takes several vectors to fill one.
    while from <= to {
        let columns = ramp(simd, first - (from << FRACTION_BITS), step) >> FRACTION_BITS;
        left.0 |= row.load(simd, from).gather(columns).0;
        right.0 |= row.load(simd, from + 1).gather(columns).0;
        from += length;
    }
    left.lerp(right, fractions::<S>(across.coordinates(simd, x)))
}

/// Paints what [`scale_horizontally`] made of the rows from `first` down, by mixing each with the
/// next.
#[inline(always)]
fn scale_vertically<S: Simd>(
    band: &mut Band,
    tint: SimdTint<S>,
    rows: Range<i32>,
    wide: &Image,
    first: i32,
    down: AxisMap,
) {
    let simd = tint.simd;
    for y in rows {
        let place = down.coordinate(y) - (first << FRACTION_BITS);
        let upper = wide.row(place >> FRACTION_BITS);
        let lower = wide.row((place >> FRACTION_BITS) + 1);
        let columns = match (upper.columns(), lower.columns()) {
            (empty, other) | (other, empty) if empty.is_empty() => other,
            (one, other) => one.start.min(other.start)..one.end.max(other.end),
        };
        let fractions = fractions::<S>(S::u32s::splat(simd, place as u32));
        band.paint(
            tint,
            columns,
            y,
            #[inline(always)]
            |x| upper.load(simd, x).lerp(lower.load(simd, x), fractions),
        );
    }
}

#[inline(always)]
fn paint_rotated<S: Simd>(
    band: &mut Band,
    tint: SimdTint<S>,
    rows: Range<i32>,
    image: &Image,
    inverse: Affine2,
) {
    let simd = tint.simd;
    for y in rows {
        let start = inverse.transform_point2(Vec2::Y * y as f32);
        let step = inverse.matrix2.x_axis;
        let across = AxisMap { start: start.x, step: step.x };
        let down = AxisMap { start: start.y, step: step.y };
        let one = across.near(0..image.size().x);
        let other = down.near(0..image.size().y);
        let columns = one.start.max(other.start)..one.end.min(other.end);
        band.paint(
            tint,
            columns,
            y,
            #[inline(always)]
            |x| sample_bilinear(image, across.coordinates(simd, x), down.coordinates(simd, x)),
        );
    }
}

/// What an image shows at each of these coordinates.
#[inline(always)]
fn sample_bilinear<S: Simd>(image: &Image, columns: S::u32s, rows: S::u32s) -> PixelVec<S> {
    let [mut a, mut b, mut c, mut d] = [PixelVec::<S>::splat(columns.token(), 0); 4];
    for at in 0..PixelVec::<S>::LANES {
        let x = columns[at] as i32 >> FRACTION_BITS;
        let y = rows[at] as i32 >> FRACTION_BITS;
        let upper = image.row(y);
        let lower = image.row(y + 1);
        [a.0[at], b.0[at]] = [upper.at(x), upper.at(x + 1)];
        [c.0[at], d.0[at]] = [lower.at(x), lower.at(x + 1)];
    }
    let [upper, lower] = [a.lerp(b, fractions::<S>(columns)), c.lerp(d, fractions::<S>(columns))];
    upper.lerp(lower, fractions::<S>(rows))
}

/// Where in the image a line of the frame's pixels lies, along one of the image's axes.
#[derive(Clone, Copy)]
struct AxisMap {
    start: f32,
    step: f32,
}

impl AxisMap {
    /// The frame's pixels that sample any of this range of the image.
    #[inline(always)]
    fn near(self, range: Range<i32>) -> Range<i32> {
        let from = ((range.start - 1) as f32 - self.start) / self.step;
        let to = (range.end as f32 - self.start) / self.step;
        from.min(to) as i32..(from.max(to) + 1.0) as i32
    }

    #[inline(always)]
    fn coordinate(self, pixel: i32) -> i32 {
        fixed(self.start + self.step * pixel as f32)
    }

    #[inline(always)]
    fn coordinates<S: Simd>(self, simd: S, first: i32) -> S::u32s {
        ramp(simd, self.coordinate(first), fixed(self.step))
    }
}

#[inline(always)]
fn fixed(place: f32) -> i32 {
    (place * (1 << FRACTION_BITS) as f32) as i32
}

/// The fractional part of each coordinate, in 256ths.
#[inline(always)]
fn fractions<S: Simd>(coordinates: S::u32s) -> S::u32s {
    coordinates >> (FRACTION_BITS - 8) & 0xff
}
