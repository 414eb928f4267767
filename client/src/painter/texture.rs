//! A baked sprite, in the renderer's memory.

use std::rc::Rc;

use anyhow::{Context, Result};
use glam::{Affine2, IVec2, Vec2};
use gobsmack_art::Sprite;
use gobsmack_raster::{Image, Tint};
use sdl2::rect::{Point, Rect};
use sdl2::render::TextureCreator;
use sdl2::video::WindowContext;

use super::DrawParams;
use super::gpu::Uploaded;
use super::render_target::RenderTarget;

const NO_FRAME: &str = "there is no frame to draw in";

/// Has glibc hand each dropped picture back to the system. It would keep them for reuse, and they
/// are of so many sizes that the game would grow by a third as its screens changed.
#[allow(unsafe_code)]
pub fn free_promptly() {
    // SAFETY: it only sets the size from which a block gets pages of its own.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 10);
    }
}

/// Makes textures of the kind that the renderer draws.
#[derive(Clone, Copy)]
pub struct Textures<'a> {
    pub creator: &'a TextureCreator<WindowContext>,
    pub in_software: bool,
    /// The width and height of the largest texture that the renderer takes.
    pub largest: (u32, u32),
}

impl<'a> Textures<'a> {
    pub fn make(self, sprite: Sprite) -> Result<Texture<'a>> {
        let pixels = if self.in_software {
            Pixels::Software(Image::new(sprite.width, &sprite.pixels).into())
        } else {
            Pixels::Gpu(Uploaded::new(self.creator, &sprite, self.largest)?.into())
        };
        let size = Vec2::new(sprite.width as f32, sprite.height as f32);
        Ok(Texture { pixels, size, pivot: sprite.pivot.as_vec2() })
    }
}

/// What is done to a sprite as it is drawn, so that one baking serves for many pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SpriteTransform {
    /// In radians clockwise about the pivot, before it is mirrored.
    pub turn: f32,
    pub mirrored: bool,
    pub bleached: bool,
}

impl SpriteTransform {
    /// The turn as it is seen.
    pub fn clockwise(self) -> f32 {
        if self.mirrored { -self.turn } else { self.turn }
    }
}

enum Pixels<'a> {
    Software(Rc<Image>),
    Gpu(Box<Uploaded<'a>>),
}

/// Positions here are in device pixels.
pub struct Texture<'a> {
    pixels: Pixels<'a>,
    size: Vec2,
    pivot: Vec2,
}

impl Texture<'_> {
    pub fn bytes(&self) -> usize {
        match &self.pixels {
            Pixels::Software(image) => image.bytes(),
            // Four for the texture, one for its alphas, and one for the share that get a white copy.
            Pixels::Gpu(_) => 6 * self.size.element_product() as usize,
        }
    }

    pub fn lay(
        &mut self,
        render_target: &mut RenderTarget,
        at: Vec2,
        draw_params: DrawParams,
        transform: SpriteTransform,
    ) -> Result<()> {
        let tint = tint(draw_params, transform);
        let pivot = self.pivot_in(transform) * draw_params.size;
        let place = rect(at - pivot, self.size * draw_params.size);
        let image = match &mut self.pixels {
            Pixels::Software(image) => image,
            Pixels::Gpu(texture) => {
                let pivot = Point::new(pivot.x.round() as i32, pivot.y.round() as i32);
                return texture.lay(
                    &mut render_target.canvas,
                    (None, place, pivot),
                    transform,
                    tint,
                );
            }
        };
        let frame = render_target.frame().context(NO_FRAME)?;
        let corner = IVec2::new(place.x(), place.y());
        if transform.turn != 0.0 || Vec2::new(place.w as f32, place.h as f32) != self.size {
            let zoom =
                Vec2::new(if transform.mirrored { -1.0 } else { 1.0 }, 1.0) * draw_params.size;
            let placed =
                Affine2::from_scale_angle_translation(zoom, transform.clockwise(), nearest(at));
            frame.warp(image, placed * Affine2::from_translation(-self.pivot), tint);
        } else if transform.mirrored {
            frame.lay_mirrored(image, corner, tint);
        } else {
            frame.lay(image, corner, place.w, tint);
        }
        Ok(())
    }

    pub fn place(&self, at: Vec2) -> Rect {
        rect(at - self.pivot, self.size)
    }

    fn pivot_in(&self, transform: SpriteTransform) -> Vec2 {
        if transform.mirrored { self.pivot.with_x(self.size.x - self.pivot.x) } else { self.pivot }
    }

    /// Repeats it up to `right`, with a copy at `x`, which may be any distance away.
    pub fn lay_row(
        &mut self,
        render_target: &mut RenderTarget,
        (x, y): (f64, f32),
        right: f32,
        draw_params: DrawParams,
    ) -> Result<()> {
        let mut x = row_start(x - f64::from(self.pivot.x), self.size.x);
        while x < right {
            self.lay(
                render_target,
                Vec2::new(x + self.pivot.x, y),
                draw_params,
                SpriteTransform::default(),
            )?;
            x += self.size.x;
        }
        Ok(())
    }

    pub fn lay_left_part(
        &mut self,
        render_target: &mut RenderTarget,
        at: Vec2,
        share: f32,
        alpha: f32,
    ) -> Result<()> {
        let part = self.size * Vec2::new(share, 1.0);
        let transform = SpriteTransform::default();
        let place = rect(at - self.pivot, part);
        let tint = tint(DrawParams::faded(alpha), transform);
        match &mut self.pixels {
            _ if part.x < 1.0 => {}
            Pixels::Software(image) => {
                let corner = IVec2::new(place.x(), place.y());
                render_target.frame().context(NO_FRAME)?.lay(image, corner, place.w, tint);
            }
            Pixels::Gpu(texture) => {
                let places = (Some(rect(Vec2::ZERO, part)), place, Point::new(0, 0));
                texture.lay(&mut render_target.canvas, places, transform, tint)?;
            }
        }
        Ok(())
    }
}

fn tint(DrawParams { tint, alpha, .. }: DrawParams, transform: SpriteTransform) -> Tint {
    Tint {
        colour: [tint.r, tint.g, tint.b],
        alpha: (alpha * 255.0) as u8,
        bleached: transform.bleached,
    }
}

/// Where the first copy on the screen starts, in a row that has one at `x`.
fn row_start(x: f64, width: f32) -> f32 {
    (x + 0.5).floor().rem_euclid(width.into()) as f32 - width
}

/// Halves round the same way on both sides of zero, so that nothing jumps at the screen's edge.
fn nearest(point: Vec2) -> Vec2 {
    (point + 0.5).floor()
}

fn rect(corner: Vec2, size: Vec2) -> Rect {
    let corner = nearest(corner).as_ivec2();
    let size = nearest(size).as_ivec2();
    Rect::new(corner.x, corner.y, size.x as u32, size.y as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_still_moves_by_single_pixels_after_a_day_of_flight() {
        let starts = [0.0, 1.0, 2.0].map(|moved| row_start(-1920.0 * 2e5 - 7.0 - moved, 1920.0));
        assert_eq!(starts, [-7.0, -8.0, -9.0]);
    }
}
