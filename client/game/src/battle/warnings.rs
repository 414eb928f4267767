//! The places that are about to hurt.

use glam::Vec2;
use gobsmack_gameplay::Rect;
use gobsmack_gameplay::battle::{Action, Breed};
use gobsmack_render::{Art, DrawParams, Painter};
use gobsmack_session::battle::Goblin;

use crate::camera::{Camera, pixels};

const SIGN_SPACING: f32 = 180.0;
/// Each is drawn in pieces of this length, so that one baking serves every warning.
const CRACK: f32 = 96.0;
const BEAM: f32 = 48.0;
/// From above, cracks lie in rows about this far apart.
const ROWS: f32 = 42.0;

/// What a large attack will cover, while it is being wound up.
pub fn of(goblin: &Goblin, breed: &Breed) -> Option<Rect> {
    let area = breed.attack(goblin.look.attack).warning?;
    (goblin.look.action == Action::WindUp)
        .then(|| area.placed(goblin.body.position, goblin.look.facing))
}

/// The ground cracks and glows along the bottom of an area.
pub fn draw_crack(painter: &mut Painter, area: Rect, camera: &Camera, time: f32) {
    let left = camera.on_screen(pixels(area.min.with_y(area.max.y)));
    repeat(painter, Art::Strip("crack", CRACK as u16), CRACK, left, pixels(area.size()).x, time);
}

/// The same all over an area of floor that is seen from above.
pub fn draw_cracked_floor(painter: &mut Painter, area: Rect, camera: &Camera, time: f32) {
    let rows = (pixels(area.size()).y / ROWS).round().max(1.0) as i32;
    for row in 1..=rows {
        let bottom = area.min.y + area.size().y * (4 * row - 1) / (4 * rows);
        draw_crack(painter, Rect { max: area.max.with_y(bottom), ..area }, camera, time);
    }
}

/// A sighting line through the middle of an area that is off the ground.
pub fn draw_beam(painter: &mut Painter, area: Rect, camera: &Camera, time: f32) {
    let left = camera.on_screen(pixels(area.min.with_y(area.centre().y)));
    repeat(painter, Art::picture("sighting_beam"), BEAM, left, pixels(area.size()).x, time);
}

/// The pieces overlap as much as it takes for them to end with the `width`.
fn repeat(painter: &mut Painter, art: Art, length: f32, left: Vec2, width: f32, time: f32) {
    let throb = DrawParams::faded(0.8 + 0.2 * (time * 14.0).sin());
    let gaps = (width / length).ceil() - 1.0;
    for piece in 0..=gaps as u16 {
        let share = if gaps > 0.0 { f32::from(piece) / gaps } else { 0.5 };
        painter.draw_with(art, left + Vec2::X * (width - length) * share, throb);
    }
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
