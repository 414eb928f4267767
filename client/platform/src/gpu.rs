//! The GPU's back end. A sprite that is too large for one texture is cut into tiles.

mod owned_texture;

use anyhow::{Context, Error, Result};
use glam::{IVec2, Vec2};
use gobsmack_art::{Colour, Sprite};
use gobsmack_render::{Picture, Quad, Renderer, TextureData};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::{FPoint, FRect, Point, Rect};
use sdl2::render::BlendMode;

use crate::window::SharedCanvas;
pub use owned_texture::OwnedTexture;

pub struct GpuRenderer {
    canvas: SharedCanvas,
    /// The width and height of the largest texture that it takes.
    largest: (u32, u32),
}

struct TiledSprite {
    whole: Rect,
    tiles: Vec<Tile>,
    alphas: Vec<u8>,
}

struct Tile {
    /// Its part of the sprite.
    area: Rect,
    plain: OwnedTexture,
    /// A renderer can only darken, so a white copy is made from the alphas when one is wanted.
    silhouette: Option<OwnedTexture>,
}

impl GpuRenderer {
    pub fn new(canvas: SharedCanvas) -> GpuRenderer {
        canvas.borrow_mut().set_blend_mode(BlendMode::Blend);
        let info = canvas.borrow().info();
        // A renderer with no limit gives 0.
        let limit = |side: u32| if side == 0 { u32::MAX } else { side };
        let largest = (limit(info.max_texture_width), limit(info.max_texture_height));
        GpuRenderer { canvas, largest }
    }

    /// Makes a texture of one `area` of the `whole` picture.
    fn texture(&self, rgba: &[u8], whole: Rect, area: Rect) -> Result<OwnedTexture> {
        let format = PixelFormatEnum::RGBA32;
        let made = self.canvas.borrow().create_texture_static(format, area.width(), area.height());
        let mut texture = OwnedTexture::new(made?, &self.canvas);
        let pitch = 4 * whole.width() as usize;
        let start = area.y() as usize * pitch + 4 * area.x() as usize;
        texture.update(None, &rgba[start..], pitch)?;
        texture.set_blend_mode(BlendMode::Blend);
        Ok(texture)
    }
}

impl Renderer for GpuRenderer {
    fn begin(&mut self, _size: IVec2) {
        let mut canvas = self.canvas.borrow_mut();
        canvas.set_draw_color(Color::BLACK);
        canvas.clear();
    }

    fn upload(&mut self, sprite: &Sprite) -> Result<TextureData> {
        let (widest, tallest) = self.largest;
        let whole = Rect::new(0, 0, sprite.width, sprite.height);
        let mut tiles = Vec::new();
        for y in (0..sprite.height).step_by(tallest as usize) {
            for x in (0..sprite.width).step_by(widest as usize) {
                let width = widest.min(sprite.width - x);
                let height = tallest.min(sprite.height - y);
                let area = Rect::new(x as i32, y as i32, width, height);
                let plain = self.texture(&sprite.pixels, whole, area)?;
                tiles.push(Tile { area, plain, silhouette: None });
            }
        }
        let alphas: Vec<_> = sprite.alphas().collect();
        // Four for the texture, one for its alphas, and one for the share that get a white copy.
        let bytes = 6 * alphas.len();
        Ok(TextureData { pixels: Box::new(TiledSprite { whole, tiles, alphas }), bytes })
    }

    fn draw(&mut self, texture: &mut TextureData, quad: &Quad) -> Result<()> {
        let TiledSprite { whole, tiles, alphas } =
            texture.pixels.downcast_mut().context("a foreign texture")?;
        let Quad { transform, tint, .. } = *quad;
        let part = Rect::new(0, 0, quad.columns as u32, whole.height());
        let degrees = transform.clockwise().to_degrees().into();
        for tile in tiles {
            let Some(shown) = tile.area.intersection(part) else { continue };
            if tint.silhouette && tile.silhouette.is_none() {
                let white: Vec<_> =
                    alphas.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect();
                tile.silhouette = Some(self.texture(&white, *whole, tile.area)?);
            }
            let texture =
                tile.silhouette.as_mut().filter(|_| tint.silhouette).unwrap_or(&mut tile.plain);
            let [r, g, b] = tint.colour;
            texture.set_color_mod(r, g, b);
            texture.set_alpha_mod(tint.alpha);
            let source = shown.left_shifted(tile.area.x()).top_shifted(tile.area.y());
            let target = target(shown, part, quad);
            let pivot = FPoint::new(quad.at.x - target.x, quad.at.y - target.y);
            self.canvas
                .borrow_mut()
                .copy_ex_f(texture, source, target, degrees, pivot, transform.mirrored, false)
                .map_err(Error::msg)?;
        }
        Ok(())
    }

