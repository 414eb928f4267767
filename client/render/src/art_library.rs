//! The rigs, sceneries and caves that are loaded, and how each piece of art is baked from them.

use std::sync::Arc;

use anyhow::{Context, Result};
use glam::Vec2;
use gobsmack_art::{Clip, FloorPlan, MapSketch, Rig, Scenery, Sprite, picture, plate, strip};
use gobsmack_gameplay::Facing;

use crate::art::{Baking, degrees};
use crate::load_worker::Loaded;
use crate::painter::CaveFloor;
use crate::{Art, CaveId, Pose, RigId, SceneryId, SketchId};

const STILL: Clip = Clip { frames: 1, seconds: 1.0, looped: false, stride: None };
const HEAD_BONES: [&str; 5] = ["head", "hair", "eyes", "headgear", "plume"];
const CORNER_RADIUS: f32 = 14.0;
/// The cave that is on the screen, and one for each way that may follow it.
const CAVES_KEPT: usize = 4;

/// A clone is cheap, and can bake on another thread.
#[derive(Clone, Default)]
pub struct ArtLibrary {
    rigs: Vec<(Arc<str>, Arc<Rig>)>,
    sceneries: Vec<(Arc<str>, Arc<Scenery>)>,
    sketches: Vec<(Arc<str>, Arc<MapSketch>)>,
    /// The one that was last asked for comes last.
    caves: Vec<(CaveId, Arc<CaveFloor>)>,
    caves_added: usize,
    pub scale: f32,
    /// Of the picture, in logical pixels.
    pub width: f32,
}

impl ArtLibrary {
    pub fn load_rig(&mut self, name: &str) -> Result<RigId> {
        load(&mut self.rigs, name, || Ok(Rig::load(name)?.into())).map(RigId)
    }

    pub fn load_rig_without(&mut self, name: &str, bone: &str) -> Result<RigId> {
        let key = key_without(name, bone);
        load(&mut self.rigs, &key, || Ok(Rig::load_without(name, bone)?.into())).map(RigId)
    }

    pub fn load_scenery(&mut self, name: &str) -> Result<SceneryId> {
        load(&mut self.sceneries, name, || Ok(Scenery::load(name)?.into())).map(SceneryId)
    }

    pub fn find_rig(&self, name: &str) -> Option<RigId> {
        find(&self.rigs, name).map(RigId)
    }

    pub fn find_rig_without(&self, name: &str, bone: &str) -> Option<RigId> {
        self.find_rig(&key_without(name, bone))
    }

    pub fn find_scenery(&self, name: &str) -> Option<SceneryId> {
        find(&self.sceneries, name).map(SceneryId)
    }

    /// How many rigs and sceneries it has.
    pub fn assets(&self) -> usize {
        self.rigs.len() + self.sceneries.len()
    }

    pub fn insert(&mut self, loaded: Loaded) {
        match loaded {
            Loaded::Rig(name, rig) if self.find_rig(&name).is_none() => {
                self.rigs.push((name.into(), rig.into()))
            }
            Loaded::Scenery(name, scenery) if self.find_scenery(&name).is_none() => {
                self.sceneries.push((name.into(), scenery.into()))
            }
            // A frame could not wait for it.
            _ => {}
        }
    }

    /// Bakes nothing. A cave that it still has keeps its id, and so its chunks.
    pub fn add_cave(&mut self, tileset: &str, plan: FloorPlan) -> CaveId {
        let known = self.caves.iter().position(|(_, cave)| cave.is(tileset, &plan));
        let (id, cave) = match known {
            Some(index) => self.caves.remove(index),
            None => {
                self.caves_added += 1;
                (CaveId(self.caves_added), CaveFloor::new(tileset, plan).into())
            }
        };
        if self.caves.len() == CAVES_KEPT {
            self.caves.remove(0);
        }
        self.caves.push((id, cave));
        id
    }

