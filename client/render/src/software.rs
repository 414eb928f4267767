//! The back end for a machine with no GPU, and for tests. It draws into a frame in memory.

use std::convert::Infallible;
use std::rc::Rc;

use anyhow::{Context, Result};
use glam::{Affine2, IVec2, Vec2};
use gobsmack_art::{Colour, Sprite};
use gobsmack_raster::{DrawList, Image, Tint};

use crate::{Picture, Quad, Rect, Renderer, TextureData};

type Show = dyn FnMut(&mut DrawList, IVec2) -> Result<()>;

pub struct SoftwareRenderer {
    frame: DrawList,
    size: IVec2,
    show: Box<Show>,
}

impl SoftwareRenderer {
    /// `show` is given each finished frame and its size, to render into a window.
    pub fn new(show: impl FnMut(&mut DrawList, IVec2) -> Result<()> + 'static) -> SoftwareRenderer {
        SoftwareRenderer {
            frame: DrawList::new(IVec2::ONE),
            size: IVec2::ONE,
            show: Box::new(show),
        }
    }
}

impl Renderer for SoftwareRenderer {
    fn begin(&mut self, size: IVec2) {
        if size != self.size {
            self.frame = DrawList::new(size);
            self.size = size;
        }
        self.frame.clear();
    }

    fn upload(&mut self, sprite: &Sprite) -> Result<TextureData> {
        let image = Image::new(sprite.width, &sprite.pixels);
        Ok(TextureData { bytes: image.bytes(), pixels: Box::new(Rc::new(image)) })
    }

    fn draw(&mut self, texture: &mut TextureData, quad: &Quad) -> Result<()> {
        let image: &Rc<Image> = texture.pixels.downcast_ref().context("a foreign texture")?;
        let Quad { corner, at, scale, transform, tint, .. } = *quad;
        if transform.turn != 0.0 || scale != 1.0 {
            let width = image.size().x as f32;
            let mirror = Affine2::from_cols(Vec2::NEG_X, Vec2::Y, Vec2::X * width);
            let placed = Affine2::from_angle_translation(transform.clockwise(), at)
                * Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, corner - at);
            self.frame.warp(image, if transform.mirrored { placed * mirror } else { placed }, tint);
        } else if transform.mirrored {
            self.frame.blit_mirrored(image, corner.as_ivec2(), tint);
        } else {
            self.frame.blit(image, corner.as_ivec2(), quad.columns, tint);
        }
        Ok(())
    }

    fn fill(&mut self, rect: Rect, Colour { r, g, b }: Colour, alpha: u8) -> Result<()> {
        self.frame.fill(rect.corner, rect.end(), Tint { colour: [r, g, b], alpha, ..Tint::NONE });
        Ok(())
    }

    fn line(&mut self, points: &[IVec2], Colour { r, g, b }: Colour) -> Result<()> {
        for ends in points.windows(2) {
            self.frame.line(ends[0], ends[1], Tint { colour: [r, g, b], ..Tint::NONE });
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        (self.show)(&mut self.frame, self.size)
    }

    fn read_back(&mut self) -> Result<Picture> {
        let width = self.size.x as usize;
        let mut rgb = Vec::with_capacity(3 * self.size.element_product() as usize);
        self.frame.render(|rows, bytes, pitch| {
            for row in bytes.chunks(pitch).take(rows.len()) {
                for pixel in &row.as_chunks().0[..width] {
                    rgb.extend_from_slice(&u32::from_ne_bytes(*pixel).to_be_bytes()[1..]);
                }
            }
            Ok::<(), Infallible>(())
        })?;
        Ok(Picture { size: self.size, rgb })
    }
}
