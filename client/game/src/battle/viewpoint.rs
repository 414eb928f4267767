//! The two ways in which a battle is seen.

use glam::Vec2;
use gobsmack_gameplay::Rect;
use gobsmack_render::{HEIGHT, Zoom};

use crate::camera::{Camera, pixels, sub_pixels};

/// From above, the camera shows this much beyond the arena, so that the HUD hides no corner of it.
const OVERSCAN: Vec2 = Vec2::new(150.0, 84.0);
/// The camera looks ahead by as far as the hero runs in this many ticks.
const LEAD_TICKS: f32 = 30.0;
/// The screen is wider than it is high, so the camera leads by less up and down.
const LEAD: Vec2 = Vec2::new(0.85, 0.55);
/// It leans halfway to a boss within the first distance, and not at all beyond the second.
const BOSS_RANGE: (f32, f32) = (900.0, 1300.0);
/// From above, it leans to a point over the boss, whose bar is at the top of the screen.
const HEADROOM: Vec2 = Vec2::new(0.0, -130.0);
/// As a share of the screen, the furthest that it looks from the hero.
const MAX_LEAD: Vec2 = Vec2::new(0.22, 0.24);
/// From above, a sound is at its loudest within the first distance, and gone at the second.
const AUDIBLE_RANGE: (f32, f32) = (110.0, 1000.0);
/// Fighting at sword's length is all close by, and at full volume would bury the music.
const LOUDEST: f32 = 0.5;
/// From the side, the camera looks this far below a hero, where the goblins mostly are.
const LOOKING_DOWN: f32 = 100.0;
const JUMP: f32 = 60.0;
const CLEAR: Vec2 = Vec2::new(80.0, 135.0);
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
            Viewpoint::Side => {
                camera.shows(feet.x, margin) && camera.sees(feet + WAIST, margin + JUMP)
            }
            Viewpoint::Above => camera.sees(feet + WAIST / 2.0, margin),
        }
    }

    /// The pan and volume of a sound, for a listener at `ear`.
    pub fn hearing(self, camera: &Camera, ear: Vec2, at: Vec2) -> (f32, f32) {
        let (pan, volume) = camera.hearing(at.x);
        match self {
            Viewpoint::Side => (pan, volume),
            // Goblins are on every side, so sounds fade with distance even on the screen.
            Viewpoint::Above => {
                let distance = ear.distance(at);
                (
                    pan,
                    LOUDEST
                        * (AUDIBLE_RANGE.0 / distance).min(1.0)
                        * falling(AUDIBLE_RANGE, distance),
                )
            }
        }
    }

    /// How far apart two heroes can be, and both be clear of the screen's edges and the HUD.
    pub fn span(self, width: f32, zoom: Zoom) -> Vec2 {
        let span = (Vec2::new(width, HEIGHT) - 2.0 * CLEAR) / zoom.factor;
        if self == Viewpoint::Side { span.with_y(f32::MAX) } else { span }
    }

    pub fn follow(
        self,
        camera: &mut Camera,
        (feet, velocity): (Vec2, Vec2),
        boss: Option<Vec2>,
        arena: Rect,
        width: f32,
        dt: f32,
    ) {
        let view = Vec2::new(width, HEIGHT) / camera.zoom().factor;
        if self == Viewpoint::Side {
            let toward_boss = lead(Vec2::ZERO, boss.map(|boss| boss - feet), view);
            let running =
                Vec2::new(velocity.x * LEAD_TICKS, LOOKING_DOWN + velocity.y.max(0.0) * LEAD_TICKS);
            let ahead = if boss.is_some() { toward_boss } else { running };
            return camera.follow(feet, ahead, arena, width, dt);
        }
        // An arena that is smaller than the screen sits in the middle of it.
        let size = (pixels(arena.size()) + 2.0 * OVERSCAN).max(view);
        let bounds = Rect::around(arena.centre(), sub_pixels(size));
        let waist = feet + WAIST;
        let lead = lead(velocity, boss.map(|boss| boss + HEADROOM - waist), view);
        camera.follow(waist, lead, bounds, width, dt);
    }
}

/// How far from a hero to look, with this much of the world in `view`.
fn lead(velocity: Vec2, to_boss: Option<Vec2>, view: Vec2) -> Vec2 {
    let lean = to_boss.map_or(Vec2::ZERO, |way| way / 2.0 * falling(BOSS_RANGE, way.length()));
    let most = MAX_LEAD * view;
    (velocity * LEAD_TICKS * LEAD + lean).clamp(-most, most)
}

/// 1 up to `near`, and down to 0 at `far`.
fn falling((near, far): (f32, f32), distance: f32) -> f32 {
    ((far - distance) / (far - near)).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_shows_a_near_boss_and_keeps_the_hero_well_in_view() {
        let lean =
            |velocity, boss| lead(velocity, Some(Vec2::Y * boss), Vec2::new(1280.0, HEIGHT)).y;
        assert!(450.0 - lean(Vec2::ZERO, 450.0) < HEIGHT / 2.0 - 60.0);
        assert!(lean(Vec2::Y * 12.0, 700.0) < HEIGHT / 4.0);
        assert_eq!(lean(Vec2::ZERO, 1300.0), 0.0);
    }

    #[test]
    fn from_above_a_sound_fades_with_distance_whichever_way_it_lies() {
        let volume = |at| Viewpoint::Above.hearing(&Camera::default(), Vec2::ZERO, at).1;
        for way in [Vec2::X, Vec2::NEG_Y] {
            let [own, across, far] = [0.0, 350.0, 1000.0].map(|distance| volume(way * distance));
            assert!(own == LOUDEST && (0.1..0.4).contains(&(across / own)) && far == 0.0);
        }
    }
}
