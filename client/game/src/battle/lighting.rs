//! Shadows, and the dark.

use glam::Vec2;
use gobsmack_gameplay::battle::Terrain;
use gobsmack_render::palette::{CREAM, INK};
use gobsmack_render::{Art, DrawParams, Painter};

use super::{ModePresentation, World};
use crate::camera::{Camera, pixels, sub_pixels};

/// A shadow has faded away when its owner is this high.
const SHADOW_REACH: f32 = 220.0;
const DARKNESS: f32 = 0.92;
const SHARED_DARKNESS: f32 = 0.62;

pub fn draw_shadow(painter: &mut Painter, terrain: &dyn Terrain, camera: &Camera, feet: Vec2) {
    let ground = pixels(terrain.ground_below(sub_pixels(feet))).y;
    let nearness = 1.0 - (ground - feet.y) / SHADOW_REACH;
    if nearness > 0.0 {
        painter.draw_with(
            Art::picture("shadow"),
            camera.on_screen(feet.with_y(ground)),
            DrawParams::faded(nearness.min(1.0)),
        );
    }
}

/// Darkens the screen, except round each hero that the camera follows.
pub fn draw_darkness<S: ModePresentation>(world: &World<S>, painter: &mut Painter) {
    let chest = |feet: &Vec2| world.camera.on_screen(*feet - Vec2::Y * 40.0);
    match &world.in_focus[..] {
        _ if world.darkness == 0.0 => {}
        [feet] => painter.surround(
            Art::picture("lantern_light"),
            chest(feet),
            INK,
            DARKNESS * world.darkness,
        ),
        // A wash can have only one hole, so a couch gets a paler night with a glow for each.
        several => {
            painter.wash(INK, SHARED_DARKNESS * world.darkness);
            let draw_params = DrawParams { tint: CREAM, alpha: 0.2 * world.darkness, size: 7.0 };
            several
                .iter()
                .for_each(|feet| painter.draw_with(Art::picture("glow"), chest(feet), draw_params));
        }
    }
}
