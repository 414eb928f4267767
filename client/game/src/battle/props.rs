//! Rigs that stay in one place.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::Facing;
use gobsmack_gameplay::battle::Prop;
use gobsmack_render::{Art, Painter, Pose, RigId};

use crate::camera::{Camera, pixels};

#[derive(Clone, Copy)]
pub struct PropArt {
    rig: RigId,
    pub feet: Vec2,
    pub facing: Facing,
    /// A clip in place of `idle`, and the seconds since it began.
    clip: Option<(&'static str, f32)>,
}

impl PropArt {
    pub fn new(rig: RigId, feet: Vec2) -> PropArt {
        PropArt { rig, feet, facing: Facing::Right, clip: None }
    }

    pub fn playing(self, clip: Option<(&'static str, f32)>) -> PropArt {
        PropArt { clip, ..self }
    }

    pub fn load(props: &[Prop], painter: &mut Painter) -> Result<Vec<PropArt>> {
        props
            .iter()
            .map(|prop| Ok(PropArt::new(painter.rig(&prop.rig)?, pixels(prop.feet))))
            .collect()
    }

    pub fn prefetch(props: &[Prop], painter: &mut Painter) {
        for prop in props {
            painter.prefetch_rig(&prop.rig);
        }
    }

    /// Draws it on whole pixels, so that it does not creep over the ground as the camera moves.
    pub fn draw(&self, painter: &mut Painter, camera: &Camera, time: f32) {
        // Out of step with each other, so that they do not flicker as one.
        let (clip, time) = self.clip.unwrap_or(("idle", time + self.feet.x * 0.013));
        let pose = Pose { facing: self.facing, ..painter.pose(self.rig, clip, time) };
        painter.draw(Art::Pose(pose), camera.on_screen(painter.snap(self.feet)));
    }
}
