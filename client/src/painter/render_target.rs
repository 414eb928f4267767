//! What is drawn on: the GPU's renderer, or else a frame in memory that it is handed when done.

use anyhow::{Error, Result};
use glam::IVec2;
use gobsmack_art::Colour;
use gobsmack_raster::{Frame, Tint};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::{Point, Rect};
use sdl2::render::{BlendMode, TextureQuery, WindowCanvas};

use super::texture::Textures;

pub struct RenderTarget<'a> {
    pub canvas: WindowCanvas,
    textures: Textures<'a>,
    /// In software, the frame and the texture that carries each band of it to the window.
    software: Option<(Frame, sdl2::render::Texture<'a>)>,
}

impl<'a> RenderTarget<'a> {
    pub fn new(mut canvas: WindowCanvas, textures: Textures<'a>) -> Self {
        canvas.set_blend_mode(BlendMode::Blend);
        RenderTarget { canvas, textures, software: None }
    }

    pub fn resize(&mut self, (width, height): (u32, u32)) -> Result<()> {
        if self.textures.in_software {
            let frame = Frame::new(IVec2::new(width as i32, height as i32));
            let format = PixelFormatEnum::RGB888;
            let rows = frame.band_height() as u32;
            let carrier = self.textures.creator.create_texture_streaming(format, width, rows)?;
            self.software = Some((frame, carrier));
        }
        Ok(())
    }

    /// Nothing, if a GPU draws.
    pub fn frame(&mut self) -> Option<&mut Frame> {
        self.software.as_mut().map(|(frame, _)| frame)
    }

    /// Brings the canvas up to date with all that has been drawn.
    pub fn flush(&mut self) -> Result<()> {
        let Some((frame, carrier)) = &mut self.software else { return Ok(()) };
        let TextureQuery { width, height, .. } = carrier.query();
        frame.render(|rows, bytes, pitch| {
            // The last band may hang over the edge, where it is cut off.
            let band = Rect::new(0, rows.start, width, height);
            carrier.update(None, bytes, pitch)?;
            self.canvas.copy(carrier, None, band).map_err(Error::msg)
        })
    }

    pub fn fill(&mut self, rects: &[Rect], Colour { r, g, b }: Colour, alpha: u8) -> Result<()> {
        let Some(frame) = self.frame() else {
            self.canvas.set_draw_color(Color::RGBA(r, g, b, alpha));
            return self.canvas.fill_rects(rects).map_err(Error::msg);
        };
        for rect in rects {
            let tint = Tint { colour: [r, g, b], alpha, bleached: false };
            frame.fill(
                [rect.left(), rect.top()].into(),
                [rect.right(), rect.bottom()].into(),
                tint,
            );
        }
        Ok(())
    }

    pub fn line(&mut self, points: &[IVec2], Colour { r, g, b }: Colour) -> Result<()> {
        let Some(frame) = self.frame() else {
            let points: Vec<_> = points.iter().map(|at| Point::new(at.x, at.y)).collect();
            self.canvas.set_draw_color(Color::RGB(r, g, b));
            return self.canvas.draw_lines(&points[..]).map_err(Error::msg);
        };
        for ends in points.windows(2) {
            frame.line(ends[0], ends[1], Tint { colour: [r, g, b], ..Tint::NONE });
        }
        Ok(())
    }
}
