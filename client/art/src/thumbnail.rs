//! Small pictures of maps, made from the art that they are played with.

use glam::{IVec2, Vec2};

use crate::canvas::Canvas;
use crate::{ArtError, FloorPlan, Scenery, Sprite, Tileset, strip, wall_chunks};

const SCREEN_HEIGHT: f32 = 720.0;
/// From the side, this much of the sky is left out.
const EMPTY_SKY: f32 = 110.0;

pub enum MapSketch {
    /// Places are measured from the middle of the screen's top edge.
    Side {
        scenery: String,
        floor: f32,
        /// The left end and the width of each.
        ledges: Vec<(Vec2, f32)>,
        /// The top left and the size of each.
        walls: Vec<(Vec2, Vec2)>,
        /// The left end and the width of each.
        chasms: Vec<(f32, f32)>,
    },
    /// `size` is the cave's, in logical pixels.
    Above { tileset: String, plan: FloorPlan, size: Vec2 },
}

impl MapSketch {
    /// Fills `size` device pixels, with the pivot at the top left.
    pub fn bake(&self, size: Vec2) -> Result<Sprite, ArtError> {
        let mut canvas = Canvas::of_size(size.x.round(), size.y.round());
        let mut place = |mut sprite: Sprite, at: Vec2| {
            sprite.pivot -= at.round().as_ivec2();
            canvas.blit(&sprite);
        };
        match self {
            MapSketch::Side { scenery: name, floor, ledges, walls, chasms } => {
                let scenery = Scenery::load(name)?;
                let scale = size.y / (SCREEN_HEIGHT - EMPTY_SKY);
                let top = Vec2::NEG_Y * EMPTY_SKY * scale;
                place(scenery.sky(size.x / scale, scale), top);
                let layers =
                    (0..scenery.parallaxes().count()).map(|it| (scenery.layer(it, scale), 0.0));
                for (tile, y) in layers.chain([(scenery.ground(scale), *floor)]) {
                    for x in (0..size.x as u32).step_by(tile.width as usize) {
                        place(tile.clone(), top + Vec2::new(x as f32, y * scale));
                    }
                }
                let origin = top.with_x(size.x / 2.0);
                for &(left, width) in chasms {
                    let chasm = strip(&format!("chasm_{name}"), width, scale)?;
                    place(chasm, origin + Vec2::new(left, *floor) * scale);
                }
                for &(left, width) in ledges {
                    place(scenery.ledge(width, scale), origin + left * scale);
                }
                for &(corner, sides) in walls {
                    let sides = sides.to_array().map(|side| side as u16);
                    for chunk in wall_chunks(sides) {
                        place(scenery.wall(sides, chunk, scale), origin + corner * scale);
                    }
                }
            }
            MapSketch::Above { tileset, plan, size: cave } => {
                let scale = (size / *cave).max_element();
                let tileset = Tileset::bake(tileset, scale)?;
                let last = (*cave * scale).as_ivec2() / Tileset::CHUNK;
                for chunk in (0..=last.y).flat_map(|y| (0..=last.x).map(move |x| IVec2::new(x, y)))
                {
                    place(tileset.chunk(plan, chunk), (size - *cave * scale) / 2.0);
                }
            }
        }
        Ok(canvas.into_sprite())
    }
}
