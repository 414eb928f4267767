//! The two ways in which a battle is seen.

use glam::Vec2;
use gobsmack_motion::Rect;

use super::heroes::Knight;
use crate::camera::{Camera, pixels, sub_pixels};
use crate::painter::HEIGHT;

/// From above, the camera shows this much beyond the arena, so that the HUD hides no corner of it.
const OVERSCAN: Vec2 = Vec2::new(150.0, 84.0);
/// The screen is wider than it is high, so the camera leads by less up and down.
const LEAD: Vec2 = Vec2::new(0.85, 0.55);
/// Sounds have faded away this far above or below the screen.
const EARSHOT: f32 = 500.0;
const WAIST: Vec2 = Vec2::new(0.0, -44.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewpoint {
    /// Up the screen is up in the air.
    Side,
    /// Up the screen is further away.
    Above,
}

impl Viewpoint {
    /// The part of a movement that goes along the ground.
    pub fn over_ground(self, movement: Vec2) -> Vec2 {
        match self {
            Viewpoint::Side => movement.with_y(0.0),
            Viewpoint::Above => movement,
        }
    }

    /// Whether what stands at `feet` is within `margin` of the screen. What has only jumped out of
    /// the picture still counts.
    pub fn shows(self, camera: &Camera, feet: Vec2, margin: f32) -> bool {
        match self {
            Viewpoint::Side => camera.shows(feet.x, margin),
            Viewpoint::Above => camera.sees(feet + WAIST / 2.0, margin),
        }
    }

    /// The pan and volume of a sound.
    pub fn hearing(self, camera: &Camera, at: Vec2) -> (f32, f32) {
        let (pan, volume) = camera.hearing(at.x);
        (pan, volume * (1.0 - self.over_ground(camera.beyond(at)).y / EARSHOT).clamp(0.0, 1.0))
    }

    pub fn follow(
        self,
        camera: &mut Camera,
        knight: &Knight,
        arena: Rect,
        width: f32,
        passed: f32,
    ) {
        if self == Viewpoint::Side {
            return camera.follow(knight.feet, knight.velocity, arena, width, passed);
        }
        // An arena that is smaller than the screen sits in the middle of it.
        let size = (pixels(arena.size()) + 2.0 * OVERSCAN).max(Vec2::new(width, HEIGHT));
        let bounds = Rect::around(arena.centre(), sub_pixels(size));
        camera.follow(knight.feet + WAIST, knight.velocity * LEAD, bounds, width, passed);
    }
}
