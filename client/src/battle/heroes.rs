//! Animates and draws the heroes.

use anyhow::Result;
use glam::Vec2;
use gobsmack_motion::battle::{
    Acts, Build, Posture, Power, Upgrade, drone_position, orb_positions, sword_reach,
};
use gobsmack_motion::{Angle, Facing, SEATS, Seat, Tick, Vector};

use crate::camera::Camera;
use crate::camera::pixels;

use super::things::TEAMMATE_ALPHA;
use crate::painter::{Art, Coat, Painter, Pose, RigId};
use crate::palette::{GOLD, ROSE, WHITE, livery};

const MUZZLE: i32 = gobsmack_motion::px(42);
const MUZZLE_FLASH: f32 = 0.05;
const RECOIL_TIME: f32 = 0.1;
const RECOIL: f32 = 5.0;
/// The sword stays out for this long, which bridges the gap between swings.
const SWORD_OUT: f32 = 0.42;
const BOW_OUT: f32 = 0.47;
/// A whirl shows a second blade behind for this long.
const WHIRL: f32 = 0.18;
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
    pub build: Build,
    pub power: Option<Power>,
    pub hat: Option<&'static str>,
    pub away: bool,
    /// The tick that its gear has reached.
    pub tick: Tick,
}

impl Knight {
    fn gear_coat(&self) -> Coat {
        Coat::faded(if self.own { 1.0 } else { TEAMMATE_ALPHA })
    }
}

/// What a hero's animation remembers. Times are seconds since the thing happened.
#[derive(Clone, Copy)]
pub struct Memory {
    shot: f32,
    loosed: f32,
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
            loosed: long,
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

    pub fn own(&self) -> Option<&Knight> {
        self.knights().find(|knight| knight.own)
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

    pub fn draw(&self, painter: &mut Painter, camera: &Camera) {
        for knight in self.knights().filter(|knight| camera.shows(knight.feet.x, 120.0)) {
            let memory = &self.memories[knight.seat.index()];
            let (pose, feet) = (self.pose(painter, knight, memory), camera.on_screen(knight.feet));
            let coat = Coat::faded(if knight.away && !knight.own { 0.35 } else { 1.0 });
            if let Some(power @ (Power::Frenzy | Power::Might)) = knight.power {
                let tint = if power == Power::Might { ROSE } else { GOLD };
                painter.draw_with(
                    Art::picture("glow"),
                    feet - Vec2::Y * 40.0,
                    Coat { tint, alpha: 0.9, size: 2.6 },
                );
            }
            painter.draw_with(Art::Pose(pose), feet, coat);
            knight
                .hat
                .into_iter()
                .for_each(|hat| painter.draw_with(Art::Hat(pose, hat), feet, coat));
            if memory.hurt < HURT_FLASH {
                // Bright, so that a hurt hero stands out of the crowd that did it.
                let pulse =
                    (1.0 - memory.hurt / HURT_FLASH) * (0.4 + 0.25 * (memory.hurt * 18.0).cos());
                let tint = if memory.hurt < 0.15 { ROSE } else { WHITE };
                painter.draw_with(
                    Art::Silhouette(pose),
                    feet,
                    Coat { alpha: pulse, ..Coat::tinted(tint) },
                );
            }
            if knight.posture != Posture::Down && (knight.own || !knight.away) {
                self.draw_weapon(painter, knight, memory, pose, feet);
                draw_gear(painter, knight, feet);
            }
        }
    }

    fn draw_weapon(
        &self,
        painter: &mut Painter,
        knight: &Knight,
        memory: &Memory,
        pose: Pose,
        feet: Vec2,
    ) {
        if memory.holds_sword() {
            let size = sword_reach(knight.build) as f32 / sword_reach(Build::default()) as f32;
            let coat = Coat { size, ..Coat::faded(if knight.own { 1.0 } else { 0.85 }) };
            draw_sword(painter, self.sword, pose, feet, memory.backswing, memory.swung, coat);
            if knight.build.rank(Upgrade::Whirl) > 0 && memory.swung < WHIRL {
                let behind = Pose { facing: Facing::along(-pose.facing.sign()), ..pose };
                draw_sword(
                    painter,
                    self.sword,
                    behind,
                    feet,
                    !memory.backswing,
                    memory.swung,
                    coat,
                );
            }
        } else if memory.loosed < BOW_OUT.min(memory.shot) {
            draw_arm(painter, "bow_arm", pose, feet, knight.aim, memory.loosed);
        } else {
            draw_arm(painter, "gun_arm", pose, feet, knight.aim, memory.shot);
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
    pub fn note(&mut self, acts: Acts, facing: Facing) {
        if acts.contains(Acts::SWING) {
            (self.swung, self.backswing, self.swing_facing) = (0.0, !self.backswing, facing);
        }
        if acts.contains(Acts::SHOOT) {
            self.shot = 0.0;
        }
        if acts.contains(Acts::LOOSE) {
            self.loosed = 0.0;
        }
    }

    fn holds_sword(&self) -> bool {
        self.swung < SWORD_OUT.min(self.shot).min(self.loosed)
    }

    /// A swing goes on the way that it began, as its hurtbox does.
    fn facing(&self, knight: &Knight) -> Facing {
        if self.holds_sword() { self.swing_facing } else { knight.aim.facing() }
    }

    fn advance(&mut self, knight: &Knight, passed: f32) {
        self.on_ground =
            if knight.posture == Posture::Airborne { 0.0 } else { self.on_ground + passed };
        let moving = knight.velocity != Vec2::ZERO;
        let clip = match knight.posture {
            Posture::Down if moving => "crawl",
            Posture::Down => "down",
            Posture::Rolling => "roll",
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
        self.loosed += passed;
        self.hurt += passed;
        self.swung += passed;
    }
}

/// Draws the gun or bow arm of a hero in `pose`, `since_shot` seconds after it last went off.
pub fn draw_arm(
    painter: &mut Painter,
    arm: &'static str,
    pose: Pose,
    feet: Vec2,
    aim: Angle,
    since_shot: f32,
) {
    let barrel = pixels(aim.times(MUZZLE));
    let recoil = (1.0 - since_shot / RECOIL_TIME).max(0.0) * RECOIL;
    let shoulder = feet + painter.anchor(pose, "shoulder") - barrel.normalize() * recoil;
    painter.draw(Art::pointing(arm, aim), shoulder);
    if since_shot < MUZZLE_FLASH && arm == "gun_arm" {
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
    coat: Coat,
) {
    let clip = if backswing { "backswing" } else { "swing" };
    let arm = Pose { rig: sword, clip, frame: painter.clip(sword, clip).frame_at(swung), ..pose };
    painter.draw_with(Art::Pose(arm), feet + painter.anchor(pose, "shoulder"), coat);
}

fn draw_gear(painter: &mut Painter, knight: &Knight, feet: Vec2) {
    for orb in orb_positions(knight.build, Vector::ZERO, knight.tick) {
        painter.draw_with(Art::picture("orb"), feet + pixels(orb), knight.gear_coat());
    }
    if knight.build.rank(Upgrade::Drone) > 0 {
        let bob = Vec2::Y * (knight.tick.0 as f32 * 0.08).sin() * 4.0;
        painter.draw(
            Art::Picture("drone", Angle::RIGHT, knight.aim.facing()),
            feet + pixels(drone_position(Vector::ZERO)) + bob,
        );
    }
    if knight.power == Some(Power::Aegis) {
        painter.draw(Art::picture("bubble"), feet - Vec2::Y * 40.0);
    }
}
