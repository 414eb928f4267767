//! The list of what is to be drawn in a frame.

use std::ops::Range;
use std::rc::Rc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use glam::{Affine2, IVec2};

use crate::band::Band;
use crate::pixel_vec::SimdTint;
use crate::warp::Warp;
use crate::{Image, Tint};

/// Each command goes over those before it, on black. Whatever lies beyond the edges is cut off.
pub struct DrawList {
    height: i32,
    level: Level,
    commands: Vec<DrawCommand>,
    band: Band,
    /// An image that has been stretched one way. It is kept so that drawing allocates nothing.
    scratch: Image,
}

struct DrawCommand {
    shape: Shape,
    rows: Range<i32>,
    tint: Tint,
}

enum Shape {
    Plain { image: Rc<Image>, corner: IVec2, width: i32 },
    Mirrored { image: Rc<Image>, corner: IVec2 },
    Warped { image: Rc<Image>, warp: Warp },
    Rect { columns: Range<i32> },
}

impl DrawList {
    pub fn new(size: IVec2) -> DrawList {
        let band = Band::new(size.x);
        let scratch = Image::new(1, &[]);
        DrawList { height: size.y, level: Level::new(), commands: Vec::new(), band, scratch }
    }

    /// The most rows that [`DrawList::render`] gives at once.
    pub fn band_height(&self) -> i32 {
        self.band.max_rows()
    }

    pub fn clear(&mut self) {
        self.commands.clear();
    }

    /// Draws the first `width` columns of an image, with its top left at `corner`.
    pub fn blit(&mut self, image: &Rc<Image>, corner: IVec2, width: i32, tint: Tint) {
        let shape = Shape::Plain { image: Rc::clone(image), corner, width };
        self.commands.push(DrawCommand { shape, rows: corner.y..corner.y + image.size().y, tint });
    }

    /// Draws an image flipped from left to right.
    pub fn blit_mirrored(&mut self, image: &Rc<Image>, corner: IVec2, tint: Tint) {
        let shape = Shape::Mirrored { image: Rc::clone(image), corner };
        self.commands.push(DrawCommand { shape, rows: corner.y..corner.y + image.size().y, tint });
    }

    /// `transform` takes a point of the image, from its top left, to a point of the frame.
    pub fn warp(&mut self, image: &Rc<Image>, transform: Affine2, tint: Tint) {
        if let Some((warp, rows)) = Warp::new(image, transform) {
            self.commands.push(DrawCommand {
                shape: Shape::Warped { image: Rc::clone(image), warp },
                rows,
                tint,
            });
        }
    }

    /// Blends a tint's colour over a rectangle, from `min` up to `max`.
    pub fn fill(&mut self, min: IVec2, max: IVec2, tint: Tint) {
        let shape = Shape::Rect { columns: min.x..max.x };
        self.commands.push(DrawCommand { shape, rows: min.y..max.y, tint });
    }

    /// Draws the thinnest line, with both of its ends.
    pub fn line(&mut self, from: IVec2, to: IVec2, tint: Tint) {
        let steps = (to - from).abs().max_element();
        for step in 0..=steps {
            let at = from.as_vec2().lerp(to.as_vec2(), step as f32 / steps.max(1) as f32);
            self.fill(at.round().as_ivec2(), at.round().as_ivec2() + 1, tint);
        }
    }

    /// Makes the picture, a band at a time from the top. `show` is given the band's rows, their
    /// bytes, and their pitch. The alpha channel is unspecified.
    pub fn render<E>(
        &mut self,
        mut show: impl FnMut(Range<i32>, &[u8], usize) -> Result<(), E>,
    ) -> Result<(), E> {
        for top in (0..self.height).step_by(self.band_height() as usize) {
            let rows = top..self.height.min(top + self.band_height());
            self.band.begin(rows.clone());
            dispatch!(self.level, simd => self.paint_band(simd));
            let (bytes, pitch) = self.band.bytes();
            show(rows, bytes, pitch)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn paint_band<S: Simd>(&mut self, simd: S) {
        for DrawCommand { shape, rows, tint } in self.commands.iter().rev() {
            let band = &mut self.band;
            let rows = band.rows(rows.clone());
            if rows.is_empty() {
                continue;
            }
            let tint = SimdTint::new(simd, *tint);
            match shape {
                Shape::Plain { image, corner, width } => {
                    band.blit(tint, rows, image, *corner, *width)
                }
                Shape::Mirrored { image, corner } => band.blit_mirrored(tint, rows, image, *corner),
                Shape::Warped { image, warp } => {
                    warp.paint(band, tint, rows, image, &mut self.scratch)
                }
                Shape::Rect { columns } => band.fill(tint, rows, columns.clone()),
            }
        }
    }
}

#[cfg(test)]
mod tests;
