//! Animated characters and props: parts from an SVG file, moved by the bones of a TOML file.

mod clip;
mod definition;
mod keyframes;
mod limb;
mod skeleton;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use glam::{Affine2, Vec2};
use resvg::tiny_skia::Transform;

pub use self::clip::Clip;
use self::definition::RigDefinition;
use crate::source::Source;
use crate::svg::{Svg, bake_parts};
use crate::{ArtError, LIVERIES, Livery, Sprite};

/// A figure that faces right, with its pivot between its feet or, for an arm, at the shoulder.
pub struct Rig {
    definition: RigDefinition,
    drawing: Source,
    /// The drawing, parsed once for each livery that has been asked for.
    by_livery: Mutex<HashMap<Livery, Arc<Svg>>>,
}

impl Rig {
    /// Loads `assets/art/rigs/NAME.svg` and `NAME.toml`.
    pub fn load(name: &str) -> Result<Self, ArtError> {
        let read = |extension| Source::read(format!("rigs/{name}.{extension}"));
        Self::parse(read("svg")?, &read("toml")?)
    }

    fn parse(drawing: Source, toml: &Source) -> Result<Self, ArtError> {
        let svg = Svg::parse(&drawing)?;
        let definition = RigDefinition::parse(toml)?;
        if let Some(id) = definition.parts().find(|id| svg.part(id).is_none()) {
            return Err(toml.error(format!("no group in {} has the id `{id}`", drawing.path)));
        }
        let by_livery = Mutex::new(HashMap::from([(LIVERIES[0], Arc::new(svg))]));
        Ok(Self { definition, drawing, by_livery })
    }

    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.definition.clip(name)
    }

    /// The names of the clips, in alphabetical order.
    pub fn clips(&self) -> impl Iterator<Item = &str> {
        self.definition.clips()
    }

    /// Bakes one frame. A clip that the rig lacks gives its rest pose.
    pub fn bake(&self, clip: &str, frame: usize, scale: f32, livery: Option<Livery>) -> Sprite {
        self.bake_rotated(clip, frame, scale, livery, 0.0)
    }

    /// The same, turned about the pivot.
    pub fn bake_rotated(
        &self,
        clip: &str,
        frame: usize,
        scale: f32,
        livery: Option<Livery>,
        degrees_clockwise: f32,
    ) -> Sprite {
        let svg = self.svg_for(livery.unwrap_or(LIVERIES[0]));
        let zoom = Affine2::from_scale_angle_translation(
            Vec2::splat(scale),
            degrees_clockwise.to_radians(),
            Vec2::ZERO,
        );
        let mut parts = Vec::new();
        for bone in self.definition.pose(clip, frame) {
            parts.extend(svg.part(bone.part).map(|part| (part, to_skia(zoom * bone.transform))));
        }
        bake_parts(&parts).with_bled_edges()
    }

    /// Bakes a picture that moves with a bone, such as a hat, to be drawn over the same frame.
    pub fn bake_attachment(
        &self,
        clip: &str,
        frame: usize,
        scale: f32,
        bone: &str,
        picture: &str,
    ) -> Result<Sprite, ArtError> {
        let pose = self.definition.pose(clip, frame);
        let placed = pose.iter().find(|posed| posed.name == bone).map(|posed| posed.transform);
        crate::picture::placed(
            picture,
            to_skia(placed.unwrap_or_default()).post_scale(scale, scale),
        )
    }

    /// Bakes some of the bones at rest, with the first one's joint as the pivot.
    pub fn bake_bones(&self, bones: &[&str], scale: f32, livery: Livery) -> Sprite {
        let svg = self.svg_for(livery);
        let pose = self.definition.pose("", 0);
        let first = pose.iter().find(|bone| Some(&bone.name) == bones.first());
        let joint = first.map(|bone| bone.transform.translation).unwrap_or_default();
        let zoom = Affine2::from_scale(Vec2::splat(scale)) * Affine2::from_translation(-joint);
        let wanted = pose.iter().filter(|bone| bones.contains(&bone.name));
        let parts: Vec<_> = wanted
            .filter_map(|bone| Some((svg.part(bone.part)?, to_skia(zoom * bone.transform))))
            .collect();
        bake_parts(&parts).with_bled_edges()
    }

    /// Where a bone is in one frame, in logical pixels from the pivot.
    pub fn anchor(&self, clip: &str, frame: usize, bone: &str) -> Option<Vec2> {
        self.clip(clip)?;
        let pose = self.definition.pose(clip, frame);
        pose.iter().find(|posed| posed.name == bone).map(|posed| posed.transform.translation)
    }

    fn svg_for(&self, livery: Livery) -> Arc<Svg> {
        let mut by_livery = self.by_livery.lock().unwrap_or_else(PoisonError::into_inner);
        let svg = by_livery.entry(livery).or_insert_with(|| {
            let Source { path, text } = &self.drawing;
            let recoloured = Source { path: path.clone(), text: livery.recolour(text) };
            Arc::new(
                Svg::parse(&recoloured).expect("it parsed before, and only colours have changed"),
            )
        });
        Arc::clone(svg)
    }
}

fn to_skia(transform: Affine2) -> Transform {
    let [a, b, c, d, x, y] = transform.to_cols_array();
    Transform::from_row(a, b, c, d, x, y)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DRAWING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">
        <g id="box" transform="translate(40 50)"><path d="M0 0h4v2h-4z"/></g></svg>"#;
    const BODY: &str = r#"bones = [{ name = "body", part = "box", at = [10, -2] }]"#;

    fn rig(toml: &str) -> Result<Rig, ArtError> {
        let source = |path: &str, text: &str| Source { path: path.into(), text: text.into() };
        Rig::parse(source("rigs/toy.svg", DRAWING), &source("rigs/toy.toml", toml))
    }

    fn with_clip(clip: &str) -> String {
        format!("{BODY}\n[clips.idle]\n{clip}")
    }

    #[test]
    fn part_is_drawn_at_its_bone_wherever_it_lies_on_the_page() {
        let sprite = rig(BODY).unwrap().bake("rest", 0, 2.0, None);
        assert_eq!((sprite.width, sprite.height, sprite.pivot.to_array()), (8, 4, [-20, 4]));
    }

    #[test]
    fn mistakes_name_their_file_and_cause() {
        let keyed = |keys| with_clip(&format!("frames = 1\nseconds = 1\nkeys.{keys}"));
        let limb = r#"limbs = [{ upper = "body", lower = "shin", end = "body", length = 1 }]"#;
        let mistakes = [
            (r#"bones = [{ name = "a", part = "hat" }]"#.to_owned(), "`hat`"),
            (r#"bones = [{ name = "a", parent = "b" }]"#.to_owned(), "`b`"),
            (r#"bones = [{ name = "a", parent = "a" }]"#.to_owned(), "circle"),
            (r#"bones = [{ name = "a" }, { name = "a" }]"#.to_owned(), "two bones"),
            (format!("{BODY}\n{limb}"), "`shin`"),
            (with_clip("frames = 0\nseconds = 1"), "`frames`"),
            (with_clip("frames = 1\nseconds = 0"), "`seconds`"),
            (with_clip("frames = 1\nseconds = 1\nstride = 0"), "`stride`"),
            (keyed("tail.x = [1]"), "`tail`"),
            (keyed("body.spin = [1]"), "`spin`"),
            (keyed("body.part = ['cap']"), "`cap`"),
        ];
        for (toml, cause) in mistakes {
            let error = rig(&toml).err().expect(&toml).to_string();
            assert!(error.contains("rigs/toy.toml") && error.contains(cause), "{error}");
        }
    }
}
