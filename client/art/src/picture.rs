//! Still pictures: one SVG file each.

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
