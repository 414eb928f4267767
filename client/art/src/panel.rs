//! Rounded boxes: the panels and buttons of the HUD and the menus, and the warning of a coming
//! attack.

use glam::Vec2;
use resvg::tiny_skia::{Paint, Path, PathBuilder, SpreadMode};

use crate::canvas::Canvas;
use crate::colour::gradient;
use crate::{Colour, Sprite};

const OUTLINE_WIDTH: f32 = 2.0;
/// How far a button's face stands above its foot.
const LIP: f32 = 4.0;
const WARNING: Colour = Colour::hex(0xff3d3d);
/// A stripe and its gap, along the diagonal.
const STRIPE: f32 = 18.0;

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

/// Bakes a raised button, with an ink outline and its pivot at the top left.
pub fn button(size: Vec2, radius: f32, face: Colour, scale: f32) -> Sprite {
    let size = (size * scale).round();
    let radius = radius * scale;
    let [line, lip] = [OUTLINE_WIDTH, LIP].map(|length| (length * scale).round().max(1.0));
    let mut canvas = Canvas::of_size(size.x, size.y);
    let mut layer = |inset: f32, bottom: f32, paint: Paint| {
        let max = Vec2::new(size.x - inset, bottom);
        if let Some(path) = rounded_box(Vec2::splat(inset), max, radius - inset) {
            canvas.fill(&path, &paint);
        }
    };
    layer(0.0, size.y, Colour::INK.paint(1.0));
    layer(line, size.y - line, face.lerp(Colour::INK, 0.45).paint(1.0));
    layer(line, size.y - line - lip, face.paint(1.0));
    let shine = [(0.0, Colour::WHITE, 0.3), (1.0, Colour::WHITE, 0.04)];
    let shine = gradient([Vec2::ZERO, Vec2::Y * size.y / 2.0], &shine, SpreadMode::Pad);
    layer(2.0 * line, size.y / 2.0, shine);
    canvas.into_sprite()
}

/// Bakes the stripes over a place that is about to hurt, with the pivot at the top left.
pub fn hazard(size: Vec2, radius: f32, scale: f32) -> Sprite {
    let size = (size * scale).round();
    let line = OUTLINE_WIDTH * scale;
    let mut canvas = Canvas::of_size(size.x, size.y);
    if let Some(path) = rounded_box(Vec2::splat(line), size - line, radius * scale) {
        let stripe = |at| (at, WARNING, 0.55);
        let gap = |at| (at, Colour::INK, 0.25);
        let stops = [gap(0.0), stripe(0.05), stripe(0.5), gap(0.55), gap(1.0)];
        let ends = [Vec2::ZERO, Vec2::splat(STRIPE * scale)];
        canvas.fill(&path, &gradient(ends, &stops, SpreadMode::Repeat));
        canvas.stroke(&path, &Colour::INK.paint(0.7), 2.0 * line);
        canvas.stroke(&path, &WARNING.paint(1.0), line);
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
