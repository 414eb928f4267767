//! Draws a hero's arm and the weapon in it.

use glam::Vec2;
use gobsmack_gameplay::Angle;
use gobsmack_gameplay::battle::Kit;
use gobsmack_render::palette::WHITE;
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};

use crate::camera::pixels;
use crate::hero_art::{Arm, flash_picture, hero_colour};

const MUZZLE: i32 = gobsmack_gameplay::px(42);
const MUZZLE_FLASH: f32 = 0.06;
const RECOIL_TIME: f32 = 0.1;
const RECOIL: f32 = 5.0;
const CORE: f32 = 0.52;

/// Draws the gun or bow arm of a hero in `pose`, `since_shot` seconds after it last went off.
pub fn draw_arm(
    painter: &mut Painter,
    arm: Arm,
    kit: Kit,
    pose: Pose,
    feet: Vec2,
    aim: Angle,
    since_shot: f32,
) {
    let shoulder = shoulder(painter, pose, feet, aim, since_shot);
    painter.draw(Art::pointing(arm.picture(kit), aim), shoulder);
    if arm == Arm::Gun {
        let draw_params = DrawParams::tinted(hero_colour(kit));
        draw_flash(painter, kit, muzzle(shoulder, aim), aim, since_shot, draw_params);
    }
}

/// Where an arm is drawn from, which a shot kicks back.
pub fn shoulder(painter: &Painter, pose: Pose, feet: Vec2, aim: Angle, since_shot: f32) -> Vec2 {
    let recoil = (1.0 - since_shot / RECOIL_TIME).max(0.0) * RECOIL;
    feet + painter.anchor(pose, "shoulder") - muzzle(Vec2::ZERO, aim).normalize() * recoil
}

pub fn muzzle(shoulder: Vec2, aim: Angle) -> Vec2 {
    shoulder + pixels(aim.times(MUZZLE))
}

pub fn draw_flash(
    painter: &mut Painter,
    kit: Kit,
    muzzle: Vec2,
    aim: Angle,
    since_shot: f32,
    draw_params: DrawParams,
) {
    if since_shot < MUZZLE_FLASH {
        draw_white_hot(painter, Art::pointing(flash_picture(kit), aim), muzzle, draw_params);
    }
}

/// Draws a white picture in its tint, with a smaller one for its core.
pub fn draw_white_hot(painter: &mut Painter, art: Art, at: Vec2, draw_params: DrawParams) {
    painter.draw_with(art, at, draw_params);
    painter.draw_with(
        art,
        at,
        DrawParams { tint: WHITE, size: draw_params.size * CORE, ..draw_params },
    );
}

/// Draws the sword arm of a hero in `pose`, `swung` seconds into a swing. It takes the pose's turn.
pub fn draw_sword(
    painter: &mut Painter,
    sword: RigId,
    pose: Pose,
    feet: Vec2,
    backswing: bool,
    swung: f32,
    draw_params: DrawParams,
) {
    let clip = if backswing { "backswing" } else { "swing" };
    let arm = Pose { rig: sword, clip, frame: painter.clip(sword, clip).frame_at(swung), ..pose };
    painter.draw_with(Art::Swung(arm), feet + painter.anchor(pose, "shoulder"), draw_params);
}
