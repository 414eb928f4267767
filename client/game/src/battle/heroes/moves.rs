//! What follows a hero through its move: after-images, a streak, or a fading into smoke.

use std::f32::consts::PI;

use glam::Vec2;
use gobsmack_gameplay::battle::{Kit, Posture};
use gobsmack_gameplay::cards::Stat;
use gobsmack_gameplay::{Angle, Facing, TICK, Vector};
use gobsmack_render::palette::livery;
use gobsmack_render::{Art, DrawParams, Painter, Pose};

use super::{Animation, CHEST, HeroSample, Heroes};
use crate::arms::draw_white_hot;
use crate::battle::Viewpoint;
use crate::camera::{Camera, pixels, sub_pixels};

/// After-images are this many pixels apart, and last this many seconds.
const SPACING: f32 = 46.0;
const LIFETIME: f32 = 0.36;
/// No move goes further in a frame. A hero that has was put somewhere else.
const LONGEST_STEP: f32 = 300.0;
const STREAK_LENGTH: f32 = 240.0;
/// From above, a move that jumps is drawn as high as it would rise in this many ticks.
const RISE_TICKS: f32 = 3.4;
const HIDDEN: f32 = 0.42;
/// Seconds for a hidden hero to come back.
const REAPPEARING: f32 = 0.2;

struct AfterImage {
    feet: Vec2,
    facing: Facing,
    through_move: f32,
    age: f32,
}

/// The path of a hero's last move.
#[derive(Default)]
pub struct Trail {
    /// The oldest is first.
    images: Vec<AfterImage>,
    start: Vec2,
    end: Vec2,
    /// Where the hero was in the last frame, and where it left its last image.
    feet: Vec2,
    last_image: Vec2,
    was_dashing: bool,
    since_end: f32,
}

impl Trail {
    pub fn advance(
        &mut self,
        hero: &HeroSample,
        animation: &Animation,
        viewpoint: Viewpoint,
        dt: f32,
    ) {
        self.images.retain_mut(|image| {
            image.age += dt;
            image.age < LIFETIME
        });
        let feet = hero.feet - Vec2::Y * height(hero, animation, viewpoint);
        let before = std::mem::replace(&mut self.feet, feet);
        let is_dashing = hero.posture == Posture::Dashing && before.distance(feet) < LONGEST_STEP;
        let begins = !std::mem::replace(&mut self.was_dashing, is_dashing);
        if !is_dashing {
            self.since_end += dt;
            return;
        }
        let (facing, through_move) = (animation.facing(hero), animation.through_move(hero));
        let image = |feet| AfterImage { feet, facing, through_move, age: 0.0 };
        if begins {
            (self.start, self.last_image) = (before, before);
            self.images.push(image(before));
        }
        (self.end, self.since_end) = (feet, 0.0);
        while self.last_image.distance(feet) >= SPACING {
            self.last_image = self.last_image.move_towards(feet, SPACING);
            self.images.push(image(self.last_image));
        }
    }
}

impl Heroes {
    pub(super) fn draw_trail(&self, painter: &mut Painter, hero: &HeroSample, camera: &Camera) {
        let trail = &self.trails[hero.seat.index()];
        let tint = self.colour(hero.seat);
        let strength = hero.effect_alpha();
        let rig = self.rigs_of(hero).body(hero.hat);
        let (clip, alpha) = match hero.build.kit {
            Kit::Turncoat => return,
            // She is only a glint in her own clip.
            Kit::Frostcaller => ("idle", 0.8),
            _ => ("move", 0.5),
        };
        for image in &trail.images {
            let time = image.through_move.min(1.0) * painter.clip(rig, "move").seconds;
            let pose = painter.pose(rig, clip, time);
            let pose = Pose { facing: image.facing, livery: Some(livery(hero.seat)), ..pose };
            let alpha = alpha * strength * (1.0 - image.age / LIFETIME);
            let draw_params = DrawParams { tint, ..DrawParams::faded(alpha) };
            painter.draw_with(Art::Silhouette(pose), camera.on_screen(image.feet), draw_params);
        }
        let path = trail.end - trail.start;
        if hero.build.kit == Kit::Duelist && trail.since_end < LIFETIME && path.length() > SPACING {
            let alpha = strength * (1.0 - trail.since_end / LIFETIME);
            draw_white_hot(
                painter,
                Art::pointing("streak", Angle::toward(sub_pixels(path))),
                camera.on_screen(trail.end + CHEST),
                DrawParams { tint, alpha, size: (path.length() / STREAK_LENGTH).min(1.2) },
            );
        }
    }
}

/// How far over the floor a hero is drawn. From above, the rules have no height.
pub fn height(hero: &HeroSample, animation: &Animation, viewpoint: Viewpoint) -> f32 {
    if viewpoint == Viewpoint::Side || hero.posture != Posture::Dashing {
        return 0.0;
    }
    let top = pixels(Vector::Y * hero.build.kit.hero_move().jump).y.abs() * RISE_TICKS;
    top * (PI * animation.through_move(hero).min(1.0)).sin()
}

/// A hero whom goblins cannot see is faint.
pub fn opacity(hero: &HeroSample, animation: &Animation) -> f32 {
    if hero.build.stat(Stat::Stealth) == 0 || hero.posture == Posture::Dashing {
        return 1.0;
    }
    let safe = f32::from(hero.build.kit.hero_move().safe) * TICK.as_secs_f32();
    (1.0 - (safe - animation.moved) / REAPPEARING).clamp(HIDDEN, 1.0)
}

/// At the headings that keys can give.
pub fn prefetch(kit: Kit, painter: &mut Painter) {
    let picture = match kit {
        Kit::Duelist => "streak",
        Kit::Warden => "ram",
        _ => return,
    };
    Angle::ring(8).for_each(|heading| painter.prefetch(Art::pointing(picture, heading)));
}
