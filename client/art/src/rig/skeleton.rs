//! The bones of a rig, and where they end up once each has moved.

use std::iter::successors;

use glam::{Affine2, Vec2};
use serde::Deserialize;

use super::limb::Limb;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bone {
    pub name: String,
    parent: Option<String>,
    /// The rest position, from the parent's pivot.
    #[serde(default)]
    at: Vec2,
    /// The id of the group that is drawn here. Empty for a bare joint.
    #[serde(default)]
    pub part: String,
}

/// Bones in drawing order, back to front, with every name resolved to an index.
pub(super) struct Skeleton {
    pub bones: Vec<Bone>,
    parents: Vec<Option<usize>>,
    /// Each limb with the indices of its upper, lower and end bones.
    limbs: Vec<(Limb, [usize; 3])>,
}

impl Skeleton {
    pub fn new(bones: Vec<Bone>, limbs: Vec<Limb>) -> Result<Self, String> {
        let find = |name: &String| find(&bones, name);
        let parents = bones.iter().map(|bone| bone.parent.as_ref().map(find).transpose());
        let limbs = limbs.into_iter().map(|limb| {
            let indices = [find(&limb.upper)?, find(&limb.lower)?, find(&limb.end)?];
            Ok((limb, indices))
        });
        let parents = parents.collect::<Result<_, String>>()?;
        let limbs = limbs.collect::<Result<_, String>>()?;
        let skeleton = Self { bones, parents, limbs };
        (0..skeleton.bones.len()).try_for_each(|index| skeleton.check_bone(index))?;
        Ok(skeleton)
    }

    pub fn find(&self, name: &str) -> Result<usize, String> {
        find(&self.bones, name)
    }

    /// Where each bone is in the rig's space, given how each has moved from rest.
    pub fn solve(&self, motion: impl Fn(&Bone) -> Affine2) -> Vec<Affine2> {
        let from_parent = |bone: &Bone| Affine2::from_translation(bone.at) * motion(bone);
        let local: Vec<_> = self.bones.iter().map(from_parent).collect();
        let place =
            |index| self.ancestors(index).fold(Affine2::IDENTITY, |all, up| local[up] * all);
        let mut placed: Vec<_> = (0..local.len()).map(place).collect();
        for &(ref limb, [upper, lower, end]) in &self.limbs {
            let hip = placed[upper].translation;
            let foot = placed[end].translation;
            [placed[upper], placed[lower]] = limb.solve(hip, foot);
        }
        placed
    }

    /// A bone, and all that hang from it.
    pub fn branch(&self, root: usize) -> Vec<usize> {
        (0..self.bones.len()).filter(|&index| self.ancestors(index).any(|up| up == root)).collect()
    }

    /// A bone, then its parent, and so on up to the root.
    fn ancestors(&self, index: usize) -> impl Iterator<Item = usize> {
        successors(Some(index), |&index| self.parents[index])
    }

    fn check_bone(&self, index: usize) -> Result<(), String> {
        let name = &self.bones[index].name;
        if self.find(name)? != index {
            return Err(format!("two bones are named `{name}`"));
        }
        if self.ancestors(index).nth(self.bones.len()).is_some() {
            return Err(format!("the parents of bone `{name}` run in a circle"));
        }
        Ok(())
    }
}

fn find(bones: &[Bone], name: &str) -> Result<usize, String> {
    let index = bones.iter().position(|bone| bone.name == name);
    index.ok_or_else(|| format!("no bone is named `{name}`"))
}
