//! A few rows of the frame, small enough to stay in the cache while they are painted.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::IVec2;

use crate::Image;
use crate::pixel_vec::{MAX_LANES, PixelVec, SimdTint};

/// 256 KiB.
const PIXELS: usize = 1 << 16;

pub struct Band {
    width: i32,
    rows: Range<i32>,
    /// Each row has a vector to spare, for the last one that is painted to hang over into.
    pixels: Vec<u32>,
    pitch: usize,
}

impl Band {
    pub fn new(width: i32) -> Band {
        let pitch = width as usize + MAX_LANES;
        Band { width, rows: 0..0, pixels: vec![0; PIXELS.next_multiple_of(pitch)], pitch }
    }

    pub fn max_rows(&self) -> i32 {
        (self.pixels.len() / self.pitch) as i32
    }

    pub fn begin(&mut self, rows: Range<i32>) {
        self.rows = rows;
        self.pixels.fill(0);
    }

    /// The pixels as bytes, and their pitch.
    pub fn bytes(&self) -> (&[u8], usize) {
        (bytemuck::cast_slice(&self.pixels), 4 * self.pitch)
    }

    /// Clips a range of rows to the band.
    #[inline(always)]
    pub fn rows(&self, rows: Range<i32>) -> Range<i32> {
        rows.start.max(self.rows.start)..rows.end.min(self.rows.end)
    }

    #[inline(always)]
    pub fn columns(&self, columns: Range<i32>) -> Range<i32> {
        columns.start.clamp(0, self.width)..columns.end.min(self.width)
    }

    /// Paints part of a row behind what is there. `source` is asked for the vector that starts at
    /// a column, and only if some of that would show.
    #[inline(always)]
    pub fn paint<S: Simd>(
        &mut self,
        tint: SimdTint<S>,
        columns: Range<i32>,
        y: i32,
        source: impl Fn(i32) -> PixelVec<S>,
    ) {
        let columns = self.columns(columns);
        let length = PixelVec::<S>::LANES;
        let first = (y - self.rows.start) as usize * self.pitch + columns.start as usize;
        let vectors = self.pixels[first..].chunks_exact_mut(length);
        for (index, pixels) in vectors.take(columns.len().div_ceil(length)).enumerate() {
            let front = PixelVec::load(tint.simd, pixels);
            if !front.is_opaque() {
                let behind = tint.apply(source(columns.start + (index * length) as i32));
                front.over(behind).0.store_slice(pixels);
            }
        }
    }

    #[inline(always)]
    pub fn blit<S: Simd>(
        &mut self,
        tint: SimdTint<S>,
        rows: Range<i32>,
        image: &Image,
        corner: IVec2,
        width: i32,
    ) {
        for y in rows {
            let mut row = image.row(y - corner.y);
            row.span.length = row.span.length.min(width - row.span.left).max(0);
            let columns = corner.x + row.span.left..corner.x + row.columns().end;
            self.paint(
                tint,
                columns,
                y,
                #[inline(always)]
                |x| row.load(tint.simd, x - corner.x),
            );
        }
    }

    #[inline(always)]
    pub fn blit_mirrored<S: Simd>(
        &mut self,
        tint: SimdTint<S>,
        rows: Range<i32>,
        image: &Image,
        corner: IVec2,
    ) {
        let right = corner.x + image.size().x;
        let last_vector = right - PixelVec::<S>::LANES as i32;
        for y in rows {
            let row = image.row(y - corner.y);
            let columns = right - row.columns().end..right - row.span.left;
            self.paint(
                tint,
                columns,
                y,
                #[inline(always)]
                |x| row.load(tint.simd, last_vector - x).reversed(),
            );
        }
    }

    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, tint: SimdTint<S>, rows: Range<i32>, columns: Range<i32>) {
        let white = PixelVec::splat(tint.simd, u32::MAX);
        let length = columns.len() as i32;
        for y in rows {
            self.paint(
                tint,
                columns.clone(),
                y,
                #[inline(always)]
                |x| white.within(x - columns.start, length),
            );
        }
    }
}
