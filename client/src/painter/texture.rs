//! A baked sprite, in the renderer's memory.

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_art::Sprite;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{BlendMode, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use super::Coat;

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

/// Positions here are in device pixels.
pub struct Texture<'a> {
    inner: sdl2::render::Texture<'a>,
    opaque: bool,
    size: Vec2,
    pivot: Vec2,
}

impl<'a> Texture<'a> {
    pub fn new(textures: &'a TextureCreator<WindowContext>, mut sprite: Sprite) -> Result<Self> {
        let opaque = sprite.is_opaque();
        // The software renderer has a fast path for this order of bytes only.
        sprite.pixels.chunks_exact_mut(4).for_each(|pixel| pixel.swap(0, 2));
        let mut inner =
            textures.create_texture_static(PixelFormatEnum::BGRA32, sprite.width, sprite.height)?;
        inner.update(None, &sprite.pixels, 4 * sprite.width as usize)?;
        inner.set_blend_mode(BlendMode::Blend);
        let size = Vec2::new(sprite.width as f32, sprite.height as f32);
        Ok(Texture { inner, opaque, size, pivot: sprite.pivot.as_vec2() })
    }

    pub fn lay(&mut self, canvas: &mut WindowCanvas, at: Vec2, coat: Coat) -> Result<()> {
        let covers = self.opaque && coat.alpha >= 1.0;
        self.inner.set_blend_mode(if covers { BlendMode::None } else { BlendMode::Blend });
        self.inner.set_color_mod(coat.tint.r, coat.tint.g, coat.tint.b);
        self.inner.set_alpha_mod((coat.alpha * 255.0) as u8);
        canvas.copy(&self.inner, None, self.place(at, coat.size)).map_err(Error::msg)
    }

    pub fn place(&self, at: Vec2, size: f32) -> Rect {
        rect(at - self.pivot * size, self.size * size)
    }

    /// Repeats it up to `right`, with a copy at `x`, which may be any distance away.
    pub fn lay_row(
        &mut self,
        canvas: &mut WindowCanvas,
        (x, y): (f64, f32),
        right: f32,
        coat: Coat,
    ) -> Result<()> {
        let mut x = row_start(x - f64::from(self.pivot.x), self.size.x);
        while x < right {
            self.lay(canvas, Vec2::new(x + self.pivot.x, y), coat)?;
            x += self.size.x;
        }
        Ok(())
    }

    pub fn lay_left_part(
        &mut self,
        canvas: &mut WindowCanvas,
        at: Vec2,
        share: f32,
        alpha: f32,
    ) -> Result<()> {
        self.inner.set_alpha_mod((alpha * 255.0) as u8);
        let part = self.size * Vec2::new(share, 1.0);
        if part.x < 1.0 {
            return Ok(());
        }
        canvas
            .copy(&self.inner, rect(Vec2::ZERO, part), rect(at - self.pivot, part))
            .map_err(Error::msg)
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
    let (corner, size) = (nearest(corner).as_ivec2(), nearest(size).as_ivec2());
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
