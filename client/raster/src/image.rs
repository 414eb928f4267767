//! A sprite as the frame draws it: row by row, without the clear pixels at either end.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::IVec2;

use crate::pixel_vec::{MAX_LANES, PixelVec, premultiplied};

/// In pixels. In a small image it is several rows.
const PREFETCH_DISTANCE: usize = 512;

pub struct Image {
    pub(crate) width: i32,
    pub(crate) spans: Vec<Span>,
    /// With a vector to spare at each end, so that one can always be read whole.
    pub(crate) pixels: Vec<u32>,
}

/// The part of a row that is kept.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    /// Its index in `pixels`.
    pub start: i32,
    /// Its first column.
    pub left: i32,
    pub length: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub span: Span,
    pixels: &'a [u32],
}

impl Image {
    /// From straight-alpha RGBA, row by row from the top.
    pub fn new(width: u32, rgba: &[u8]) -> Image {
        let rgba = rgba.as_chunks::<4>().0;
        let mut start = MAX_LANES;
        let rows = || rgba.chunks(width as usize);
        let span = |row: &[[u8; 4]]| {
            let right = row.iter().rposition(|[.., alpha]| *alpha > 0).map_or(0, |last| last + 1);
            let left = row[..right].iter().position(|[.., alpha]| *alpha > 0).unwrap_or(0);
            let [first, length] = [start, right - left].map(|number| number as i32);
            start += right - left;
            Span { start: first, left: left as i32, length }
        };
        let spans: Vec<_> = rows().map(span).collect();
        let mut pixels = vec![0; start + MAX_LANES];
        for (row, span) in rows().zip(&spans) {
            let kept = &row[span.left as usize..][..span.length as usize];
            let pairs = pixels[span.start as usize..].iter_mut().zip(kept);
            pairs.for_each(|(pixel, straight)| *pixel = premultiplied(*straight));
        }
        Image { width: width as i32, spans, pixels }
    }

    pub fn size(&self) -> IVec2 {
        IVec2::new(self.width, self.spans.len() as i32)
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.spans) + size_of_val(&*self.pixels)
    }

    /// Rows above and below the image are empty.
    #[inline(always)]
    pub(crate) fn row(&self, y: i32) -> Row<'_> {
        Row { span: self.spans.get(y as usize).copied().unwrap_or_default(), pixels: &self.pixels }
    }
}

/// Any pixel beyond the ends of a row is clear.
impl Row<'_> {
    #[inline(always)]
    pub fn columns(self) -> Range<i32> {
        self.span.left..self.span.left + self.span.length
    }

    #[inline(always)]
    pub fn kept(&self) -> &[u32] {
        &self.pixels[self.span.start as usize..][..self.span.length as usize]
    }

    #[inline(always)]
    pub fn at(self, x: i32) -> u32 {
        self.kept().get((x - self.span.left) as usize).copied().unwrap_or(0)
    }

    /// From column `x` rightward.
    #[inline(always)]
    pub fn load<S: Simd>(self, simd: S, x: i32) -> PixelVec<S> {
        let along = x - self.span.left;
        let length = PixelVec::<S>::LANES;
        // One that has to be moved into bounds lies wholly outside the row.
        let first = ((self.span.start + along) as usize).min(self.pixels.len() - length);
        prefetch(self.pixels.as_ptr().wrapping_add(first + PREFETCH_DISTANCE));
        PixelVec::load(simd, &self.pixels[first..first + length]).within(along, self.span.length)
    }
}

/// A frame's art does not stay in the cache until the next, and x86 does not prefetch masked loads.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
fn prefetch(pixel: *const u32) {
    // SAFETY: it is a hint, which reads nothing and cannot fault.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch(pixel.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
}
