//! Names every piece of art that can be drawn, and bakes each when it is needed.

use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Context, Result};
use glam::{IVec2, Vec2};
use gobsmack_art::{Clip, Colour, Livery, Rig, Scenery, Sprite, picture, plate};
use gobsmack_motion::{Angle, Facing};
use sdl2::render::TextureCreator;
use sdl2::video::WindowContext;

use super::HEIGHT;
use super::cave::CaveFloor;
use super::shelf::Shelf;
use super::texture::Texture;

const STILL: Clip = Clip { frames: 1, seconds: 1.0, looped: false, stride: None };
/// How much baked art is kept: 95 MiB at 1080p.
const SCREENFULS: f32 = 12.0;
const CORNER_RADIUS: f32 = 14.0;
/// Turned pictures are baked in steps of this many 256ths of a turn.
const TURN_STEP: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RigId(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SceneryId(usize);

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Pose(Pose),
    /// A pose in plain white, for a hit's flash.
    Silhouette(Pose),
    /// Turned, and then mirrored if it faces left.
    Picture(&'static str, Angle, Facing),
    /// At this percentage of its size.
    Small(&'static str, u8),
    /// A picture worn on a pose's head.
    Hat(Pose, &'static str),
    Sky(SceneryId),
    Layer(SceneryId, usize),
    Ground(SceneryId),
    Ledge(SceneryId, u16),
    /// A square of the cave that was last loaded.
    Chunk(IVec2),
    Plate {
        size: [u16; 2],
        fill: Colour,
        alpha: u8,
        outline: Option<Colour>,
    },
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
        Art::Plate {
            size: size.to_array().map(|side| side as u16),
            fill,
            alpha: (alpha * 255.0) as u8,
            outline,
        }
    }
}

pub struct Library<'a> {
    textures: &'a TextureCreator<WindowContext>,
    rigs: Vec<(String, Rig)>,
    sceneries: Vec<(String, Arc<Scenery>)>,
    /// The backdrop that is baked ahead of need, and those of its pieces that have just been.
    preparing: Option<(SceneryId, mpsc::Receiver<(Art, Sprite)>)>,
    cave: Option<CaveFloor>,
    baked: Shelf<Art, Texture<'a>>,
    scale: f32,
    width: f32,
}

impl<'a> Library<'a> {
    pub fn new(textures: &'a TextureCreator<WindowContext>) -> Self {
        Library {
            textures,
            rigs: Vec::new(),
            sceneries: Vec::new(),
            preparing: None,
            cave: None,
            baked: Shelf::new(0),
            scale: 1.0,
            width: 0.0,
        }
    }

    pub fn rescale(&mut self, scale: f32, width: f32) {
        (self.scale, self.width) = (scale, width);
        let pixels = SCREENFULS * width.max(1280.0) * HEIGHT * scale.max(1.0).powi(2);
        self.baked = Shelf::new(4 * pixels as usize);
        self.preparing = None;
    }

    pub fn load_rig(&mut self, name: &str) -> Result<RigId> {
        load(&mut self.rigs, name, || Ok(Rig::load(name)?)).map(RigId)
    }

    pub fn load_scenery(&mut self, name: &str) -> Result<SceneryId> {
        load(&mut self.sceneries, name, || Ok(Scenery::load(name)?.into())).map(SceneryId)
    }

    pub fn load_cave(&mut self, cave: CaveFloor) {
        self.cave = Some(cave);
        self.baked.remove_all(|art| matches!(art, Art::Chunk(_)));
    }

    pub fn clip(&self, rig: RigId, name: &str) -> Clip {
        self.rigs[rig.0].1.clip(name).copied().unwrap_or(STILL)
    }

    pub fn anchor(&self, pose: Pose, bone: &str) -> Vec2 {
        let anchor =
            self.rigs[pose.rig.0].1.anchor(pose.clip, pose.frame, bone).unwrap_or_default();
        anchor * Vec2::new(pose.facing.sign() as f32, 1.0)
    }

    /// How fast each layer of a scenery scrolls, from the back.
    pub fn parallaxes(&self, scenery: SceneryId) -> impl Iterator<Item = f32> {
        self.sceneries[scenery.0].1.parallaxes()
    }

    /// Takes in one piece of a backdrop for each call, so that no frame is held up.
    pub fn prepare(&mut self, id: SceneryId) -> Result<()> {
        let Some((_, pieces)) = self.preparing.as_ref().filter(|(begun, _)| *begun == id) else {
            let (scenery, (sender, pieces)) =
                (Arc::clone(&self.sceneries[id.0].1), mpsc::channel());
            let (width, scale) = (self.width, self.scale);
            thread::spawn(move || {
                sender.send((Art::Sky(id), scenery.sky(width, scale)))?;
                (0..scenery.parallaxes().count()).try_for_each(|index| {
                    sender.send((Art::Layer(id, index), scenery.layer(index, scale)))
                })
            });
            self.preparing = Some((id, pieces));
            return Ok(());
        };
        let piece = pieces.try_recv();
        // Those that wait for their turn count as used, so that they are kept.
        let layers = (0..self.parallaxes(id).count()).map(|index| Art::Layer(id, index));
        for art in layers.chain([Art::Sky(id)]) {
            self.baked.get(art);
        }
        piece.map_or(Ok(()), |(art, sprite)| self.keep(art, sprite))
    }

    pub fn texture(&mut self, art: Art) -> Result<&mut Texture<'a>> {
        if self.baked.get(art).is_none() {
            self.keep(art, self.bake(art)?)?;
        }
        Ok(self.baked.get(art).expect("it was just baked"))
    }

    pub fn next_frame(&mut self) {
        self.baked.next_frame();
    }

    fn keep(&mut self, art: Art, sprite: Sprite) -> Result<()> {
        let bytes = sprite.pixels.len();
        self.baked.put(art, Texture::new(self.textures, sprite)?, bytes);
        Ok(())
    }

    fn bake(&self, art: Art) -> Result<Sprite> {
        let (scale, scenery) = (self.scale, |id: SceneryId| &self.sceneries[id.0].1);
        let faced = |sprite: Sprite, facing| {
            if facing == Facing::Left { sprite.mirrored() } else { sprite }
        };
        Ok(match art {
            Art::Pose(Pose { rig, clip, frame, facing, livery, turn }) => faced(
                self.rigs[rig.0].1.bake_turned(clip, frame, scale, livery, degrees(turn)),
                facing,
            ),
            Art::Hat(Pose { rig, clip, frame, facing, .. }, hat) => {
                faced(self.rigs[rig.0].1.bake_worn(clip, frame, scale, "head", hat)?, facing)
            }
            Art::Small(name, percent) => picture(name, scale * f32::from(percent) / 100.0, 0.0)?,
            Art::Silhouette(pose) => self.bake(Art::Pose(pose))?.silhouette(),
            Art::Picture(name, turn, facing) => faced(picture(name, scale, degrees(turn))?, facing),
            Art::Sky(id) => scenery(id).sky(self.width, scale),
            Art::Layer(id, index) => scenery(id).layer(index, scale),
            Art::Ground(id) => scenery(id).ground(scale),
            Art::Ledge(id, width) => scenery(id).ledge(width.into(), scale),
            Art::Chunk(at) => self.cave.as_ref().context("no cave is loaded")?.chunk(at, scale)?,
            Art::Plate { size, fill, alpha, outline } => {
                let [width, height] = size.map(f32::from);
                let radius = CORNER_RADIUS.min(height / 2.0).min(width / 4.0);
                plate(width, height, radius, fill, f32::from(alpha) / 255.0, outline, scale)
            }
        })
    }
}

fn load<T>(
    shelf: &mut Vec<(String, T)>,
    name: &str,
    read: impl FnOnce() -> Result<T>,
) -> Result<usize> {
    if let Some(index) = shelf.iter().position(|(loaded, _)| loaded == name) {
        return Ok(index);
    }
    shelf.push((name.to_owned(), read()?));
    Ok(shelf.len() - 1)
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

fn degrees(turn: Angle) -> f32 {
    f32::from(turn.0) * 360.0 / 256.0
}
