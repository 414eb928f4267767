//! Animated characters and props: parts from an SVG file, moved by the bones of a TOML file.
//!
//! Each part is a group with an `id`, drawn about its own origin, which is its joint. The group's
//! `transform` only lays it out on the page. A livery replaces `#3f8cff` (main), `#2557b8` (shade) and
//! `#9cc4ff` (light), written in lower case. A rig faces right, and its pivot is on the ground between its
//! feet unless its file says otherwise. Every rig has a looped `idle`. `break` is played once, and its last frame stays.
//!
//! ```toml
//! base = "hero"   # optional: bases/hero.toml and .svg supply what is left out, and have no base themselves
//! bones = [       # drawn in this order; `at` is the rest position from the parent
//!     { name = "hips", at = [0, -15] },
//!     { name = "thigh", parent = "hips", part = "leg" },
//!     { name = "shin", part = "leg" },
//!     { name = "foot", at = [0, -4], part = "foot" },
//! ]
//! limbs = [{ upper = "thigh", lower = "shin", end = "foot", length = 6 }]
//!
//! [clips.walk]
//! frames = 12
//! seconds = 0.5
//! looped = true   # false if left out
//! stride = 60     # for walks: the ground covered in one cycle
//! [clips.walk.keys]
//! hips.y = [1, -2, 1, -2]
//! foot.x = [9, 4, -1, -6, -11, -15, -14, -9, -2, 5, 10, 12]
//! ```
//!
//! A limb bends `upper` and `lower` to reach `end`, so a clip places only the foot. Draw both halves
//! pointing down, `length` long, and give them no children. The knee points forwards, and a limb stretches.
//!
//! A key is `BONE.x`, `.y`, `.turn` (degrees clockwise), `.scale`, `.scale_x`, `.scale_y`, or `.part`: the parts to show in
//! turn, with `""` for none. Its numbers are spread evenly over the clip and joined by a smooth curve, so one for each
//! frame is played exactly. So that a planted foot does not slide, move it back by `stride / frames` in each frame.
//!
//! A base's `bones` and `limbs` are taken whole, and its clips, keys and parts one by one.

mod clip;
mod definition;
mod drawing;
mod file;
mod keyframes;
mod limb;
mod skeleton;

use glam::{Affine2, Vec2};
use resvg::tiny_skia::Transform;

pub use self::clip::Clip;
use self::definition::RigDefinition;
use self::drawing::Drawing;
use self::file::RigFile;
use crate::source::Source;
use crate::svg::bake_parts;
use crate::{ArtError, LIVERIES, Livery, Sprite};

/// A figure that faces right, with its pivot between its feet or, for an arm, at the shoulder.
pub struct Rig {
    definition: RigDefinition,
    drawing: Drawing,
}

impl Rig {
    /// Loads `assets/art/rigs/NAME.svg` and `NAME.toml`, and any base that they build on.
    pub fn load(name: &str) -> Result<Self, ArtError> {
        Self::parse(name, Source::read)
    }

    /// The same, with nothing drawn at `bone` or at the bones that hang from it.
    pub fn load_without(name: &str, bone: &str) -> Result<Self, ArtError> {
        let mut rig = Self::load(name)?;
        let path = format!("rigs/{name}.toml");
        rig.definition.hide(bone).map_err(|cause| ArtError::new(&path, cause))?;
        Ok(rig)
    }

