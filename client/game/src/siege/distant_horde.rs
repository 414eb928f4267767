//! The rest of a horde, which is seen streaming past in the distance before the first of it arrives.

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::Colour;
use gobsmack_gameplay::Facing;
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};

use crate::camera::Camera;

const FIGURES: u16 = 32;
/// Far smaller and duller than a goblin that can hurt.
const DISTANT: DrawParams = DrawParams { tint: Colour::hex(0x9a8cc8), alpha: 0.7, size: 0.55 };
/// In pixels a second, and seconds.
const SPEED: f32 = 150.0;
const FADE: f32 = 1.2;
const PARALLAX: f32 = 0.7;

pub struct DistantHorde {
    rig: RigId,
    /// From 0 to 1.
    shown: f32,
}

impl DistantHorde {
    pub fn load(painter: &mut Painter) -> Result<DistantHorde> {
        Ok(DistantHorde { rig: painter.rig("grunt")?, shown: 0.0 })
    }

    pub fn advance(&mut self, is_horde: bool, dt: f32) {
        self.shown = (self.shown + if is_horde { dt } else { -dt } / FADE).clamp(0.0, 1.0);
    }

    /// They rise from behind the ground, whose surface is at `floor`.
    pub fn draw(&self, painter: &mut Painter, camera: &Camera, floor: f32, time: f32) {
        let width = camera.size().x + 200.0;
        let ground = camera.on_screen(Vec2::Y * floor).y + 110.0 * (1.0 - self.shown);
        for figure in (0..FIGURES).filter(|_| self.shown > 0.0) {
            let facing = if figure.is_multiple_of(2) { Facing::Left } else { Facing::Right };
            // The golden ratio scatters them evenly.
            let scatter = (f32::from(figure) * 0.618).fract();
            let run = facing.sign() as f32 * SPEED * (0.8 + 0.1 * f32::from(figure % 5)) * time;
            let x =
                (scatter * 2000.0 + run - camera.corner().x * PARALLAX).rem_euclid(width) - 100.0;
            let pose = Pose { facing, ..painter.pose(self.rig, "walk", time + scatter) };
            let at = Vec2::new(x, ground - 6.0 - 7.0 * f32::from(figure % 3));
            painter.draw_with(Art::Pose(pose), at, DISTANT);
        }
    }
}
