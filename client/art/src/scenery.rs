//! Everything behind the action: a sky and parallax layers, and an arena's ground, ledges and walls.
//!
//! | File of a scenery | Holds |
//! |---|---|
//! | `scenery.toml` | `layers`, back to front, each with a `file` and a `parallax` |
//! | `sky.svg` | The groups `backdrop` (stretched), `stars` (repeated) and `moon` (kept at one fraction of the width) |
//! | Each layer | A tile, in screen coordinates |
//! | `ground.svg` | A tile, from the floor at y = 628 down to 740 |
//! | `ledge.svg`, `wall.svg` | A strip, and a wall's parts. It also needs `strips/chasm_NAME.svg` |
//!
//! A tile's `viewBox` starts at `0 0`, and it repeats at its width. Put every shape in a top-level group. What hangs over
//! one side comes back in at the other. A layer costs memory for each pixel, so end it just below where the next is solid.
//!
//! A sky has no ground, ledge or wall. Its three layers have the parallaxes 0.15, 0.35 and 1, and the last is the ground,
//! with its surface at y = 660. Keep red, and whatever looks like an obstacle, out of it.

use gobsmack_assets::ART;
use resvg::tiny_skia::Transform;
use serde::Deserialize;

use crate::canvas::Canvas;
use crate::source::Source;
use crate::strip::Strip;
use crate::svg::Svg;
use crate::wall::Wall;
use crate::{ArtError, Sprite};

const SCREEN_HEIGHT: f32 = 720.0;
/// The walking surface in `ground.svg`.
const FLOOR: f32 = 628.0;
/// Tiles reach below the screen, so that a shake shows no gap.
const TILE_BOTTOM: f32 = 740.0;

const SKY_PARTS: [&str; 3] = ["backdrop", "stars", "moon"];

/// A folder under `assets/art/scenery` for an arena, or under `assets/art/skies` for a flight.
pub struct Scenery {
    sky: Svg,
    layers: Vec<(Svg, f32)>,
    platforms: Option<Platforms>,
}

/// An arena's ground, ledges and walls. A sky has none.
struct Platforms {
    ground: Svg,
    ledge: Strip,
    wall: Wall,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneryFile {
    layers: Vec<LayerEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LayerEntry {
    file: String,
    parallax: f32,
}

impl Platforms {
    fn load(read: impl Fn(&str) -> Result<Source, ArtError>) -> Result<Self, ArtError> {
        Ok(Self {
            ground: Svg::parse(&read("ground.svg")?)?,
            ledge: Strip::parse(&read("ledge.svg")?)?,
            wall: Wall::parse(&read("wall.svg")?)?,
        })
    }
}

impl Scenery {
    pub fn load(name: &str) -> Result<Self, ArtError> {
        let is_sky = ART.contains(format!("skies/{name}"));
        let folder = if is_sky { "skies" } else { "scenery" };
        let read = |file: &str| Source::read(format!("{folder}/{name}/{file}"));
        let file: SceneryFile = read("scenery.toml")?.parse_toml()?;
        let layer = |entry: &LayerEntry| Ok((Svg::parse(&read(&entry.file)?)?, entry.parallax));
        Ok(Self {
            sky: Svg::parse_with_parts(&read("sky.svg")?, SKY_PARTS)?,
            layers: file.layers.iter().map(layer).collect::<Result<_, _>>()?,
            platforms: if is_sky { None } else { Some(Platforms::load(read)?) },
        })
    }

    /// An opaque sky for a screen `width` by 720, with its pivot at the top left.
    pub fn sky(&self, width: f32, scale: f32) -> Sprite {
        let [backdrop, stars, moon] = SKY_PARTS.map(|id| self.sky.checked_part(id));
        let page = self.sky.width();
        let across = (width * scale).ceil();
        let down = (SCREEN_HEIGHT * scale).ceil();
        let zoom = Transform::from_scale(scale, scale);
        let mut canvas = Canvas::of_size(across, down);
        backdrop.paint(&mut canvas, Transform::from_scale(across / page, down / SCREEN_HEIGHT));
        for copy in 0..(width / page).ceil() as u16 {
            stars.paint(&mut canvas, zoom.pre_translate(f32::from(copy) * page, 0.0));
        }
        let place = moon.layout();
        moon.paint(&mut canvas, zoom.pre_translate(place.tx * width / page, place.ty));
        canvas.into_sprite()
    }

    /// How far each layer of the background scrolls for each pixel that the camera moves, back to
    /// front.
    pub fn parallaxes(&self) -> impl Iterator<Item = f32> {
        self.layers.iter().map(|(_, parallax)| *parallax)
    }

    /// One layer, which repeats at its width. Its pivot is the top left of the screen.
    pub fn layer(&self, index: usize, scale: f32) -> Sprite {
        bake_tile(&self.layers[index].0, scale)
    }

    /// A tile of the floor, with its pivot at the left end of the walking surface. Blank for a sky.
    pub fn ground(&self, scale: f32) -> Sprite {
        let Some(platforms) = &self.platforms else { return Sprite::blank() };
        let mut tile = bake_tile(&platforms.ground, scale);
        tile.pivot.y += (FLOOR * scale).round() as i32;
        tile
    }

    /// A ledge, with its pivot at the left end of the walking surface. Blank for a sky.
    pub fn ledge(&self, width: f32, scale: f32) -> Sprite {
        let Some(platforms) = &self.platforms else { return Sprite::blank() };
        platforms.ledge.bake(width, scale)
    }

    /// One of the [chunks](crate::wall_chunks) of a wall, with its pivot at the whole wall's top
    /// left. Blank for a sky.
    pub fn wall(&self, size: [u16; 2], chunk: [u8; 2], scale: f32) -> Sprite {
        let Some(platforms) = &self.platforms else { return Sprite::blank() };
        platforms.wall.bake(size, chunk, scale)
    }
}

/// Bakes a page so that whatever hangs over one side comes back in at the other.
fn bake_tile(svg: &Svg, scale: f32) -> Sprite {
    // A tile must repeat at a whole number of pixels, so it is stretched by up to half of one.
    let width = (svg.width() * scale).round();
    let zoom = Transform::from_scale(width / svg.width(), scale);
    let mut canvas = Canvas::of_size(width, (TILE_BOTTOM * scale).floor());
    for part in svg.parts() {
        for shift in [-width, 0.0, width] {
            part.paint(&mut canvas, zoom.pre_concat(part.layout()).post_translate(shift, 0.0));
        }
    }
    canvas.into_tile()
}
