//! Plain rounded boxes, and the warning of a coming attack.

use glam::Vec2;
use resvg::tiny_skia::{Path, PathBuilder, SpreadMode};

use crate::canvas::Canvas;
use crate::colour::gradient;
use crate::{Colour, Sprite};

const OUTLINE_WIDTH: f32 = 2.0;
const CRACK_STEP: f32 = 22.0;
const CRACK_WIDTH: f32 = 9.0;
const CRACK_DEPTH: f32 = 20.0;
const CRACK_CORE: Colour = Colour::hex(0xffe9d6);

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

/// Bakes the glow and the cracks over a place that is about to hurt, with the pivot at the top left.
pub fn hazard(size: Vec2, radius: f32, scale: f32) -> Sprite {
    let pixels = (size * scale).round();
    let mut canvas = Canvas::of_size(pixels.x, pixels.y + CRACK_DEPTH * scale);
    if let Some(path) = rounded_box(Vec2::ZERO, pixels, radius * scale) {
        let stops = [
            (0.0, Colour::HOSTILE, 0.16),
            (0.6, Colour::HOSTILE, 0.34),
            (1.0, Colour::HOSTILE, 0.75),
        ];
        canvas.fill(&path, &gradient([Vec2::ZERO, pixels.with_x(0.0)], &stops, SpreadMode::Pad));
    }
    let mut cracks = PathBuilder::new();
    let steps = (size.x / CRACK_STEP).ceil().max(2.0) as usize;
    let point = |step: usize| {
        let x = CRACK_WIDTH + (size.x - 2.0 * CRACK_WIDTH) * step as f32 / steps as f32;
        Vec2::new(x, size.y + [-5.0, 3.0, -2.0, 5.0, -6.0, 1.0, -3.0][step % 7]) * scale
    };
    for step in 0..steps {
        let (from, to) = (point(step), point(step + 1));
        cracks.move_to(from.x, from.y);
        cracks.line_to(to.x, to.y);
        if step % 3 == 1 {
            cracks.move_to(from.x, from.y);
            cracks.line_to(from.x - 5.0 * scale, from.y + 9.0 * scale);
        }
    }
    if let Some(cracks) = cracks.finish() {
        // The pale core shows to those who see red as dark.
        for (colour, share) in [(Colour::INK, 1.0), (Colour::HOSTILE, 0.66), (CRACK_CORE, 0.26)] {
            canvas.stroke(&cracks, &colour.paint(1.0), CRACK_WIDTH * share * scale);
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
