//! Carries the software back end's frames to the window.

use anyhow::Error;
use glam::IVec2;
use gobsmack_render::SoftwareRenderer;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;

use crate::gpu::OwnedTexture;
use crate::window::SharedCanvas;

/// Each band of a frame goes through one small texture, and so stays in the cache.
pub fn software_renderer(canvas: SharedCanvas) -> SoftwareRenderer {
    let mut kept: Option<(IVec2, OwnedTexture)> = None;
    SoftwareRenderer::new(move |frame, size| {
        let band = size.with_y(frame.band_height());
        let (width, height) = band.as_uvec2().into();
        let texture = match &mut kept {
            Some((made_for, texture)) if *made_for == band => texture,
            _ => {
                let format = PixelFormatEnum::RGB888;
                let texture = canvas.borrow().create_texture_streaming(format, width, height)?;
                &mut kept.insert((band, OwnedTexture::new(texture, &canvas))).1
            }
        };
        frame.render(|rows, bytes, pitch| {
            texture.update(None, bytes, pitch)?;
            // The last band may hang over the edge, where it is cut off.
            let place = Rect::new(0, rows.start, width, height);
            canvas.borrow_mut().copy(texture, None, place).map_err(Error::msg)
        })
    })
}
