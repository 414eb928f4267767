//! Animates and draws the heroes.

use anyhow::Result;
use glam::Vec2;
use gobsmack_motion::siege::Posture;
use gobsmack_motion::{Angle, Facing, SEATS, Seat};
use gobsmack_protocol::siege::Status;

use super::camera::Camera;
use super::pixels;
use crate::painter::{Art, Coat, Painter, Pose, RigId};
use crate::palette::{ROSE, WHITE, livery};

const MUZZLE: i32 = gobsmack_motion::px(42);
const MUZZLE_FLASH: f32 = 0.05;
const RECOIL_TIME: f32 = 0.1;
const RECOIL: f32 = 5.0;
/// The sword stays out for this long, which bridges the gap between swings.
const SWORD_OUT: f32 = 0.42;
const LANDING: f32 = 0.12;
/// As long as a hurt hero is safe.
const HURT_FLASH: f32 = 1.0;

/// A hero as it is in one frame. Lengths are pixels.
#[derive(Clone, Copy)]
pub struct Knight {
    pub seat: Seat,
    pub feet: Vec2,
    /// For each tick.
    pub velocity: Vec2,
    pub posture: Posture,
    pub aim: Angle,
    pub own: bool,
}

/// What a hero's animation remembers. Times are seconds since the thing happened.
#[derive(Clone, Copy)]
pub struct Memory {
    pub shot: f32,
    pub hurt: f32,
    swung: f32,
    /// Swings go down and up by turns.
    backswing: bool,
    swing_facing: Facing,
    clip: &'static str,
    in_clip: f32,
    on_ground: f32,
    /// Counted backward when backing away, so that the feet never slide.
    walked: f32,
    x: f32,
}

pub struct Heroes {
    rig: RigId,
    sword: RigId,
    knights: Vec<Knight>,
    memories: [Memory; SEATS],
}

impl Heroes {
    pub fn new(painter: &mut Painter) -> Result<Heroes> {
        let long = f32::MAX;
        let memory = Memory {
            shot: long,
            hurt: long,
            swung: long,
            backswing: true,
            swing_facing: Facing::Right,
            clip: "idle",
            in_clip: 0.0,
            on_ground: long,
            walked: 0.0,
            x: 0.0,
        };
        Ok(Heroes {
            rig: painter.rig("hero")?,
            sword: painter.rig("sword")?,
            knights: Vec::new(),
            memories: [memory; SEATS],
        })
    }

    pub fn knights(&self) -> impl DoubleEndedIterator<Item = &Knight> {
        self.knights.iter()
    }

    pub fn knight(&self, seat: Seat) -> Option<Knight> {
        self.knights().find(|knight| knight.seat == seat).copied()
    }

    pub fn memory(&mut self, seat: Seat) -> &mut Memory {
        &mut self.memories[seat.index()]
    }

    pub fn advance(&mut self, knights: Vec<Knight>, passed: f32) {
        for knight in &knights {
            self.memory(knight.seat).advance(knight, passed);
        }
        self.knights = knights;
    }

    pub fn draw(&self, painter: &mut Painter, status: &Status, camera: &Camera) {
        for knight in self.knights().filter(|knight| camera.shows(knight.feet.x, 80.0)) {
            let memory = &self.memories[knight.seat.index()];
            let alpha = match status.player(knight.seat) {
                Some(player) if player.away && !knight.own => 0.35,
                _ => 1.0,
            };
            let (pose, feet) = (self.pose(painter, knight, memory), camera.on_screen(knight.feet));
            painter.draw_with(Art::Pose(pose), feet, Coat::faded(alpha));
            if memory.hurt < HURT_FLASH {
                // Bright, so that a hurt hero stands out of the crowd that did it.
                let pulse =
                    (1.0 - memory.hurt / HURT_FLASH) * (0.65 + 0.35 * (memory.hurt * 18.0).cos());
                let tint = if memory.hurt < 0.15 { ROSE } else { WHITE };
                painter.draw_with(
                    Art::Silhouette(pose),
                    feet,
                    Coat { alpha: pulse, ..Coat::tinted(tint) },
                );
            }
            if knight.posture == Posture::Down {
                continue;
            }
            if memory.holds_sword() {
                draw_sword(painter, self.sword, pose, feet, memory.backswing, memory.swung);
            } else {
                draw_gun(painter, pose, feet, knight.aim, memory.shot, alpha);
            }
        }
    }

