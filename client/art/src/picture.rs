//! Still pictures: one SVG file each.
//!
//! The pivot is the file's origin, so a centred picture has a `viewBox` such as `-13 -13 26 26`. What the
//! game turns points right, and what it tints is white. Content's pictures are named after its key.
//!
//! | File | Drawn as |
//! |---|---|
//! | `icon_KEY`, `icon_move_KEY` | A tile, with the `viewBox` `-32 -32 64 64` |
//! | `icon_KEY` of a relic | An octagon: slate if common, blue with four gems if rare, orange with eight pearls if legendary, purple with horns if cursed |
//! | `omen_KEY` | A spiked violet disc of that size |
//! | `status_KEY`, `tag_KEY`, `trait_KEY` | A mark 24 across, with a shape of its own |
//! | `event_KEY`, `mark_KEY` | An illustration of 380×380 in an arched frame; its mark on the map, 44 across |
//! | `drop_KEY` | A power, lying on the field |
//! | `hat_KEY` | A look, with its origin at the `head` bone. The skull spans x -15 to 17, and its top is at y = -30 |
//! | `pillar_SKY` | A shaft of 96×96 from its top left, which repeats downwards and bleeds 2 past each end |
//! | `pillar_SKY_up`, `pillar_SKY_down` | The caps of a rising and a hanging pillar, 56 deep, from the left end of the gap's edge |

use resvg::tiny_skia::Transform;

use crate::source::Source;
use crate::svg::Svg;
use crate::{ArtError, Sprite};

/// Bakes `assets/art/pictures/NAME.svg`, turned about its origin, which becomes the pivot.
pub fn picture(name: &str, scale: f32, degrees_clockwise: f32) -> Result<Sprite, ArtError> {
    placed(name, Transform::from_rotate(degrees_clockwise).post_scale(scale, scale))
}

pub(crate) fn placed(name: &str, transform: Transform) -> Result<Sprite, ArtError> {
    let svg = Svg::parse(&Source::read(format!("pictures/{name}.svg"))?)?;
    Ok(svg.bake(transform).with_bled_edges())
}