    fn fill(&mut self, rect: gobsmack_render::Rect, colour: Colour, alpha: u8) -> Result<()> {
        let mut canvas = self.canvas.borrow_mut();
        canvas.set_draw_color(Color::RGBA(colour.r, colour.g, colour.b, alpha));
        canvas.fill_rect(sdl_rect(rect)).map_err(Error::msg)
    }

    fn line(&mut self, points: &[IVec2], Colour { r, g, b }: Colour) -> Result<()> {
        let points: Vec<_> = points.iter().map(|at| Point::new(at.x, at.y)).collect();
        let mut canvas = self.canvas.borrow_mut();
        canvas.set_draw_color(Color::RGB(r, g, b));
        canvas.draw_lines(&points[..]).map_err(Error::msg)
    }

    /// It has drawn straight into the window.
    fn flush(&mut self) -> Result<()> {
        Ok(())
    }

    fn read_back(&mut self) -> Result<Picture> {
        let canvas = self.canvas.borrow();
        let area = canvas.viewport();
        let rgb = canvas.read_pixels(area, PixelFormatEnum::RGB24).map_err(Error::msg)?;
        Ok(Picture { size: IVec2::new(area.w, area.h), rgb })
    }
}

pub fn sdl_rect(gobsmack_render::Rect { corner, size }: gobsmack_render::Rect) -> Rect {
    Rect::new(corner.x, corner.y, size.x as u32, size.y as u32)
}

/// Where one `area` of the `part` that shows lands, before it is turned.
fn target(area: Rect, part: Rect, quad: &Quad) -> FRect {
    let left = if quad.transform.mirrored { part.right() - area.right() } else { area.left() };
    let corner = quad.corner + Vec2::new(left as f32, area.top() as f32) * quad.scale;
    FRect::new(corner.x, corner.y, area.w as f32 * quad.scale, area.h as f32 * quad.scale)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use gobsmack_gameplay::{Angle, Facing};
    use gobsmack_render::offscreen::{are_alike, picture};
    use gobsmack_render::palette::GOLD;
    use gobsmack_render::{Art, DrawParams, Painter, Pose, ScreenFit};

    use super::*;
    use crate::{Platform, with_dummy_video};

    const AT: Vec2 = Vec2::new(400.0, 300.0);
    const SMALL: (u32, u32) = (48, 32);

    fn renderer(platform: &Platform, largest: (u32, u32)) -> GpuRenderer {
        let window = platform.video.window("", 1280, 720).build().unwrap();
        let canvas = Rc::new(RefCell::new(window.into_canvas().software().build().unwrap()));
        GpuRenderer { largest, ..GpuRenderer::new(canvas) }
    }

    fn brute(painter: &mut Painter, facing: Facing, turn: u8) -> Pose {
        Pose { facing, turn: Angle(turn), ..Pose::new(painter.rig("brute").unwrap(), "idle", 0) }
    }

    #[test]
    fn no_tile_is_larger_than_the_limit() {
        with_dummy_video(|platform| {
            let sprite = gobsmack_art::picture("logo", 1.0, 0.0).unwrap();
            let texture = renderer(platform, SMALL).upload(&sprite).unwrap();
            let TiledSprite { tiles, .. } = texture.pixels.downcast_ref().unwrap();
            let mut sizes = tiles.iter().map(|tile| tile.plain.query());
            assert!(tiles.len() > 1);
            assert!(sizes.all(|size| size.width <= SMALL.0 && size.height <= SMALL.1));
        });
    }

    #[test]
    fn a_sprite_in_tiles_looks_the_same_as_in_one_texture() {
        type Draw = fn(&mut Painter);
        let cases: [(&str, bool, Draw); 5] = [
            ("plain", true, |painter| painter.draw(Art::picture("logo"), AT)),
            ("mirrored and silhouette", true, |painter| {
                let pose = brute(painter, Facing::Left, 0);
                painter.draw(Art::Silhouette(pose), AT)
            }),
            ("in part", true, |painter| painter.bar(AT, Vec2::new(300.0, 90.0), 0.5, GOLD)),
            ("scaled", false, |painter| {
                let draw_params = DrawParams { size: 1.5, ..DrawParams::PLAIN };
                painter.draw_with(Art::picture("logo"), AT, draw_params)
            }),
            ("turned", false, |painter| {
                let pose = brute(painter, Facing::Right, 12);
                painter.draw(Art::Swung(pose), AT)
            }),
        ];
        with_dummy_video(|platform| {
            let mut painters = [(u32::MAX, u32::MAX), SMALL].map(|largest| {
                let fit = ScreenFit::new((1280, 720), 1280);
                Painter::new(Box::new(renderer(platform, largest)), fit, || {})
            });
            for (name, exact, draw) in cases {
                let [whole, tiled] = painters.each_mut().map(|painter| picture(painter, draw));
                assert!(are_alike(&whole, &tiled) && (!exact || whole == tiled), "{name}");
            }
        });
    }
}
