//! Rigs that stay in one place.

use anyhow::Result;
use glam::Vec2;
use gobsmack_gameplay::battle::Prop;
use gobsmack_render::{Art, Painter, RigId};

use crate::camera::{Camera, pixels};

#[derive(Clone, Copy)]
pub struct PropArt {
    rig: RigId,
    pub feet: Vec2,
}

impl PropArt {
    pub fn new(rig: RigId, feet: Vec2) -> PropArt {
        PropArt { rig, feet }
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

    pub fn draw(&self, painter: &mut Painter, camera: &Camera, time: f32) {
        // Out of step with each other, so that they do not flicker as one.
        self.play(painter, camera, "idle", time + self.feet.x * 0.013);
    }

    /// Draws it on whole pixels, so that it does not creep over the ground as the camera moves.
    pub fn play(&self, painter: &mut Painter, camera: &Camera, clip: &'static str, time: f32) {
        let pose = painter.pose(self.rig, clip, time);
        painter.draw(Art::Pose(pose), camera.on_screen(painter.snap(self.feet)));
    }
}
