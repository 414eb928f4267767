//! Draws in logical pixels, on a screen that is 720 high and as wide as the window allows.
//!
//! Art is baked at the window's own resolution, so it is sharp at any size and most draws are one
//! unscaled copy.

mod backdrop;
mod cave;
mod loading;
mod prefetch;
mod shapes;
mod text;

use std::time::Instant;

use anyhow::{Error, Result};
use glam::Vec2;
use gobsmack_art::{Clip, MapSketch};

use crate::sprite_cache::SpriteCache;
use crate::text_cache::TextCache;
use crate::texture::Texture;
use crate::{Art, DrawParams, Picture, Pose, Renderer, RigId, ScreenFit, SketchId, Zoom};
pub(crate) use cave::CaveFloor;

pub const HEIGHT: f32 = 720.0;

pub struct Painter {
    /// Where a text field has its caret, if this frame has one.
    pub caret: Option<Vec2>,
    /// How much the player has enlarged all text.
    pub text_size: f32,
    pub(crate) sprite_cache: SpriteCache,
    text_cache: TextCache,
    pub(crate) renderer: Box<dyn Renderer>,
    pub(crate) fit: ScreenFit,
    visible: bool,
    /// Of all art and text that is drawn just now.
    opacity: f32,
    /// The first failure of this frame, kept so that no caller has to check each draw.
    failure: Option<Error>,
    /// While art is loaded gradually: when this frame must stop, and how much was loaded before it.
    load_deadline: Option<Instant>,
    assets_at_start: usize,
}

impl Painter {
    /// Each thread that bakes art ahead of need starts by calling `lower_priority`.
    pub fn new(renderer: Box<dyn Renderer>, fit: ScreenFit, lower_priority: fn()) -> Painter {
        let mut painter = Painter {
            caret: None,
            text_size: 1.0,
            sprite_cache: SpriteCache::new(lower_priority),
            text_cache: TextCache::new(),
            renderer,
            fit,
            visible: true,
            opacity: 1.0,
            failure: None,
            load_deadline: None,
            assets_at_start: 0,
        };
        painter.rescale();
        painter.begin(fit, true);
        painter
    }

    /// Starts a frame.
    pub fn begin(&mut self, fit: ScreenFit, visible: bool) {
        let resized = fit.viewport.size != self.fit.viewport.size;
        if self.visible && !visible {
            self.sprite_cache.cancel_requests();
        }
        self.fit = fit;
        self.visible = visible;
        self.caret = None;
        if resized {
            self.rescale();
        }
        self.text_cache.poll_fonts();
        if visible {
            self.renderer.begin(fit.viewport.size);
        }
    }

    fn rescale(&mut self) {
        self.sprite_cache.rescale(self.fit.scale, self.fit.width());
        self.text_cache.rescale(self.fit.scale);
    }

    /// Ends a frame's drawing.
    pub fn finish(&mut self) -> Result<()> {
        self.text_cache.next_frame();
        self.try_draw(|it| it.renderer.flush());
        self.try_draw(|it| it.sprite_cache.next_frame(&mut *it.renderer));
        self.failure.take().map_or(Ok(()), Err)
    }

    /// False while the window is minimised. Screens go on as ever, but nothing is drawn.
    pub fn is_visible(&self) -> bool {
        self.visible
    }

    /// What has been drawn so far, without any black bars.
    pub fn read_back(&mut self) -> Result<Picture> {
        self.renderer.read_back()
    }

    /// The lines of text that have been drawn in this frame so far, in no order.
    pub fn lines_drawn(&self) -> impl Iterator<Item = &str> {
        self.text_cache.lines_drawn()
    }

    pub fn width(&self) -> f32 {
        self.fit.width()
    }

    /// The nearest whole device pixel. Things that are snapped to it scroll as one.
    pub fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.scale()).round() / self.scale()
    }

    /// Device pixels for each logical one, at the present zoom.
    fn scale(&self) -> f32 {
        self.fit.scale * self.sprite_cache.zoom.factor
    }

    /// Scales all that `draw` draws about the screen's top left. Only text keeps its size.
    pub fn zoomed<T>(&mut self, zoom: Zoom, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.sprite_cache.zoom, zoom);
        let result = draw(self);
        self.sprite_cache.zoom = before;
        result
    }

    /// `read` is called only the first time that a name is given.
    pub fn sketch(
        &mut self,
        name: &str,
        read: impl FnOnce() -> Result<MapSketch>,
    ) -> Result<SketchId> {
        self.sprite_cache.library.load_sketch(name, read)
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
        let at = at * self.scale();
        let draw_params = DrawParams { alpha: draw_params.alpha * self.opacity, ..draw_params };
        self.try_draw(|it| {
            let showing = it.sprite_cache.showing(&mut *it.renderer, art)?;
            let Some((texture, transform, stretch)) = showing else { return Ok(()) };
            let draw_params = DrawParams { size: draw_params.size * stretch, ..draw_params };
            texture.draw(&mut *it.renderer, at, draw_params, transform)
        });
    }

    /// Draws nothing until it has been baked on another thread.
    pub fn draw_when_ready(&mut self, art: Art, at: Vec2) {
        if self.visible && self.sprite_cache.is_ready(art) {
            self.draw(art, at);
        }
    }

    /// Runs drawing that can fail. A failure is given when the frame ends.
    pub fn attempt(&mut self, draw: impl FnOnce(&mut Self) -> Result<()>) {
        if let Err(error) = draw(self) {
            self.failure.get_or_insert(error);
        }
    }

    /// Makes the art and text that `draw` draws see-through.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let before = self.opacity;
        self.opacity *= opacity;
        draw(self);
        self.opacity = before;
    }

    /// Draws with the very art that is named, and never a placeholder.
    fn with_texture(
        &mut self,
        art: Art,
        draw: impl FnOnce(&mut Texture, &mut dyn Renderer) -> Result<()>,
    ) {
        self.try_draw(|it| match it.sprite_cache.texture(&mut *it.renderer, art)? {
            Some(texture) => draw(texture, &mut *it.renderer),
            None => Ok(()),
        });
    }

    /// Does nothing while nobody can see the picture.
    fn try_draw(&mut self, draw: impl FnOnce(&mut Self) -> Result<()>) {
        if self.visible {
            self.attempt(draw);
        }
    }
}
