//! Shadows, and the dark.

use glam::Vec2;
use gobsmack_motion::battle::Terrain;

use super::{BattleScene, Setting};
use crate::camera::{Camera, pixels, sub_pixels};
use crate::painter::{Art, Coat, Painter};
use crate::palette::INK;

/// A shadow has faded away when its owner is this high.
const SHADOW_REACH: f32 = 220.0;
const DARKNESS: f32 = 0.92;

pub fn draw_shadow(painter: &mut Painter, terrain: &dyn Terrain, camera: &Camera, feet: Vec2) {
    let ground = pixels(terrain.ground(sub_pixels(feet))).y;
    let nearness = 1.0 - (ground - feet.y) / SHADOW_REACH;
    if nearness > 0.0 {
        painter.draw_with(
            Art::picture("shadow"),
            camera.on_screen(feet.with_y(ground)),
            Coat::faded(nearness.min(1.0)),
        );
    }
}

/// Night all round, but for a pool of light about the player's own hero.
pub fn draw_darkness<S: Setting>(scene: &BattleScene<S>, painter: &mut Painter) {
    if scene.darkness > 0.0 {
        let feet = scene.heroes.knights().next_back().map_or(Vec2::ZERO, |knight| knight.feet);
        let centre = scene.camera.on_screen(feet - Vec2::Y * 40.0);
        painter.surround(Art::picture("lantern_light"), centre, INK, DARKNESS * scene.darkness);
    }
}
