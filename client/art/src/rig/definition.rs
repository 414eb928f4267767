//! A rig's skeleton and the clips that move it.

use std::collections::BTreeMap;

use glam::Affine2;

use super::Clip;
use super::file::{ClipEntry, RigFile};
use super::keyframes::Keyframes;
use super::skeleton::{Bone, Skeleton};

/// A clip that has been checked, with its keys by bone name.
struct Animation {
    clip: Clip,
    keys: BTreeMap<String, Keyframes>,
}

impl Animation {
    fn new(entry: ClipEntry, skeleton: &Skeleton) -> Result<Self, String> {
        let ClipEntry { frames, seconds, looped, stride, keys } = entry;
        let frames = frames.ok_or("`frames` is missing")?;
        let seconds = seconds.ok_or("`seconds` is missing")?;
        let looped = looped.unwrap_or(false);
        let sizes =
            [("frames", frames as f32), ("seconds", seconds), ("stride", stride.unwrap_or(1.0))];
        if let Some((field, _)) = sizes.iter().find(|(_, size)| !size.is_finite() || *size <= 0.0) {
            return Err(format!("`{field}` must be above zero"));
        }
        for bone in keys.keys() {
            skeleton.find(bone)?;
        }
        Ok(Self { clip: Clip { frames, seconds, looped, stride }, keys })
    }
}

/// One bone in one frame.
pub(super) struct PosedBone<'a> {
    pub name: &'a str,
    /// The id of the group to draw, or an empty one.
    pub part: &'a str,
    pub transform: Affine2,
}

pub(super) struct RigDefinition {
    skeleton: Skeleton,
    animations: BTreeMap<String, Animation>,
}

impl RigDefinition {
    pub fn new(file: RigFile) -> Result<Self, String> {
        let skeleton = Skeleton::new(file.bones, file.limbs)?;
        let mut animations = BTreeMap::new();
        for (name, entry) in file.clips {
            let animation = Animation::new(entry, &skeleton)
                .map_err(|cause| format!("clip `{name}`: {cause}"))?;
            animations.insert(name, animation);
        }
        Ok(Self { skeleton, animations })
    }

    /// Stops drawing a bone, and those that hang from it.
    pub fn hide(&mut self, bone: &str) -> Result<(), String> {
        for index in self.skeleton.branch(self.skeleton.find(bone)?) {
            let bone = &mut self.skeleton.bones[index];
            bone.part.clear();
            let animations = self.animations.values_mut();
            for keys in animations.filter_map(|animation| animation.keys.get_mut(&bone.name)) {
                keys.part.clear();
            }
        }
        Ok(())
    }

    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.animations.get(name).map(|animation| &animation.clip)
    }

    pub fn clips(&self) -> impl Iterator<Item = &str> {
        self.animations.keys().map(String::as_str)
    }

    /// The id of every group that some frame may draw.
    pub fn parts(&self) -> impl Iterator<Item = &String> {
        let keys = self.animations.values().flat_map(|animation| animation.keys.values());
        let at_rest = self.skeleton.bones.iter().map(|bone| &bone.part);
        at_rest.chain(keys.flat_map(|keys| &keys.part)).filter(|id| !id.is_empty())
    }

    /// Every bone in drawing order. Bones that the clip does not key stay at rest.
    pub fn pose(&self, clip: &str, frame: usize) -> Vec<PosedBone<'_>> {
        let keyed = |bone: &Bone| {
            let Animation { clip, keys } = self.animations.get(clip)?;
            Some((keys.get(&bone.name)?, clip, clip.nearest_frame(frame as isize)))
        };
        let placed = self.skeleton.solve(|bone| {
            keyed(bone).map_or(Affine2::IDENTITY, |(keys, clip, frame)| keys.motion(clip, frame))
        });
        let mut pose = Vec::with_capacity(placed.len());
        for (bone, transform) in self.skeleton.bones.iter().zip(placed) {
            let swapped = keyed(bone).and_then(|(keys, clip, frame)| keys.part(clip, frame));
            pose.push(PosedBone {
                name: &bone.name,
                part: swapped.unwrap_or(&bone.part),
                transform,
            });
        }
        pose
    }
}
