//! Short effects that are one picture or one clip.

use glam::Vec2;
use gobsmack_art::Livery;
use gobsmack_gameplay::{Angle, Facing};
use gobsmack_render::palette::GOLD;
use gobsmack_render::{Art, DrawParams, Painter, Pose, RigId, turn_toward};

use crate::camera::{Camera, sub_pixels};

const LIGHTNING_SEGMENT: f32 = 48.0;
/// Seconds for a clip's last frames to fade.
const FADE: f32 = 0.3;

pub enum Vfx {
    Lightning { from: Vec2, to: Vec2, size: f32 },
    Arc { from: Vec2, to: Vec2 },
    Clip(Playback),
    Glide { picture: &'static str, from: Vec2, to: Vec2 },
}

/// A rig's clip, played at a place on the field.
#[derive(Clone, Copy)]
pub struct Playback {
    pub rig: RigId,
    pub clip: &'static str,
    pub at: Vec2,
    pub seconds: f32,
    pub size: f32,
    pub alpha: f32,
    pub heading: Angle,
    pub livery: Option<Livery>,
    /// For a clip that does not clear itself away.
    pub fades: bool,
}

impl Playback {
    pub fn new(rig: RigId, at: Vec2, seconds: f32) -> Playback {
        Playback {
            rig,
            clip: "idle",
            at,
            seconds,
            size: 1.0,
            alpha: 1.0,
            heading: Angle::RIGHT,
            livery: None,
            fades: false,
        }
    }

    fn draw(&self, painter: &mut Painter, camera: &Camera, age: f32) {
        let pose = Pose {
            facing: self.heading.facing(),
            turn: turn_toward(self.heading, 1),
            livery: self.livery,
            ..painter.pose(self.rig, self.clip, age)
        };
        let left = if self.fades { ((self.seconds - age) / FADE).min(1.0) } else { 1.0 };
        let draw_params = DrawParams { size: self.size, ..DrawParams::faded(self.alpha * left) };
        painter.draw_with(Art::Swung(pose), camera.on_screen(self.at), draw_params);
    }
}

impl Vfx {
    pub fn seconds(&self) -> f32 {
        match self {
            Vfx::Lightning { size, .. } => 0.1 * size,
            Vfx::Arc { .. } => 0.26,
            Vfx::Clip(playback) => playback.seconds,
            Vfx::Glide { .. } => 0.2,
        }
    }

    pub fn draw(&self, painter: &mut Painter, camera: &Camera, age: f32) {
        let done = age / self.seconds();
        let alpha = (2.0 - 2.0 * done).min(1.0);
        match *self {
            Vfx::Lightning { from, to, size } => {
                let ends = [from, to].map(|end| camera.on_screen(end));
                draw_zigzag(painter, "lightning", ends, size, alpha);
            }
            Vfx::Arc { from, to } => {
                let [from, to] = [from, to].map(|end| camera.on_screen(end));
                // It bows over the crowd, and jumps about.
                let bow = [0.3, 0.2, 0.36][(done * 6.0) as usize % 3] * from.distance(to) + 14.0;
                let top = from.midpoint(to) - Vec2::Y * bow;
                draw_zigzag(painter, "arc", [from, top], 1.0, alpha);
                draw_zigzag(painter, "arc", [top, to], 1.0, alpha);
                let flare = DrawParams { tint: GOLD, alpha, size: 0.6 - 0.4 * done };
                let facing = if done < 0.3 { Facing::Left } else { Facing::Right };
                painter.draw_with(Art::Picture("burst", Angle::RIGHT, facing), to, flare);
            }
            Vfx::Clip(playback) => playback.draw(painter, camera, age),
            Vfx::Glide { picture, from, to } => {
                painter.draw_with(
                    Art::picture(picture),
                    camera.on_screen(from.lerp(to, done * done)),
                    DrawParams { size: 1.0 - done / 2.0, ..DrawParams::PLAIN },
                );
            }
        }
    }
}

fn draw_zigzag(
    painter: &mut Painter,
    picture: &'static str,
    [from, to]: [Vec2; 2],
    size: f32,
    alpha: f32,
) {
    let segments = (from.distance(to) / LIGHTNING_SEGMENT / size).round().max(1.0);
    let art = Art::pointing(picture, Angle::toward(sub_pixels(to - from)));
    let size = from.distance(to) / segments / LIGHTNING_SEGMENT;
    for step in 0..segments as u8 {
        let at = from.lerp(to, f32::from(step) / segments);
        painter.draw_with(art, at, DrawParams { size, ..DrawParams::faded(alpha) });
    }
}
