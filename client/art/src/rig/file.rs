//! A rig's TOML file as it is written, and how it builds on a base.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::keyframes::Keyframes;
use super::limb::Limb;
use super::skeleton::Bone;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RigFile {
    /// The name of the files in `bases/` that supply whatever this rig leaves out.
    pub base: Option<String>,
    #[serde(default)]
    pub bones: Vec<Bone>,
    #[serde(default)]
    pub limbs: Vec<Limb>,
    #[serde(default)]
    pub clips: BTreeMap<String, ClipEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ClipEntry {
    pub frames: Option<usize>,
    pub seconds: Option<f32>,
    pub looped: Option<bool>,
    pub stride: Option<f32>,
    /// By bone name.
    pub keys: BTreeMap<String, Keyframes>,
}

impl RigFile {
    pub fn fill_from(&mut self, base: RigFile) {
        if self.bones.is_empty() {
            self.bones = base.bones;
        }
        if self.limbs.is_empty() {
            self.limbs = base.limbs;
        }
        for (name, clip) in base.clips {
            self.clips.entry(name).or_default().fill_from(clip);
        }
    }
}

impl ClipEntry {
    fn fill_from(&mut self, base: ClipEntry) {
        self.frames = self.frames.or(base.frames);
        self.seconds = self.seconds.or(base.seconds);
        self.looped = self.looped.or(base.looped);
        self.stride = self.stride.or(base.stride);
        for (bone, keys) in base.keys {
            self.keys.entry(bone).or_default().fill_from(keys);
        }
    }
}