    pub fn cave(&self, id: CaveId) -> Result<&CaveFloor> {
        let (_, cave) =
            self.caves.iter().find(|(it, _)| *it == id).context("a cave was dropped")?;
        Ok(cave)
    }

    pub fn load_sketch(
        &mut self,
        name: &str,
        read: impl FnOnce() -> Result<MapSketch>,
    ) -> Result<SketchId> {
        load(&mut self.sketches, name, || Ok(read()?.into())).map(SketchId)
    }

    pub fn clip(&self, rig: RigId, name: &str) -> Clip {
        self.rigs[rig.0].1.clip(name).copied().unwrap_or(STILL)
    }

    /// None, for a clip that the rig lacks.
    pub fn frames(&self, rig: RigId, clip: &str) -> usize {
        self.rigs[rig.0].1.clip(clip).map_or(0, |clip| clip.frames)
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

    /// Leaves out whatever [`Art::split`] leaves for the drawing.
    pub fn bake(&self, (art, zoom): Baking) -> Result<Sprite> {
        let scale = self.scale * (f32::from(zoom) / 100.0);
        let scenery = |id: SceneryId| &self.sceneries[id.0].1;
        Ok(match art {
            Art::Pose(pose) | Art::Silhouette(pose) | Art::Swung(pose) => {
                let Pose { rig, clip, frame, livery, turn, .. } = pose;
                self.rigs[rig.0].1.bake_rotated(clip, frame, scale, livery, degrees(turn))
            }
            Art::Hat(Pose { rig, clip, frame, facing, .. }, hat) => {
                let worn = self.rigs[rig.0].1.bake_attachment(clip, frame, scale, "head", hat)?;
                if facing == Facing::Left { worn.mirrored() } else { worn }
            }
            Art::Small(name, percent) => picture(name, scale * f32::from(percent) / 100.0, 0.0)?,
            Art::Picture(name, turn, _) => picture(name, scale, degrees(turn))?,
            Art::Sky(id) => scenery(id).sky(self.width, scale),
            Art::Layer(id, index) => scenery(id).layer(index, scale),
            Art::Ground(id) => scenery(id).ground(scale),
            Art::Ledge(id, width) => scenery(id).ledge(width.into(), scale),
            Art::Wall { scenery: id, size, chunk } => scenery(id).wall(size, chunk, scale),
            Art::Strip(name, width) => strip(name, width.into(), scale)?,
            Art::Chunk(id, at) => self.cave(id)?.chunk(at, scale)?,
            Art::Plate { size, fill, alpha, outline } => {
                let (size, radius) = rounded(size);
                plate(size.x, size.y, radius, fill, f32::from(alpha) / 255.0, outline, scale)
            }
            Art::Surface(surface, size) => surface.bake(size.map(f32::from).into(), scale),
            Art::Thumbnail(id, size) => {
                self.sketches[id.0].1.bake(Vec2::from(size.map(f32::from)) * scale)?
            }
            Art::Head(rig, livery) => self.rigs[rig.0].1.bake_bones(&HEAD_BONES, scale, livery),
        })
    }
}

/// A box's size, and the radius that suits its corners.
fn rounded(sides: [u16; 2]) -> (Vec2, f32) {
    let size = Vec2::from(sides.map(f32::from));
    (size, CORNER_RADIUS.min(size.y / 2.0).min(size.x / 4.0))
}

fn key_without(name: &str, bone: &str) -> String {
    format!("{name} without {bone}")
}

fn find<T>(cache: &[(Arc<str>, T)], name: &str) -> Option<usize> {
    cache.iter().position(|(loaded, _)| **loaded == *name)
}

fn load<T>(
    cache: &mut Vec<(Arc<str>, T)>,
    name: &str,
    read: impl FnOnce() -> Result<T>,
) -> Result<usize> {
    if let Some(index) = find(cache, name) {
        return Ok(index);
    }
    cache.push((name.into(), read()?));
    Ok(cache.len() - 1)
}
