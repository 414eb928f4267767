//! Names every piece of art that can be drawn.

use glam::{IVec2, Vec2};
use gobsmack_art::{Colour, Livery, Surface};
use gobsmack_gameplay::{Angle, Facing};

use crate::SpriteTransform;

/// Turned pictures are baked in steps of this many 256ths of a turn.
const TURN_STEP: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RigId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SceneryId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SketchId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CaveId(pub(super) usize);

/// One frame of a rig.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub rig: RigId,
    pub clip: &'static str,
    pub frame: usize,
    pub facing: Facing,
    pub livery: Option<Livery>,
    /// Applied before it is mirrored.
    pub turn: Angle,
}

impl Pose {
    pub fn new(rig: RigId, clip: &'static str, frame: usize) -> Pose {
        Pose { rig, clip, frame, facing: Facing::Right, livery: None, turn: Angle::RIGHT }
    }
}

/// A piece of art, and the percentage of its size that it is baked at.
pub type Baking = (Art, u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Pose(Pose),
    /// A pose in plain white, for a hit's flash.
    Silhouette(Pose),
    /// A pose that is turned as it is drawn: a little softer, but one baking serves every heading.
    Swung(Pose),
    /// Turned, and then mirrored if it faces left.
    Picture(&'static str, Angle, Facing),
    /// At this percentage of its size.
    Small(&'static str, u8),
    /// A picture worn on a pose's head.
    Hat(Pose, &'static str),
    /// A hero's head, about its neck.
    Head(RigId, Livery),
    Sky(SceneryId),
    Layer(SceneryId, usize),
    Ground(SceneryId),
    Ledge(SceneryId, u16),
    /// A square of a solid block, [`WALL_CHUNK`](crate::WALL_CHUNK) across. Every chunk has its
    /// pivot at the block's top left.
    Wall {
        scenery: SceneryId,
        size: [u16; 2],
        chunk: [u8; 2],
    },
    /// At this width.
    Strip(&'static str, u16),
    /// A square of a cave.
    Chunk(CaveId, IVec2),
    Plate {
        size: [u16; 2],
        fill: Colour,
        alpha: u8,
        outline: Option<Colour>,
    },
    Surface(Surface, [u16; 2]),
    Thumbnail(SketchId, [u16; 2]),
}

impl Art {
    pub fn picture(name: &'static str) -> Art {
        Art::Picture(name, Angle::RIGHT, Facing::Right)
    }

    /// A picture drawn pointing right, turned to `heading` and kept the right way up.
    pub fn pointing(name: &'static str, heading: Angle) -> Art {
        Art::Picture(name, turn_toward(heading, TURN_STEP), heading.facing())
    }

    /// The same for a pose.
    pub fn turned(pose: Pose, heading: Angle) -> Art {
        Art::Pose(Pose { turn: turn_toward(heading, TURN_STEP), facing: heading.facing(), ..pose })
    }

    pub fn plate(size: Vec2, fill: Colour, alpha: f32, outline: Option<Colour>) -> Art {
        Art::Plate { size: sides(size), fill, alpha: (alpha * 255.0) as u8, outline }
    }

    pub fn surface(surface: Surface, size: Vec2) -> Art {
        Art::Surface(surface, sides(size))
    }

    pub fn thumbnail(sketch: SketchId, size: Vec2) -> Art {
        Art::Thumbnail(sketch, sides(size))
    }

    /// Whether it is part of a place, and so may be as large as the screen.
    pub fn is_scenery(self) -> bool {
        matches!(
            self,
            Art::Sky(_)
                | Art::Layer(..)
                | Art::Ground(_)
                | Art::Ledge(..)
                | Art::Wall { .. }
                | Art::Strip(..)
                | Art::Chunk(..)
        )
    }

    /// What is baked for it, and what is left to do as it is drawn.
    pub(super) fn split(self) -> (Art, SpriteTransform) {
        let (pose, turn) = match self {
            Art::Pose(pose) | Art::Silhouette(pose) => (pose, Angle::RIGHT),
            Art::Swung(pose) => (Pose { turn: Angle::RIGHT, ..pose }, pose.turn),
            Art::Picture(name, turn, facing) => {
                let transform = SpriteTransform {
                    mirrored: facing == Facing::Left,
                    ..SpriteTransform::default()
                };
                return (Art::Picture(name, turn, Facing::Right), transform);
            }
            _ => return (self, SpriteTransform::default()),
        };
        let transform = SpriteTransform {
            turn: degrees(turn).to_radians(),
            mirrored: pose.facing == Facing::Left,
            silhouette: matches!(self, Art::Silhouette(_)),
        };
        (Art::Pose(Pose { facing: Facing::Right, ..pose }), transform)
    }
}

fn sides(size: Vec2) -> [u16; 2] {
    size.to_array().map(|side| side as u16)
}

/// How far to turn art, before it is mirrored, for it to point along `heading`: to the nearest `step`.
pub fn turn_toward(heading: Angle, step: u8) -> Angle {
    let turn = if heading.facing() == Facing::Left {
        Angle::LEFT.0.wrapping_sub(heading.0)
    } else {
        heading.0
    };
    Angle(turn.wrapping_add(step / 2) / step * step)
}

pub fn degrees(turn: Angle) -> f32 {
    f32::from(turn.0) * 360.0 / 256.0
}
