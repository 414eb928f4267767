//! The floor and walls of a cave, which are made a chunk at a time before they come into view.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use glam::{IVec2, Vec2};
use gobsmack_art::{FloorPlan, Sprite, Tileset};

use crate::{Art, Painter};

pub struct CaveFloor {
    name: String,
    plan: FloorPlan,
    /// With the scale that it was baked at.
    tileset: Mutex<(Arc<Tileset>, f32)>,
}

impl CaveFloor {
    pub fn chunk(&self, at: IVec2, scale: f32) -> Result<Sprite> {
        Ok(self.tileset(scale)?.chunk(&self.plan, at))
    }

    fn tileset(&self, scale: f32) -> Result<Arc<Tileset>> {
        let mut tileset = self.tileset.lock().unwrap_or_else(PoisonError::into_inner);
        if tileset.1 != scale {
            *tileset = (Tileset::bake(&self.name, scale)?.into(), scale);
        }
        Ok(Arc::clone(&tileset.0))
    }
}

impl Painter {
    pub fn load_cave(&mut self, tileset: &str, plan: FloorPlan) -> Result<()> {
        let baked = Mutex::new((Tileset::bake(tileset, self.fit.scale)?.into(), self.fit.scale));
        self.sprite_cache.load_cave(CaveFloor { name: tileset.into(), plan, tileset: baked });
        Ok(())
    }

    /// Fills the picture with the cave, for a camera whose top left is at `corner`.
    pub fn cave(&mut self, corner: Vec2) {
        let size = self.fit.viewport.size;
        let first = (corner * self.fit.scale).floor().as_ivec2();
        let [least, most] =
            [first, first + size].map(|at| at.div_euclid([Tileset::CHUNK; 2].into()));
        for chunk in chunks(least, most) {
            self.draw(chunk, -corner);
        }
        chunks(least - 1, most + 1).for_each(|chunk| self.prefetch(chunk));
    }
}

fn chunks(least: IVec2, most: IVec2) -> impl Iterator<Item = Art> {
    (least.y..=most.y).flat_map(move |y| (least.x..=most.x).map(move |x| Art::Chunk([x, y].into())))
}
