//! What a back end has to do. Positions here are in device pixels.

use std::any::Any;

use std::io::{BufWriter, Write};

use anyhow::Result;
use glam::{IVec2, Vec2};
use gobsmack_art::{Colour, Sprite};
use gobsmack_raster::Tint;

pub trait Renderer {
    /// Starts a black picture of this size.
    fn begin(&mut self, size: IVec2);

    fn upload(&mut self, sprite: &Sprite) -> Result<TextureData>;

    /// Takes only a texture that it has uploaded itself.
    fn draw(&mut self, texture: &mut TextureData, quad: &Quad) -> Result<()>;

    fn fill(&mut self, rect: Rect, colour: Colour, alpha: u8) -> Result<()>;

    /// Joins the points with the thinnest line.
    fn line(&mut self, points: &[IVec2], colour: Colour) -> Result<()>;

    /// Brings the window, if there is one, up to date with all that has been drawn.
    fn flush(&mut self) -> Result<()>;

    /// What has been drawn so far.
    fn read_back(&mut self) -> Result<Picture>;
}

/// A sprite's pixels, in whatever form their back end keeps them.
pub struct TextureData {
    pub pixels: Box<dyn Any>,
    /// The memory that they take.
    pub bytes: usize,
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub size: IVec2,
    /// Row by row from the top.
    pub rgb: Vec<u8>,
}

impl Picture {
    pub fn write_png(&self, file: impl Write) -> Result<()> {
        let mut encoder =
            png::Encoder::new(BufWriter::new(file), self.size.x as u32, self.size.y as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut png = encoder.write_header()?;
        png.write_image_data(&self.rgb)?;
        Ok(png.finish()?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub corner: IVec2,
    pub size: IVec2,
}

impl Rect {
    pub fn between(min: IVec2, max: IVec2) -> Rect {
        Rect { corner: min, size: max - min }
    }

    /// The corner that is opposite the top left, just outside it.
    pub fn end(self) -> IVec2 {
        self.corner + self.size
    }
}

/// Where and how a texture is drawn.
pub struct Quad {
    /// How many of its columns show, from the left. Only a plain copy can leave some out.
    pub columns: i32,
    /// Its top left before it is turned. For a plain copy, that is a whole pixel.
    pub corner: Vec2,
    /// The point that it turns about.
    pub at: Vec2,
    pub scale: f32,
    pub transform: SpriteTransform,
    pub tint: Tint,
}

/// What is done to a sprite as it is drawn, so that one baking serves for many pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SpriteTransform {
    /// In radians clockwise about the pivot, before it is mirrored.
    pub turn: f32,
    pub mirrored: bool,
    pub silhouette: bool,
}

impl SpriteTransform {
    /// The turn as it is seen.
    pub fn clockwise(self) -> f32 {
        if self.mirrored { -self.turn } else { self.turn }
    }
}
