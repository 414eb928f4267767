//! A baked sprite in the renderer's memory, and the ways to place it. Positions are device pixels.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::{Colour, Sprite};
use gobsmack_raster::Tint;

use crate::palette::WHITE;
use crate::{Quad, Rect, Renderer, SpriteTransform, TextureData};

const TILE_OVERLAP: f32 = 3.0;

/// How a sprite is drawn.
#[derive(Clone, Copy)]
pub struct DrawParams {
    pub tint: Colour,
    pub alpha: f32,
    pub size: f32,
}

impl DrawParams {
    pub const PLAIN: DrawParams = DrawParams { tint: WHITE, alpha: 1.0, size: 1.0 };

    pub fn tinted(tint: Colour) -> DrawParams {
        DrawParams { tint, ..DrawParams::PLAIN }
    }

    pub fn faded(alpha: f32) -> DrawParams {
        DrawParams { alpha, ..DrawParams::PLAIN }
    }
}

pub struct Texture {
    data: TextureData,
    size: Vec2,
    pivot: Vec2,
}

impl Texture {
    pub fn new(renderer: &mut dyn Renderer, sprite: &Sprite) -> Result<Texture> {
        let size = Vec2::new(sprite.width as f32, sprite.height as f32);
        Ok(Texture { data: renderer.upload(sprite)?, size, pivot: sprite.pivot.as_vec2() })
    }

    pub fn bytes(&self) -> usize {
        self.data.bytes
    }

    /// What it covers at `at`, unturned and at this size.
    pub fn place(&self, at: Vec2, size: f32) -> Rect {
        let corner = nearest(at - self.pivot * size).as_ivec2();
        Rect { corner, size: nearest(self.size * size).as_ivec2() }
    }

    pub fn draw(
        &mut self,
        renderer: &mut dyn Renderer,
        at: Vec2,
        draw_params: DrawParams,
        transform: SpriteTransform,
    ) -> Result<()> {
        let quad = self.quad(at, draw_params, transform);
        renderer.draw(&mut self.data, &quad)
    }

    /// Repeats it up to `right`, with a copy at `x`, which may be any distance away.
    pub fn draw_row(
        &mut self,
        renderer: &mut dyn Renderer,
        (x, y): (f64, f32),
        right: f32,
        draw_params: DrawParams,
    ) -> Result<()> {
        let pivot = self.pivot * draw_params.size;
        let width = self.size.x * draw_params.size;
        let mut x = row_start(x - f64::from(pivot.x), width);
        while x < right {
            self.draw_tile(renderer, Vec2::new(x, y - pivot.y), draw_params)?;
            x += width;
        }
        Ok(())
    }

    /// Draws it from its top left. If it is stretched, it overlaps the next a little to hide the seam.
    pub fn draw_tile(
        &mut self,
        renderer: &mut dyn Renderer,
        corner: Vec2,
        draw_params: DrawParams,
    ) -> Result<()> {
        let mut quad = self.quad(corner, draw_params, SpriteTransform::default());
        quad.corner = quad.at;
        if quad.scale != 1.0 {
            quad.scale += TILE_OVERLAP / self.size.x;
        }
        renderer.draw(&mut self.data, &quad)
    }

    pub fn draw_left_part(
        &mut self,
        renderer: &mut dyn Renderer,
        at: Vec2,
        share: f32,
        alpha: f32,
    ) -> Result<()> {
        let part = self.size * Vec2::new(share, 1.0);
        if part.x < 1.0 {
            return Ok(());
        }
        let whole = self.quad(at, DrawParams::faded(alpha), SpriteTransform::default());
        renderer.draw(&mut self.data, &Quad { columns: nearest(part).x as i32, ..whole })
    }

    fn quad(&self, at: Vec2, draw_params: DrawParams, transform: SpriteTransform) -> Quad {
        let DrawParams { tint: Colour { r, g, b }, alpha, size } = draw_params;
        // A change of size that is under half a pixel is not worth a blur.
        let scale = if nearest(self.size * size) == self.size { 1.0 } else { size };
        let at = nearest(at);
        let left = if transform.mirrored { self.size.x - self.pivot.x } else { self.pivot.x };
        Quad {
            columns: self.size.x as i32,
            corner: at - self.pivot.with_x(left) * scale,
            at,
            scale,
            transform,
            tint: Tint {
                colour: [r, g, b],
                alpha: (alpha * 255.0) as u8,
                silhouette: transform.silhouette,
            },
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_still_moves_by_single_pixels_after_a_day_of_flight() {
        let starts = [0.0, 1.0, 2.0].map(|moved| row_start(-1920.0 * 2e5 - 7.0 - moved, 1920.0));
        assert_eq!(starts, [-7.0, -8.0, -9.0]);
    }
}
