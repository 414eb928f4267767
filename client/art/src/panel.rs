//! Plain rounded boxes.

use glam::Vec2;
use resvg::tiny_skia::{Path, PathBuilder};

use crate::canvas::Canvas;
use crate::{Colour, Sprite};

const OUTLINE_WIDTH: f32 = 2.0;

/// How far a cubic's handles stop short of the corner, in radii, to trace a quarter circle.
const HANDLE_GAP: f32 = 0.4477;

/// Bakes a rounded panel with its pivot at the top left.
///
/// `alpha` fades the fill only. The outline is 2 logical pixels wide and lies inside the panel.
pub fn plate(
    width: f32,
    height: f32,
    radius: f32,
    fill: Colour,
    alpha: f32,
    outline: Option<Colour>,
    scale: f32,
) -> Sprite {
    // Whole pixels keep the straight edges crisp.
    let size = (Vec2::new(width, height) * scale).round();
    let line = (OUTLINE_WIDTH * scale).round().max(1.0);
    let inset = if outline.is_some() { line / 2.0 } else { 0.0 };
    let mut canvas = Canvas::of_size(size.x, size.y);
    if let Some(path) = rounded_box(Vec2::splat(inset), size - inset, radius * scale - inset) {
        canvas.fill(&path, &fill.paint(alpha));
        if let Some(colour) = outline {
            canvas.stroke(&path, &colour.paint(1.0), line);
        }
    }
    canvas.into_sprite()
}

fn rounded_box(min: Vec2, max: Vec2, radius: f32) -> Option<Path> {
    let radius = radius.min((max - min).min_element() / 2.0).max(0.0);
    let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
    let mut path = PathBuilder::new();
    path.move_to(min.x, min.y + radius);
    let mut heading = Vec2::NEG_Y * radius;
    for corner in corners {
        let start = corner - heading;
        let end = corner + heading.perp();
        let first = corner.lerp(start, HANDLE_GAP);
        let second = corner.lerp(end, HANDLE_GAP);
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        heading = heading.perp();
    }
    path.close();
    path.finish()
}
