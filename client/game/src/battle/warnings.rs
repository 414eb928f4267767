//! The places that are about to hurt.

use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::Rect;
use gobsmack_gameplay::battle::{Action, Breed};
use gobsmack_render::{Art, DrawParams, Painter};
use gobsmack_session::battle::Goblin;

use crate::camera::{Camera, pixels};

const SIGN_SPACING: f32 = 180.0;

/// What a large attack will cover, while it is being wound up.
pub fn of(goblin: &Goblin, breed: &Breed) -> Option<Rect> {
    let area = breed.attack(goblin.look.attack).warning?;
    (goblin.look.action == Action::WindUp)
        .then(|| area.placed(goblin.body.position, goblin.look.facing))
}

pub fn draw_area(painter: &mut Painter, area: Rect, camera: &Camera, time: f32) {
    let throb = DrawParams::faded(0.8 + 0.2 * (time * 14.0).sin());
    painter.draw_with(Art::hazard(pixels(area.size())), camera.on_screen(pixels(area.min)), throb);
}

pub fn draw_outline(painter: &mut Painter, area: Rect, camera: &Camera) {
    let outline = Art::plate(pixels(area.size()), Colour::HOSTILE, 0.0, Some(Colour::HOSTILE));
    painter.draw(outline, camera.on_screen(pixels(area.min)));
}

/// They stand along its foot, where they hide no face.
pub fn draw_signs(painter: &mut Painter, area: Rect, camera: &Camera) {
    let corner = camera.on_screen(pixels(area.min));
    let size = pixels(area.size());
    let signs = (size.x / SIGN_SPACING).ceil();
    for sign in 0..signs as u8 {
        let along = (f32::from(sign) + 0.5) / signs;
        painter.draw(Art::picture("warning"), corner + size * Vec2::new(along, 1.0));
    }
}
