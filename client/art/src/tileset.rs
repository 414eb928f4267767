//! The floor and walls of a cave, seen from above and put together in opaque chunks.
//!
//! A tileset is one SVG file. Each piece has one or more variants, such as `floor_1`, centred on their origins.
//! Walls stay within their own cells, so that nothing is ever hidden behind one.
//!
//! | Piece, in the order drawn | Size | Where |
//! |---|---|---|
//! | `ground` | 50×50 | Under everything |
//! | `patch` | up to 280 | On one open cell in 5 |
//! | `floor` | 48×48 | Every open cell |
//! | `decal` | up to 96 | Here and there, clear of the walls |
//! | `shadow` | up to 280 | Each cell of wall beside open floor |
//! | `litter` | up to 48 | Half of the open cells along a wall |
//! | `face`, `pillar` | 48×48, 24×48 | The south front of a wall, and its ends. The origin is at the foot |
//! | `top` | 50×50 | The top of a wall, within its rim |
//! | `vein`, `gloom` | up to 144 | Over the top: near the rim, and far from it |
//! | `rim_across`, `rim_along`, `rim_corner` | 48×24, 24×48, 24×24 | The edge of the top |
//! | `growth` | up to 36 | One straight piece of rim in 3 |
//! | `light_of_RIG` | any | Optional and not numbered: the light that a prop casts, as a colour dodge |

mod layout;

use std::collections::HashMap;

use glam::{IVec2, Vec2};
use resvg::tiny_skia::Transform;

use crate::source::Source;
use crate::svg::{Part, Svg, bake_parts};
use crate::{ArtError, Sprite};
pub use layout::FloorPlan;
use layout::{Piece, Placement};

/// A file under `assets/art/tiles`, baked at one scale. A chunk then needs no vector drawing, and
/// is quick enough to make as it scrolls into view.
pub struct Tileset {
    scale: f32,
    /// The variants of each piece, in the order of [`Piece::ALL`].
    pieces: Vec<Vec<Sprite>>,
    /// By the rig of the prop that casts each.
    lights: HashMap<String, Sprite>,
}

impl Tileset {
    /// The side of a chunk, in device pixels: chunks meet on whole pixels at any scale.
    pub const CHUNK: i32 = 256;

    pub fn bake(name: &str, scale: f32) -> Result<Self, ArtError> {
        let source = Self::source(name)?;
        let svg = Svg::parse(&source)?;
        let bake = |part: Part| bake_parts(&[(part, Transform::from_scale(scale, scale))]);
        let variants = |&(_, stem): &(Piece, &str)| {
            let parts = (1..).map_while(|number| svg.part(&format!("{stem}_{number}")));
            let sprites: Vec<_> = parts.map(bake).collect();
            if sprites.is_empty() {
                return Err(source.error(format!("no group has the id `{stem}_1`")));
            }
            Ok(sprites)
        };
        let light = |part: Part| Some((part.id().strip_prefix("light_of_")?.into(), bake(part)));
        Ok(Self {
            scale,
            pieces: Piece::ALL.iter().map(variants).collect::<Result<_, _>>()?,
            lights: svg.parts().filter_map(light).collect(),
        })
    }

    pub fn check_exists(name: &str) -> Result<(), ArtError> {
        Self::source(name).map(drop)
    }

    fn source(name: &str) -> Result<Source, ArtError> {
        Source::read(format!("tiles/{name}.svg"))
    }

    /// One square of a cave, counted in chunks from the cave's top left, which is also its pivot.
    pub fn chunk(&self, plan: &FloorPlan, chunk: IVec2) -> Sprite {
        let corner = chunk * Self::CHUNK;
        let side = Self::CHUNK as u32;
        let pixels = [0, 0, 0, 255].repeat((side * side) as usize);
        let mut sprite = Sprite { width: side, height: side, pivot: -corner, pixels };
        let [min, max] = [corner, corner + Self::CHUNK].map(|at| at.as_vec2() / self.scale);
        let device = |at: Vec2| (at * self.scale).round().as_ivec2();
        for Placement { piece, at, hash } in plan.placements(min, max) {
            let variants = &self.pieces[piece as usize];
            blit(&mut sprite, &variants[hash as usize % variants.len()], device(at), alpha_blend);
        }
        for (rig, at) in &plan.props {
            if let Some(light) = self.lights.get(rig) {
                blit(&mut sprite, light, device(*at), colour_dodge);
            }
        }
        sprite
    }
}

/// Blends a piece into an opaque chunk, one channel at a time.
fn blit(chunk: &mut Sprite, piece: &Sprite, at: IVec2, blend: impl Fn(u32, u32, u32) -> u32) {
    let size = |sprite: &Sprite| IVec2::new(sprite.width as i32, sprite.height as i32);
    let corner = at + chunk.pivot - piece.pivot;
    let min = corner.max(IVec2::ZERO);
    let max = (corner + size(piece)).min(size(chunk));
    if min.cmpge(max).any() {
        return;
    }
    let row = |start: IVec2, width: u32| {
        let first = (start.y * width as i32 + start.x) as usize;
        first..first + (max.x - min.x) as usize
    };
    for start in (min.y..max.y).map(|y| min.with_y(y)) {
        let below = &mut chunk.pixels.as_chunks_mut::<4>().0[row(start, chunk.width)];
        let above = &piece.pixels.as_chunks::<4>().0[row(start - corner, piece.width)];
        for ([r, g, b, _], &[red, green, blue, alpha]) in below.iter_mut().zip(above) {
            if alpha > 0 {
                let mix = |below: u8, above: u8| blend(below.into(), above.into(), alpha.into());
                [*r, *g, *b] = [mix(*r, red) as u8, mix(*g, green) as u8, mix(*b, blue) as u8];
            }
        }
    }
}

fn alpha_blend(below: u32, above: u32, alpha: u32) -> u32 {
    (above * alpha + below * (255 - alpha) + 127) / 255
}

/// A colour dodge, which leaves the cracks dark where plain paint would fog them.
fn colour_dodge(below: u32, light: u32, alpha: u32) -> u32 {
    alpha_blend(below, (below * 256 / (256 - light)).min(255), alpha)
}