    fn pose(&self, painter: &Painter, knight: &Knight, memory: &Memory) -> Pose {
        let clip = painter.clip(self.rig, memory.clip);
        let time =
            clip.stride.map_or(memory.in_clip, |stride| memory.walked / stride * clip.seconds);
        let pose = Pose::new(self.rig, memory.clip, clip.frame_at(time));
        Pose { facing: memory.facing(knight), livery: Some(livery(knight.seat)), ..pose }
    }
}

impl Memory {
    pub fn swing(&mut self, facing: Facing) {
        (self.swung, self.backswing, self.swing_facing) = (0.0, !self.backswing, facing);
    }

    fn holds_sword(&self) -> bool {
        self.swung < SWORD_OUT && self.swung < self.shot
    }

    /// A swing goes on the way that it began, as its hurtbox does.
    fn facing(&self, knight: &Knight) -> Facing {
        if self.holds_sword() { self.swing_facing } else { knight.aim.facing() }
    }

    fn advance(&mut self, knight: &Knight, passed: f32) {
        self.on_ground =
            if knight.posture == Posture::Airborne { 0.0 } else { self.on_ground + passed };
        let moving = knight.velocity.x != 0.0;
        let clip = match knight.posture {
            Posture::Down if moving => "crawl",
            Posture::Down => "down",
            Posture::Airborne if knight.velocity.y < 0.0 => "jump",
            Posture::Airborne => "fall",
            // A runner squashes only for a moment, or the feet would skid.
            Posture::Standing if self.on_ground < if moving { LANDING / 2.0 } else { LANDING } => {
                "land"
            }
            Posture::Standing if moving => "run",
            Posture::Standing => "idle",
        };
        let stride = (knight.feet.x - std::mem::replace(&mut self.x, knight.feet.x))
            * self.facing(knight).sign() as f32;
        (self.in_clip, self.walked) = if clip == self.clip {
            (self.in_clip + passed, self.walked + stride)
        } else {
            (0.0, 0.0)
        };
        self.clip = clip;
        self.shot += passed;
        self.hurt += passed;
        self.swung += passed;
    }
}

/// Draws the gun arm of a hero in `pose`, `since_shot` seconds after it last fired.
pub fn draw_gun(
    painter: &mut Painter,
    pose: Pose,
    feet: Vec2,
    aim: Angle,
    since_shot: f32,
    alpha: f32,
) {
    let barrel = pixels(aim.times(MUZZLE));
    let recoil = (1.0 - since_shot / RECOIL_TIME).max(0.0) * RECOIL;
    let shoulder = feet + painter.anchor(pose, "shoulder") - barrel.normalize() * recoil;
    painter.draw_with(Art::pointing("gun_arm", aim), shoulder, Coat::faded(alpha));
    if since_shot < MUZZLE_FLASH {
        painter.draw(Art::pointing("muzzle_flash", aim), shoulder + barrel);
    }
}

/// Draws the sword arm of a hero in `pose`, `swung` seconds into a swing.
pub fn draw_sword(
    painter: &mut Painter,
    sword: RigId,
    pose: Pose,
    feet: Vec2,
    backswing: bool,
    swung: f32,
) {
    let clip = if backswing { "backswing" } else { "swing" };
    let arm = Pose { rig: sword, clip, frame: painter.clip(sword, clip).frame_at(swung), ..pose };
    painter.draw(Art::Pose(arm), feet + painter.anchor(pose, "shoulder"));
}
