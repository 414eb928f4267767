//! A sprite in a GPU's memory. One that is too large for a texture is cut into tiles.

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_art::Sprite;
use gobsmack_raster::Tint;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::{Point, Rect};
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use super::texture::SpriteTransform;

pub struct Uploaded<'a> {
    creator: &'a TextureCreator<WindowContext>,
    whole: Rect,
    tiles: Vec<Tile<'a>>,
    alphas: Vec<u8>,
}

struct Tile<'a> {
    /// Its part of the sprite.
    area: Rect,
    plain: Texture<'a>,
    /// A renderer can only darken, so a white copy is made from the alphas when one is wanted.
    bleached: Option<Texture<'a>>,
}

impl<'a> Uploaded<'a> {
    pub fn new(
        creator: &'a TextureCreator<WindowContext>,
        sprite: &Sprite,
        (widest, tallest): (u32, u32),
    ) -> Result<Self> {
        let whole = Rect::new(0, 0, sprite.width, sprite.height);
        let mut tiles = Vec::new();
        for y in (0..sprite.height).step_by(tallest as usize) {
            for x in (0..sprite.width).step_by(widest as usize) {
                let width = widest.min(sprite.width - x);
                let height = tallest.min(sprite.height - y);
                let area = Rect::new(x as i32, y as i32, width, height);
                let plain = upload(creator, &sprite.pixels, whole, area)?;
                tiles.push(Tile { area, plain, bleached: None });
            }
        }
        Ok(Uploaded { creator, whole, tiles, alphas: sprite.alphas().collect() })
    }

    /// Draws `part` of it over `place`. It turns about `pivot`, from the top left of that place.
    pub fn lay(
        &mut self,
        canvas: &mut WindowCanvas,
        (part, place, pivot): (Option<Rect>, Rect, Point),
        transform: SpriteTransform,
        tint: Tint,
    ) -> Result<()> {
        let part = part.unwrap_or(self.whole);
        for tile in &mut self.tiles {
            let Some(shown) = tile.area.intersection(part) else { continue };
            let Some(target) = project(shown, part, place, transform.mirrored) else { continue };
            if tint.bleached && tile.bleached.is_none() {
                let white: Vec<_> =
                    self.alphas.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect();
                tile.bleached = Some(upload(self.creator, &white, self.whole, tile.area)?);
            }
            let texture =
                tile.bleached.as_mut().filter(|_| tint.bleached).unwrap_or(&mut tile.plain);
            let [r, g, b] = tint.colour;
            texture.set_color_mod(r, g, b);
            texture.set_alpha_mod(tint.alpha);
            let source = shown.left_shifted(tile.area.x()).top_shifted(tile.area.y());
            let pivot = pivot + place.top_left() - target.top_left();
            let degrees = transform.clockwise().to_degrees().into();
            canvas
                .copy_ex(texture, source, target, degrees, pivot, transform.mirrored, false)
                .map_err(Error::msg)?;
        }
        Ok(())
    }
}

/// Where `inner` lands when `outer` is drawn over `place`. Neighbours meet with no gap.
fn project(inner: Rect, outer: Rect, place: Rect, mirrored: bool) -> Option<Rect> {
    let size = |rect: Rect| Vec2::new(rect.w as f32, rect.h as f32);
    let left = if mirrored { outer.right() - inner.right() } else { inner.left() - outer.left() };
    let min = Vec2::new(left as f32, (inner.top() - outer.top()) as f32);
    let [min, max] = [min, min + size(inner)]
        .map(|corner| (corner * size(place) / size(outer)).round().as_ivec2());
    let covered = (max - min).as_uvec2();
    (covered.min_element() > 0)
        .then(|| Rect::new(place.x() + min.x, place.y() + min.y, covered.x, covered.y))
}

/// Makes a texture of one `area` of the `whole` picture.
fn upload<'a>(
    creator: &'a TextureCreator<WindowContext>,
    rgba: &[u8],
    whole: Rect,
    area: Rect,
) -> Result<Texture<'a>> {
    let mut texture =
        creator.create_texture_static(PixelFormatEnum::RGBA32, area.width(), area.height())?;
    let pitch = 4 * whole.width() as usize;
    let start = area.y() as usize * pitch + 4 * area.x() as usize;
    texture.update(None, &rgba[start..], pitch)?;
    texture.set_blend_mode(BlendMode::Blend);
    Ok(texture)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::painter::offscreen::{are_alike, with_painter};

    #[test]
    fn a_sprite_in_tiles_within_the_limit_looks_the_same_as_in_one_texture() {
        let sprite = gobsmack_art::picture("logo", 1.0, 0.0).unwrap();
        let width = sprite.width;
        let height = sprite.height;
        with_painter(|painter| {
            let canvas = painter.canvas();
            let creator = canvas.texture_creator();
            let mut draw = |largest, part, size: (u32, u32), transform: SpriteTransform| {
                let mut uploaded = Uploaded::new(&creator, &sprite, largest).unwrap();
                let sizes = uploaded.tiles.iter().map(|tile| tile.plain.query());
                assert!(
                    sizes.into_iter().all(|it| it.width <= largest.0 && it.height <= largest.1)
                );
                canvas.set_draw_color((0, 0, 0));
                canvas.clear();
                let places = (part, Rect::new(90, 200, size.0, size.1), Point::new(70, 30));
                let tint = Tint { bleached: transform.bleached, ..Tint::NONE };
                uploaded.lay(canvas, places, transform, tint).unwrap();
                canvas.read_pixels(None, PixelFormatEnum::RGB24).unwrap()
            };
            let plain = SpriteTransform::default();
            for (part, size, transform, exact) in [
                (None, (width, height), plain, true),
                (
                    None,
                    (width, height),
                    SpriteTransform { mirrored: true, bleached: true, ..plain },
                    true,
                ),
                (Some(Rect::new(0, 0, 150, height)), (150, height), plain, true),
                (None, (3 * width / 2, 3 * height / 2), plain, false),
                (
                    None,
                    (width, height),
                    SpriteTransform { turn: 0.3, bleached: true, ..plain },
                    false,
                ),
            ] {
                let [whole, tiled] = [(u32::MAX, u32::MAX), (128, 64)]
                    .map(|limit| draw(limit, part, size, transform));
                assert!(
                    are_alike(&whole, &tiled) && (!exact || whole == tiled),
                    "{size:?} {transform:?}"
                );
            }
        });
    }
}
