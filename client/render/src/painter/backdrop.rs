//! Scenery: a sky, and layers that repeat from side to side.

use glam::Vec2;

use crate::{Art, DrawParams, Painter, SceneryId};

impl Painter {
    /// Repeats art from side to side, with a copy at `at`.
    pub fn tile(&mut self, art: Art, at: Vec2) {
        self.tile_with(art, at.x.into(), at.y, DrawParams::PLAIN);
    }

    fn tile_with(&mut self, art: Art, x: f64, y: f32, draw_params: DrawParams) {
        let at = (x * f64::from(self.scale()), y * self.scale());
        let right = self.fit.viewport.size.x as f32;
        let zoom = self.sprite_cache.zoom;
        let draw_params = DrawParams { size: zoom.stretch(zoom.baked), ..draw_params };
        self.with_texture(art, |texture, renderer| {
            texture.draw_row(renderer, at, right, draw_params)
        });
    }

    /// The sky and the layers in front of it, for a camera whose left edge is at `scroll`.
    pub fn backdrop(&mut self, scenery: SceneryId, scroll: Vec2) {
        self.draw(Art::Sky(scenery), Vec2::ZERO);
        for index in 0..self.sprite_cache.library.parallaxes(scenery).count() {
            // Up and down they all move with the ground, or the sky would show below them.
            let x = f64::from(scroll.x * self.parallax(scenery, index));
            self.tile_with(Art::Layer(scenery, index), -x, -scroll.y, DrawParams::PLAIN);
        }
    }

    /// One layer, for a camera that is at `scroll` from a point any way along.
    pub fn layer(
        &mut self,
        scenery: SceneryId,
        index: usize,
        along: f64,
        scroll: Vec2,
        draw_params: DrawParams,
    ) {
        let parallax = self.parallax(scenery, index);
        let x = (along + f64::from(scroll.x)) * f64::from(parallax);
        self.tile_with(Art::Layer(scenery, index), -x, -scroll.y * parallax, draw_params);
    }

    fn parallax(&self, scenery: SceneryId, index: usize) -> f32 {
        self.sprite_cache.library.parallaxes(scenery).nth(index).unwrap_or_default()
    }
}
