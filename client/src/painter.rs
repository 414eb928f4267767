//! Draws in logical pixels, on a screen that is 720 high and as wide as the window allows.
//!
//! Art is baked at the window's own resolution, so it is sharp at any size and most draws are one
//! unscaled copy.

mod ahead;
mod art;
mod backdrop;
mod bake_worker;
mod cave;
mod fit;
mod gpu;
mod library;
mod lru_cache;
mod prose;
mod render_target;
mod shapes;
mod sprite_cache;
mod text;
mod texture;

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_art::{Clip, Colour};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::{TextureCreator, WindowCanvas};
use sdl2::sys::SDL_WindowFlags::{SDL_WINDOW_HIDDEN, SDL_WINDOW_MINIMIZED};
use sdl2::video::{Window, WindowContext};

use crate::palette::WHITE;
pub use art::{Art, Pose, RigId, SceneryId, turn_toward};
use fit::Fit;
use render_target::RenderTarget;
use sprite_cache::SpriteCache;
#[cfg(test)]
pub use sprite_cache::offscreen;
pub use text::Style;
use text::TextCache;
use texture::Textures;

pub const HEIGHT: f32 = 720.0;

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

pub struct Painter<'a> {
    /// Where a text field has its caret, if this frame has one.
    pub caret: Option<Vec2>,
    /// How much the player has enlarged the words that are read during play.
    pub text_size: f32,
    render_target: RenderTarget<'a>,
    sprite_cache: SpriteCache<'a>,
    text_cache: TextCache<'a>,
    fit: Fit,
    seen: bool,
    /// Of all art and text that is drawn just now.
    opacity: f32,
    /// The first failure of this frame, kept so that no caller has to check each stroke.
    failure: Option<Error>,
}

impl<'a> Painter<'a> {
    pub fn new(canvas: WindowCanvas, creator: &'a TextureCreator<WindowContext>) -> Result<Self> {
        texture::free_promptly();
        let info = canvas.info();
        // A renderer with no limit gives 0.
        let limit = |side: u32| if side == 0 { u32::MAX } else { side };
        let largest = (limit(info.max_texture_width), limit(info.max_texture_height));
        let textures = Textures { creator, in_software: info.name == "software", largest };
        let sprite_cache = SpriteCache::new(textures);
        let text_cache = TextCache::new(textures);
        let mut painter = Painter {
            caret: None,
            text_size: 1.0,
            render_target: RenderTarget::new(canvas, textures),
            sprite_cache,
            text_cache,
            fit: Fit::new((1, 1), 1),
            seen: true,
            opacity: 1.0,
            failure: None,
        };
        painter.begin()?;
        Ok(painter)
    }

    /// Starts a frame, fitting the picture to the window.
    pub fn begin(&mut self) -> Result<()> {
        self.caret = None;
        if let Some(frame) = self.render_target.frame() {
            frame.clear();
        }
        let hidden = SDL_WINDOW_MINIMIZED as u32 | SDL_WINDOW_HIDDEN as u32;
        self.seen = self.window().window_flags() & hidden == 0;
        let pixels = self.render_target.canvas.output_size().map_err(Error::msg)?;
        let fit = Fit::new(pixels, self.window().size().0);
        if std::mem::replace(&mut self.fit, fit).viewport.size() != fit.viewport.size() {
            self.render_target.resize(fit.viewport.size())?;
            self.sprite_cache.rescale(fit.scale, fit.width());
            self.text_cache.rescale(fit.scale);
        }
        self.text_cache.take_in_fonts();
        if self.seen {
            if fit.viewport.size() != pixels {
                self.render_target.canvas.set_draw_color(Color::BLACK);
                self.render_target.canvas.clear();
            }
            self.render_target.canvas.set_viewport(fit.viewport);
        }
        Ok(())
    }

    /// Ends a frame's drawing.
    pub fn finish(&mut self) -> Result<()> {
        self.text_cache.forget_unused();
        self.stroke(|it| it.render_target.flush());
        self.stroke(|it| it.sprite_cache.next_frame());
        self.failure.take().map_or(Ok(()), Err)
    }

