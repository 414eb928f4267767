//! Draws the place: backdrop, gates, ground, ledges and what lies on them.

use anyhow::Result;
use glam::Vec2;
use gobsmack_motion::siege::Arena;
use gobsmack_motion::{Angle, Facing, Vector};

use super::camera::Camera;
use super::{pixels, sub_pixels};
use crate::painter::{Art, Coat, Painter, Pose, RigId, SceneryId};
use crate::palette::INK;

/// A shadow has faded away when its owner is this high.
const SHADOW_REACH: f32 = 220.0;
/// The gates stand this far beyond the arena's ends, so that a shake shows no edge.
const GATE_OVERLAP: f32 = 14.0;
const DARKNESS: f32 = 0.92;

pub struct ArenaArt {
    scenery: SceneryId,
    props: Vec<(RigId, Vec2)>,
}

impl ArenaArt {
    pub fn new(arena: &Arena, painter: &mut Painter) -> Result<ArenaArt> {
        let props = arena.props.iter().map(|prop| Ok((painter.rig(&prop.rig)?, pixels(prop.feet))));
        Ok(ArenaArt {
            props: props.collect::<Result<_>>()?,
            scenery: painter.scenery(&arena.scenery)?,
        })
    }

    pub fn draw(&self, painter: &mut Painter, arena: &Arena, camera: &Camera, time: f32) {
        painter.backdrop(self.scenery, camera.corner());
        let place = |painter: &Painter, point| camera.on_screen(painter.snap(point));
        let floor = arena.floor;
        for (x, facing) in [(floor.left, Facing::Right), (floor.right, Facing::Left)] {
            let foot =
                pixels(Vector::new(x, floor.top)) - Vec2::X * GATE_OVERLAP * facing.sign() as f32;
            painter.draw(Art::Picture("gate", Angle::RIGHT, facing), place(painter, foot));
        }
        for &(rig, feet) in self.props.iter().filter(|(_, feet)| camera.shows(feet.x, 120.0)) {
            // Out of step with each other, so that they do not flicker as one.
            let frame = painter.clip(rig, "idle").frame_at(time + feet.x * 0.013);
            painter.draw(Art::Pose(Pose::new(rig, "idle", frame)), place(painter, feet));
        }
        painter.tile(
            Art::Ground(self.scenery),
            place(painter, pixels(Vector::new(floor.left, floor.top))),
        );
        for ledge in &arena.ledges {
            let width = pixels(Vector::splat(ledge.right - ledge.left)).x;
            let corner = place(painter, pixels(Vector::new(ledge.left, ledge.top)));
            painter.draw(Art::Ledge(self.scenery, width as u16), corner);
        }
    }
}

pub fn draw_shadow(painter: &mut Painter, arena: &Arena, camera: &Camera, feet: Vec2) {
    let ground = pixels(Vector::splat(arena.surface_below(sub_pixels(feet)).top)).y;
    let nearness = 1.0 - (ground - feet.y) / SHADOW_REACH;
    if nearness > 0.0 {
        painter.draw_with(
            Art::picture("shadow"),
            camera.on_screen(feet.with_y(ground)),
            Coat::faded(nearness.min(1.0)),
        );
    }
}

/// Night all round, but for a pool of light about `centre`. `depth` runs from 0 to 1.
pub fn draw_darkness(painter: &mut Painter, centre: Vec2, depth: f32) {
    if depth > 0.0 {
        painter.surround(Art::picture("lantern_light"), centre, INK, DARKNESS * depth);
    }
}
