//! A sprite in a GPU's memory.

use anyhow::{Error, Result};
use gobsmack_art::Sprite;
use gobsmack_raster::Dye;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::{Point, Rect};
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;

use super::texture::Stance;

pub struct Uploaded<'a> {
    creator: &'a TextureCreator<WindowContext>,
    size: (u32, u32),
    plain: Texture<'a>,
    /// A renderer can only darken, so a white copy is made from `alphas` when one is wanted.
    bleached: Option<Texture<'a>>,
    alphas: Vec<u8>,
}

impl<'a> Uploaded<'a> {
    pub fn new(creator: &'a TextureCreator<WindowContext>, sprite: &Sprite) -> Result<Self> {
        let size = (sprite.width, sprite.height);
        let plain = upload(creator, size, &sprite.pixels)?;
        Ok(Uploaded { creator, size, plain, bleached: None, alphas: sprite.alphas().collect() })
    }

    /// Draws `part` of it over `place`. It turns about `pivot`, from the top left of that place.
    pub fn lay(
        &mut self,
        canvas: &mut WindowCanvas,
        (part, place, pivot): (Option<Rect>, Rect, Point),
        stance: Stance,
        dye: Dye,
    ) -> Result<()> {
        if dye.bleached && self.bleached.is_none() {
            let white: Vec<_> =
                self.alphas.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect();
            self.bleached = Some(upload(self.creator, self.size, &white)?);
        }
        let texture = self.bleached.as_mut().filter(|_| dye.bleached).unwrap_or(&mut self.plain);
        let [r, g, b] = dye.tint;
        texture.set_color_mod(r, g, b);
        texture.set_alpha_mod(dye.alpha);
        let degrees = stance.clockwise().to_degrees().into();
        canvas
            .copy_ex(texture, part, place, degrees, pivot, stance.mirrored, false)
            .map_err(Error::msg)
    }
}

fn upload<'a>(
    creator: &'a TextureCreator<WindowContext>,
    (width, height): (u32, u32),
    rgba: &[u8],
) -> Result<Texture<'a>> {
    let mut texture = creator.create_texture_static(PixelFormatEnum::RGBA32, width, height)?;
    texture.update(None, rgba, 4 * width as usize)?;
    texture.set_blend_mode(BlendMode::Blend);
    Ok(texture)
}
