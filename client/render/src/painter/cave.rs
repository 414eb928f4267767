//! The floor and walls of a cave, which are made a chunk at a time before they come into view.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use glam::{IVec2, Vec2};
use gobsmack_art::{FloorPlan, Sprite, Tileset};

use crate::{Art, DrawParams, Painter};

pub struct CaveFloor {
    name: String,
    plan: FloorPlan,
    /// For the last two scales, which are usually the camera's two zooms.
    tilesets: Mutex<Vec<(Arc<Tileset>, f32)>>,
}

impl CaveFloor {
    pub fn chunk(&self, at: IVec2, scale: f32) -> Result<Sprite> {
        Ok(self.tileset(scale)?.chunk(&self.plan, at))
    }

    fn tileset(&self, scale: f32) -> Result<Arc<Tileset>> {
        let mut tilesets = self.tilesets.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((tileset, _)) = tilesets.iter().find(|(_, baked_at)| *baked_at == scale) {
            return Ok(Arc::clone(tileset));
        }
        let tileset = Arc::new(Tileset::bake(&self.name, scale)?);
        tilesets.truncate(1);
        tilesets.insert(0, (Arc::clone(&tileset), scale));
        Ok(tileset)
    }
}

impl Painter {
    pub fn load_cave(&mut self, tileset: &str, plan: FloorPlan) -> Result<()> {
        let baked =
            Mutex::new(vec![(Tileset::bake(tileset, self.fit.scale)?.into(), self.fit.scale)]);
        self.sprite_cache.load_cave(CaveFloor { name: tileset.into(), plan, tilesets: baked });
        Ok(())
    }

    /// Fills the picture with the cave, for a camera whose top left is at `corner`.
    pub fn cave(&mut self, corner: Vec2) {
        let zoom = self.sprite_cache.zoom;
        let stretch = DrawParams { size: zoom.stretch(zoom.baked), ..DrawParams::PLAIN };
        let origin = -corner * self.scale();
        for chunk in self.chunks(corner, zoom.baked, 0) {
            let at = origin + (chunk * Tileset::CHUNK).as_vec2() * stretch.size;
            self.try_draw(|it| {
                let texture = it.sprite_cache.texture(&mut *it.renderer, Art::Chunk(chunk))?;
                texture.draw_tile(&mut *it.renderer, at, stretch)
            });
        }
        if zoom.is_passing() && self.is_visible() {
            for chunk in self.chunks(corner, zoom.other(), 0) {
                self.sprite_cache.prefetch(Art::Chunk(chunk), zoom.other());
            }
        }
        self.chunks(corner, zoom.baked, 1).for_each(|chunk| self.prefetch(Art::Chunk(chunk)));
    }

    /// Those of one baking that are on the screen, or within `margin` chunks of it.
    fn chunks(&self, corner: Vec2, baked: u8, margin: i32) -> impl Iterator<Item = IVec2> + use<> {
        let side = Tileset::CHUNK as f32 * self.sprite_cache.zoom.stretch(baked);
        let first = corner * self.scale();
        let [least, most] = [first, first + self.fit.viewport.size.as_vec2()]
            .map(|at| (at / side).floor().as_ivec2());
        let (least, most) = (least - margin, most + margin);
        (least.y..=most.y).flat_map(move |y| (least.x..=most.x).map(move |x| IVec2::new(x, y)))
    }
}
