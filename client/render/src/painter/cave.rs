//! The floor and walls of a cave, which are made a chunk at a time before they come into view.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use glam::{IVec2, Vec2};
use gobsmack_art::{FloorPlan, Sprite, Tileset};

use crate::{Art, CaveId, DrawParams, Painter};

pub struct CaveFloor {
    name: String,
    plan: FloorPlan,
    /// For the last two scales, which are usually the camera's two zooms.
    tilesets: Mutex<Vec<(Arc<Tileset>, f32)>>,
}

impl CaveFloor {
    pub fn new(tileset: &str, plan: FloorPlan) -> CaveFloor {
        CaveFloor { name: tileset.into(), plan, tilesets: Mutex::default() }
    }

    pub fn is(&self, tileset: &str, plan: &FloorPlan) -> bool {
        self.name == tileset && self.plan == *plan
    }

    pub fn chunk(&self, at: IVec2, scale: f32) -> Result<Sprite> {
        Ok(self.tileset(scale)?.chunk(&self.plan, at))
    }

    /// It bakes with no lock held, or a frame could be left waiting for a thread of low priority.
    fn tileset(&self, scale: f32) -> Result<Arc<Tileset>> {
        if let Some(tileset) = self.baked_tileset(scale) {
            return Ok(tileset);
        }
        let tileset = Arc::new(Tileset::bake(&self.name, scale)?);
        let mut tilesets = self.tilesets.lock().unwrap_or_else(PoisonError::into_inner);
        tilesets.retain(|(_, baked_at)| *baked_at != scale);
        tilesets.truncate(1);
        tilesets.insert(0, (Arc::clone(&tileset), scale));
        Ok(tileset)
    }

    fn baked_tileset(&self, scale: f32) -> Option<Arc<Tileset>> {
        let tilesets = self.tilesets.lock().unwrap_or_else(PoisonError::into_inner);
        let (tileset, _) = tilesets.iter().find(|(_, baked_at)| *baked_at == scale)?;
        Some(Arc::clone(tileset))
    }
}

impl Painter {
    pub fn load_cave(&mut self, tileset: &str, plan: FloorPlan) -> Result<CaveId> {
        let id = self.sprite_cache.library.add_cave(tileset, plan);
        if self.sprite_cache.is_deferring {
            // The first chunk to be baked makes the tileset.
            Tileset::check_exists(tileset)?;
            return Ok(id);
        }
        let cave = self.sprite_cache.library.cave(id)?;
        self.sprite_cache.work.loaded += usize::from(cave.baked_tileset(self.fit.scale).is_none());
        cave.tileset(self.fit.scale)?;
        Ok(id)
    }

    /// Asks for all of a cave that is `size` across, as nothing says yet which part will be seen.
    pub fn prefetch_cave(&mut self, tileset: &str, plan: FloorPlan, size: Vec2) {
        let id = self.sprite_cache.library.add_cave(tileset, plan);
        let last = (size * self.fit.scale).as_ivec2() / Tileset::CHUNK;
        for y in 0..=last.y {
            (0..=last.x).for_each(|x| self.prefetch(Art::Chunk(id, IVec2::new(x, y))));
        }
    }

    /// Fills the picture with the cave, for a camera whose top left is at `corner`.
    pub fn cave(&mut self, id: CaveId, corner: Vec2) {
        let zoom = self.sprite_cache.zoom;
        let stretch = DrawParams { size: zoom.stretch(zoom.baked), ..DrawParams::PLAIN };
        let origin = -corner * self.scale();
        for chunk in self.chunks(corner, zoom.baked, 0) {
            let at = origin + (chunk * Tileset::CHUNK).as_vec2() * stretch.size;
            self.with_texture(Art::Chunk(id, chunk), |texture, renderer| {
                texture.draw_tile(renderer, at, stretch)
            });
        }
        if zoom.is_passing() && self.is_visible() {
            for chunk in self.chunks(corner, zoom.other(), 0) {
                self.sprite_cache.prefetch(Art::Chunk(id, chunk), zoom.other());
            }
        }
        self.chunks(corner, zoom.baked, 1).for_each(|chunk| self.prefetch(Art::Chunk(id, chunk)));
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
