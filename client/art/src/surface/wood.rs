//! Planks: panels and buttons.

use glam::Vec2;

use super::brush::{Area, Brush, noise};
use super::{ButtonState, Surface, metal};
use crate::Colour;

const WALNUT: Colour = Colour::hex(0x6f3f28);
const FOCUSED: Colour = Colour::hex(0xffab2e);
const PLANK_HEIGHT: f32 = 64.0;
/// How far a button stands above its foot.
const LIP: f32 = 5.0;
/// The area, in square pixels, that has one line of grain.
const GRAIN_SPACING: f32 = 1300.0;

pub fn panel(brush: &mut Brush, area: Area) {
    brush.shadow(&area.grown(2.0).chamfered(3.0));
    brush.fill(&area.grown(-1.0).chamfered(3.0), Colour::INK, 1.0);
    let count = (area.size().y / PLANK_HEIGHT).round().max(1.0);
    let height = area.size().y / count;
    for index in 0..count as u16 {
        let min = area.min + Vec2::Y * height * f32::from(index);
        let colour = WALNUT.lerp(Colour::INK, 0.07 * f32::from(index % 2));
        plank(brush, Area { min, max: min + area.size().with_y(height - 1.0) }, colour);
    }
    metal::brackets(brush, area, Surface::IRON);
}

pub fn button(brush: &mut Brush, area: Area, colour: Colour, state: ButtonState) {
    let (wood, metal) = match state {
        ButtonState::Rest => (colour, Surface::IRON.lerp(Colour::WHITE, 0.15)),
        ButtonState::Focus => (FOCUSED, Surface::BRASS),
        ButtonState::Pressed => (FOCUSED.shaded(), Surface::BRASS),
    };
    if state != ButtonState::Rest {
        metal::halo(brush, area);
    }
    let strap = (area.size().y * 0.28).min(area.size().x * 0.07);
    let board = Area { min: area.min + Vec2::new(2.0, 1.0), max: area.max - Vec2::new(2.0, LIP) };
    let foot = board.moved(Vec2::Y * LIP).chamfered(6.0);
    brush.outline(&foot);
    brush.fill(&foot, wood.shaded().shaded(), 1.0);
    let sunk = Vec2::Y * if state == ButtonState::Pressed { LIP - 1.0 } else { 0.0 };
    plank(brush, board.moved(sunk), wood);
    // On a key of the screen's keyboard, straps would leave no room for the letter.
    if strap < 7.0 {
        return;
    }
    for left in [area.min.x, area.max.x - strap] {
        let max = Vec2::new(left + strap, area.max.y - LIP + 1.0);
        let band = Area { min: area.min.with_x(left), max }.moved(sunk);
        brush.block(band, 4.0, metal);
        for share in [0.24, 0.74] {
            brush.rivet(band.centre().with_y(band.min.y + band.size().y * share), metal);
        }
    }
}

fn plank(brush: &mut Brush, area: Area, colour: Colour) {
    brush.solid(&area.ragged(0.7, 70.0), colour);
    let inside = area.grown(-7.0);
    let gleam = area.min.y + 3.2;
    brush.line(&[inside.min.with_y(gleam), inside.max.with_y(gleam)], colour.lit(), 0.6, 2.2);
    for line in 0..(area.size().element_product() / GRAIN_SPACING) as u16 {
        let random = |salt: f32| noise(area.max + Vec2::new(f32::from(line), salt)) / 2.0 + 0.5;
        let length = (30.0 + 80.0 * random(1.0)).min(inside.size().x);
        let room = inside.size() - Vec2::X * length;
        let start = inside.min + room * Vec2::new(random(2.0), random(3.0));
        let bend = 3.0 * random(4.0) - 1.5;
        let points = [(0.0, 0.0), (0.3, 0.8), (0.6, 1.0), (1.0, 0.0)]
            .map(|(along, down)| start + Vec2::new(length * along, bend * down));
        brush.line(&points, colour.shaded().shaded(), 0.45, 1.3);
    }
}