    fn parse(
        name: &str,
        read: impl Fn(String) -> Result<Source, ArtError>,
    ) -> Result<Self, ArtError> {
        let mut svgs = vec![read(format!("rigs/{name}.svg"))?];
        let toml = read(format!("rigs/{name}.toml"))?;
        let mut file: RigFile = toml.parse_toml()?;
        if let Some(base) = &file.base {
            svgs.push(read(format!("bases/{base}.svg"))?);
            let base_toml = read(format!("bases/{base}.toml"))?;
            let base_file: RigFile = base_toml.parse_toml()?;
            if base_file.base.is_some() {
                return Err(base_toml.error("a base cannot have a `base` of its own"));
            }
            file.fill_from(base_file);
        }
        let drawing = Drawing::parse(svgs)?;
        let definition = RigDefinition::new(file).map_err(|cause| toml.error(cause))?;
        let parts = drawing.in_livery(LIVERIES[0]);
        if let Some(id) = definition.parts().find(|id| parts.get(id).is_none()) {
            return Err(toml.error(format!("no group in rigs/{name}.svg has the id `{id}`")));
        }
        Ok(Self { definition, drawing })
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
        let drawn = self.drawing.in_livery(livery.unwrap_or(LIVERIES[0]));
        let zoom = Affine2::from_scale_angle_translation(
            Vec2::splat(scale),
            degrees_clockwise.to_radians(),
            Vec2::ZERO,
        );
        let mut parts = Vec::new();
        for bone in self.definition.pose(clip, frame) {
            parts.extend(drawn.get(bone.part).map(|part| (part, to_skia(zoom * bone.transform))));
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
        let drawn = self.drawing.in_livery(livery);
        let pose = self.definition.pose("", 0);
        let first = pose.iter().find(|bone| Some(&bone.name) == bones.first());
        let joint = first.map(|bone| bone.transform.translation).unwrap_or_default();
        let zoom = Affine2::from_scale(Vec2::splat(scale)) * Affine2::from_translation(-joint);
        let wanted = pose.iter().filter(|bone| bones.contains(&bone.name));
        let parts: Vec<_> = wanted
            .filter_map(|bone| Some((drawn.get(bone.part)?, to_skia(zoom * bone.transform))))
            .collect();
        bake_parts(&parts).with_bled_edges()
    }

    /// Where a bone is in one frame, in logical pixels from the pivot.
    pub fn anchor(&self, clip: &str, frame: usize, bone: &str) -> Option<Vec2> {
        self.clip(clip)?;
        let pose = self.definition.pose(clip, frame);
        pose.iter().find(|posed| posed.name == bone).map(|posed| posed.transform.translation)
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

    const BASE_DRAWING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">
        <g id="box"><path d="M0 0h9v9h-9z"/></g><g id="bar"><path d="M0 0h7v1h-7z"/></g></svg>"#;
    const BASE: &str = r#"bones = [{ name = "body" }]
        [clips.idle]
        frames = 2
        seconds = 1
        keys.body = { x = [3], y = [5], part = ["box", "bar"] }"#;

    fn rig(toml: &str) -> Result<Rig, ArtError> {
        Rig::parse("toy", |path| {
            let text = match path.as_str() {
                "rigs/toy.svg" => DRAWING,
                "rigs/toy.toml" => toml,
                "bases/kin.svg" | "bases/heir.svg" => BASE_DRAWING,
                "bases/kin.toml" => BASE,
                "bases/heir.toml" => "base = 'kin'",
                _ => return Err(ArtError::new(&path, "no such file")),
            };
            Ok(Source { path, text: text.into() })
        })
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
    fn base_supplies_only_what_a_rig_leaves_out() {
        let rig = rig("base = 'kin'\n[clips.idle]\nseconds = 4\nkeys.body.x = [8]").unwrap();
        let idle = rig.clip("idle").unwrap();
        assert_eq!((idle.frames, idle.seconds), (2, 4.0));
        assert_eq!(rig.anchor("idle", 0, "body"), Some(Vec2::new(8.0, 5.0)));
        // Its own box, then the base's bar.
        assert_eq!([0, 1].map(|frame| rig.bake("idle", frame, 1.0, None).width), [4, 7]);
    }

    #[test]
    fn base_that_is_missing_or_has_a_base_is_refused() {
        for (base, file) in [("stranger", "bases/stranger.svg"), ("heir", "bases/heir.toml")] {
            assert_eq!(rig(&format!("base = '{base}'")).err().unwrap().file, file);
        }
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
            (with_clip("seconds = 1"), "`frames`"),
            (with_clip("frames = 1"), "`seconds`"),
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
