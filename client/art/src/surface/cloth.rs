//! Pennants, ribbons and tabs.

use glam::Vec2;

use super::Surface;
use super::brush::{Area, Brush};
use crate::Colour;

const POINT: f32 = 12.0;
const HEM: f32 = 5.0;

pub fn pennant(brush: &mut Brush, area: Area, colour: Colour) {
    let pointed = |area: Area| {
        let [a, b, c, d] = area.corners().map(|(corner, _)| corner);
        [a, b, c, c.midpoint(d) + Vec2::Y * POINT, d, a]
    };
    let shape = pointed(area);
    brush.shadow(&shape);
    brush.outline(&shape);
    brush.fade(&shape, [colour.shaded(), colour]);
    for (across, down) in [(0.2, 0.75), (0.7, 0.55)] {
        let fold = [(across, 0.0), (across + 0.14, 0.0), (across + 0.06, down)];
        brush.fill(&fold.map(|it| area.min + area.size() * Vec2::from(it)), Colour::INK, 0.13);
    }
    brush.stitches(&pointed(area.grown(-HEM)), colour.lit());
}

pub fn ribbon(brush: &mut Brush, area: Area, colour: Colour) {
    let height = area.size().y;
    for (end, outward) in [(area.min.x, -1.0), (area.max.x, 1.0)] {
        let place =
            |(x, y): (f32, f32)| Vec2::new(end + outward * x * height, area.min.y + y * height);
        let tail = [(-0.4, 0.3), (0.72, 0.26), (0.45, 0.74), (0.78, 1.2), (-0.4, 1.2)];
        brush.solid(&tail.map(place), colour.shaded());
        let fold = [(-0.4, 0.9), (0.0, 0.9), (0.0, 1.0), (-0.4, 1.2)].map(place);
        brush.border(&fold, Colour::INK, 1.0, 2.8);
        brush.fill(&fold, colour.shaded().shaded(), 1.0);
    }
    let arch = |y: f32, inset: f32| -> Vec<Vec2> {
        let point = |step: i8| {
            let across = f32::from(step) / 8.0;
            let x = area.centre().x + across * (area.size().x / 2.0 - inset);
            Vec2::new(x, y + 0.08 * height * (across * across - 0.6))
        };
        (-8..=8).map(point).collect()
    };
    let mut band = arch(area.min.y, 0.0);
    band.extend(arch(area.max.y, 0.0).into_iter().rev());
    brush.solid(&band, colour);
    brush.line(&arch(area.min.y + 2.4, 3.0), colour.lit(), 1.0, 1.5);
    if height > 40.0 {
        brush.stitches(&arch(area.min.y + HEM + 1.0, HEM), Surface::BRASS);
        brush.stitches(&arch(area.max.y - HEM - 2.0, HEM), Surface::BRASS);
    }
}

/// Its foot is meant to lie under the panel that it belongs to.
pub fn tab(brush: &mut Brush, area: Area, colour: Colour) {
    brush.block(Area { max: area.max + Vec2::Y * 12.0, ..area }, 8.0, colour);
    let left = area.min + Vec2::new(9.0, 6.5);
    brush.stitches(&[left, left.with_x(area.max.x - 9.0)], colour.lit());
}