    pub fn present(&mut self) {
        if self.seen {
            self.render_target.canvas.present();
        }
    }

    /// False while the window is minimised. Screens go on as ever, but nothing is drawn.
    pub fn is_seen(&self) -> bool {
        self.seen
    }

    /// The size and RGB pixels of what has been drawn so far, without any black bars.
    pub fn read_back(&mut self) -> Result<((u32, u32), Vec<u8>)> {
        self.render_target.flush()?;
        let area = self.fit.viewport;
        let pixels = self.render_target.canvas.read_pixels(area, PixelFormatEnum::RGB24);
        Ok((area.size(), pixels.map_err(Error::msg)?))
    }

    pub fn window(&self) -> &Window {
        self.render_target.canvas.window()
    }

    pub fn canvas(&mut self) -> &mut WindowCanvas {
        &mut self.render_target.canvas
    }

    pub fn set_title(&mut self, title: &str) {
        if self.window().title() != title {
            let set = self.render_target.canvas.window_mut().set_title(title);
            self.note(set.map_err(Error::from));
        }
    }

    pub fn width(&self) -> f32 {
        self.fit.width()
    }

    /// The point on the picture that a mouse event speaks of.
    pub fn pointed_at(&self, x: i32, y: i32) -> Vec2 {
        self.fit.to_picture(Vec2::new(x as f32, y as f32))
    }

    /// Where the caret is in the window, for an input method to put its list of words beside.
    pub fn caret_in_window(&self) -> Option<Rect> {
        let [top, bottom] =
            [self.caret?, self.caret? + Vec2::Y * 30.0].map(|end| self.fit.to_window(end));
        Some(Rect::new(top.x as i32, top.y as i32, 1, (bottom.y - top.y) as u32))
    }

    /// The nearest whole device pixel. Things that are snapped to it scroll as one.
    pub fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.fit.scale).round() / self.fit.scale
    }

    pub fn rig(&mut self, name: &str) -> Result<RigId> {
        self.sprite_cache.library.load_rig(name)
    }

    pub fn scenery(&mut self, name: &str) -> Result<SceneryId> {
        self.sprite_cache.library.load_scenery(name)
    }

    /// A rig's clip, or a still if it has none of that name.
    pub fn clip(&self, rig: RigId, name: &str) -> Clip {
        self.sprite_cache.library.clip(rig, name)
    }

    /// A rig, `time` seconds into a clip.
    pub fn pose(&self, rig: RigId, clip: &'static str, time: f32) -> Pose {
        Pose::new(rig, clip, self.clip(rig, clip).frame_at(time))
    }

    /// Where one of a pose's bones is, from its pivot.
    pub fn anchor(&self, pose: Pose, bone: &str) -> Vec2 {
        self.sprite_cache.library.anchor(pose, bone)
    }

    pub fn draw(&mut self, art: Art, at: Vec2) {
        self.draw_with(art, at, DrawParams::PLAIN);
    }

    pub fn draw_with(&mut self, art: Art, at: Vec2, draw_params: DrawParams) {
        let at = at * self.fit.scale;
        let draw_params = DrawParams { alpha: draw_params.alpha * self.opacity, ..draw_params };
        self.stroke(|it| {
            let (texture, transform) = it.sprite_cache.showing(art)?;
            texture.lay(&mut it.render_target, at, draw_params, transform)
        });
    }

    /// Makes the art and text that `draw` draws see-through.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.opacity, opacity);
        draw(self);
        self.opacity = before;
    }

    /// Does nothing while nobody can see the picture.
    fn stroke(&mut self, draw: impl FnOnce(&mut Self) -> Result<()>) {
        if self.seen {
            let drawn = draw(self);
            self.note(drawn);
        }
    }

    fn note(&mut self, outcome: Result<()>) {
        self.failure = self.failure.take().or(outcome.err());
    }
}
