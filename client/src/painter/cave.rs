//! The floor and walls of a cave, which are made a chunk at a time as they come into view.

use std::cell::RefCell;

use anyhow::Result;
use glam::{IVec2, Vec2};
use gobsmack_art::{FloorPlan, Sprite, Tileset};

use super::{Art, Painter};

pub struct CaveFloor {
    name: String,
    plan: FloorPlan,
    /// With the scale that it was baked at.
    tileset: RefCell<(Tileset, f32)>,
}

impl CaveFloor {
    pub fn chunk(&self, at: IVec2, scale: f32) -> Result<Sprite> {
        let mut tileset = self.tileset.borrow_mut();
        if tileset.1 != scale {
            *tileset = (Tileset::bake(&self.name, scale)?, scale);
        }
        Ok(tileset.0.chunk(&self.plan, at))
    }
}

impl Painter<'_> {
    pub fn load_cave(&mut self, tileset: &str, plan: FloorPlan) -> Result<()> {
        let baked = RefCell::new((Tileset::bake(tileset, self.fit.scale)?, self.fit.scale));
        self.library.load_cave(CaveFloor { name: tileset.into(), plan, tileset: baked });
        Ok(())
    }

    /// Fills the picture with the cave, for a camera whose top left is at `corner`.
    pub fn cave(&mut self, corner: Vec2) {
        let size = IVec2::new(self.fit.viewport.width() as i32, self.fit.viewport.height() as i32);
        let first = (corner * self.fit.scale).floor().as_ivec2();
        let [least, most] =
            [first, first + size].map(|at| at.div_euclid([Tileset::CHUNK; 2].into()));
        for y in least.y..=most.y {
            for x in least.x..=most.x {
                self.draw(Art::Chunk(IVec2::new(x, y)), -corner);
            }
        }
    }
}
