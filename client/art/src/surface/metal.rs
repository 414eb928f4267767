//! Plates, frames, sockets and gauges.

use std::f32::consts::TAU;

use glam::Vec2;

use super::Surface;
use super::brush::{Area, Brush};
use crate::Colour;

const PLATE: [Colour; 2] = [Colour::hex(0x2b2048), Colour::hex(0x35365a)];
const GLOW: Colour = Colour::hex(0xfff4d8);
/// A plate that is lower than this has a thin rim and no rivets.
const LARGE_PLATE: f32 = 70.0;
const RAYS: u8 = 14;

pub fn plate(brush: &mut Brush, area: Area, rim: Colour) {
    let is_large = area.size().min_element() >= LARGE_PLATE;
    let (cut, rim_width) = if is_large { (10.0, 5.5) } else { (8.0, 3.5) };
    brush.block(area, cut, rim);
    let floor = area.grown(-rim_width).chamfered(cut - 2.5);
    brush.border(&floor, Colour::INK, 1.0, 1.6);
    brush.fade(&floor, PLATE);
    if is_large {
        for (corner, inward) in area.corners() {
            brush.rivet(corner + inward * 13.0, Surface::IRON.lit());
        }
    }
}

pub fn frame(brush: &mut Brush, area: Area, colour: Colour, corners: Colour) {
    brush.shadow(&area.grown(2.0).chamfered(12.0));
    brush.block(area, 12.0, colour);
    brackets(brush, area, corners);
}

/// One on each corner.
pub fn brackets(brush: &mut Brush, area: Area, metal: Colour) {
    let arm = (area.size().min_element() * 0.27).min(28.0);
    let half =
        [(0.0, -3.0), (arm - 4.0, -3.0), (arm, 2.0), (arm - 4.0, 7.0), (11.0, 9.0)].map(Vec2::from);
    let mirrored = half.into_iter().rev().map(|point| Vec2::new(point.y, point.x));
    let bracket: Vec<_> = half.into_iter().chain(mirrored).collect();
    for (corner, inward) in area.corners() {
        let placed: Vec<_> = bracket.iter().map(|point| corner + *point * inward).collect();
        brush.solid(&placed, metal);
        brush.rivet(corner + inward * 4.0, metal);
    }
}

pub fn window(brush: &mut Brush, area: Area, colour: Colour) {
    let pane = area.chamfered(6.0);
    brush.border(&pane, Colour::INK, 1.0, 3.6);
    brush.fill(&pane, colour, 1.0);
    let centre = area.centre();
    let edge = |turn: f32| {
        let way = Vec2::from_angle(turn * TAU / f32::from(RAYS));
        centre + way * (area.grown(-1.0).size() / 2.0 / way.abs()).min_element()
    };
    for ray in (0..RAYS).map(f32::from) {
        brush.fill(&[centre, edge(ray), edge(ray + 0.25), edge(ray + 0.5)], colour.lit(), 0.22);
    }
    for ring in 1..=12_u8 {
        let radius = area.size().min_element() / 2.0 * f32::from(ring) / 12.0;
        brush.fill(&Area::around(centre, radius).disc(), colour.lit(), 0.07);
    }
}

pub fn slot(brush: &mut Brush, area: Area, rim: Colour, floor: Colour) {
    let cut = (area.size().min_element() / 5.0).min(10.0);
    brush.block(area, cut, rim);
    let inside = area.grown(-3.5).chamfered(cut - 2.0);
    brush.border(&inside, Colour::INK, 1.0, 2.0);
    brush.fill(&inside, floor, 1.0);
}

pub fn medallion(brush: &mut Brush, area: Area, rim: Colour, floor: Colour) {
    brush.solid(&area.disc(), rim);
    brush.line(&area.grown(-1.8).disc()[5..21], rim.lit(), 1.0, 1.4);
    let inside = area.grown(-area.size().y * 0.11).disc();
    brush.border(&inside, Colour::INK, 1.0, 2.4);
    brush.fill(&inside, floor, 1.0);
}

pub fn knob(brush: &mut Brush, area: Area, colour: Colour) {
    brush.block(area, 6.0, colour);
    let half = Vec2::Y * area.size().y * 0.2;
    for across in [-0.2, 0.0, 0.2] {
        let middle = area.centre() + Vec2::X * area.size().x * across;
        brush.line(&[middle - half, middle + half], Colour::INK, 0.55, 1.5);
    }
}

pub fn trough(brush: &mut Brush, area: Area) {
    brush.border(&area.rounded(5.0), Colour::INK, 1.0, 4.0);
    brush.fill(&area.rounded(5.0), Surface::HOLLOW, 1.0);
}

pub fn fill(brush: &mut Brush, area: Area, colour: Colour) {
    let height = area.size().y;
    if height > 2.0 * area.size().x {
        return brush.fill(&area.rounded(5.0), colour, 1.0);
    }
    brush.fill(&area.rounded(5.0), colour.shaded(), 1.0);
    brush.fill(&Area { max: area.max - Vec2::Y * height * 0.36, ..area }.rounded(5.0), colour, 1.0);
    let gleam = area.min + Vec2::new(4.0, height * 0.24);
    brush.line(&[gleam, gleam.with_x(area.max.x - 4.0)], colour.lit(), 1.0, height * 0.15);
}

pub fn halo(brush: &mut Brush, area: Area) {
    let line = area.grown(4.0).chamfered(9.0);
    for width in [26.0, 20.0, 15.0, 10.0] {
        brush.border(&line, Surface::BRASS, 0.07, width);
    }
    brush.border(&line, Colour::INK, 0.55, 6.5);
    brush.border(&line, GLOW, 1.0, 4.0);
}
