//! The pale surfaces, which take dark ink.

use glam::Vec2;

use super::brush::{Area, Brush};
use crate::Colour;

/// From the browned edge inward: how far in each tone starts, and how much it strays.
const PARCHMENT: [(Colour, f32, f32); 3] = [
    (Colour::hex(0xddb682), 0.0, 1.3),
    (Colour::hex(0xefd5a3), 5.0, 1.8),
    (Colour::hex(0xf7e4b6), 12.0, 2.6),
];

pub fn parchment(brush: &mut Brush, area: Area) {
    for (index, (colour, inset, depth)) in PARCHMENT.into_iter().enumerate() {
        let sheet = area.grown(-inset).ragged(depth, 26.0);
        if index == 0 {
            brush.outline(&sheet);
        }
        brush.fill(&sheet, colour, 1.0);
    }
}

pub fn keycap(brush: &mut Brush, area: Area) {
    brush.border(&area.rounded(4.0), Colour::INK, 1.0, 3.6);
    brush.fill(&area.rounded(4.0), Colour::hex(0xa08f96), 1.0);
    let top = Area { max: area.max - Vec2::Y * 3.5, ..area };
    brush.fill(&top.rounded(4.0), Colour::hex(0xfff4d8), 1.0);
}
