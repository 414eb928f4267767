//! Draws a hero's arm and the weapon in it.

use glam::Vec2;
use gobsmack_gameplay::Angle;
use gobsmack_gameplay::battle::Kit;
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId};

use crate::camera::pixels;
use crate::hero_art::Arm;

const MUZZLE: i32 = gobsmack_gameplay::px(42);
const MUZZLE_FLASH: f32 = 0.05;
const RECOIL_TIME: f32 = 0.1;
const RECOIL: f32 = 5.0;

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
    let barrel = pixels(aim.times(MUZZLE));
    let recoil = (1.0 - since_shot / RECOIL_TIME).max(0.0) * RECOIL;
    let shoulder = feet + painter.anchor(pose, "shoulder") - barrel.normalize() * recoil;
    painter.draw(Art::pointing(arm.picture(kit), aim), shoulder);
    if since_shot < MUZZLE_FLASH && arm == Arm::Gun {
        painter.draw(Art::pointing("muzzle_flash", aim), shoulder + barrel);
    }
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
