//! Asks for art before it is drawn. Ask in every frame for as long as it may be needed, and for the
//! most pressing first: it is baked on another thread, and kept while there is room.

use gobsmack_art::Livery;

use super::sprite_cache::at_rest;
use super::{Art, Painter, Pose, RigId, SceneryId};

impl Painter<'_> {
    pub fn prepare(&mut self, art: Art) {
        if self.seen {
            self.sprite_cache.prepare(art);
        }
    }

    /// The pose that would be drawn for an unturned one just now, so that what goes with it can match.
    pub fn as_drawn(&mut self, pose: Pose) -> Pose {
        match self.seen.then(|| self.sprite_cache.settle_for(Art::Pose(pose).split().0)) {
            Some((Art::Pose(drawn), _)) => Pose { facing: pose.facing, ..drawn },
            _ => pose,
        }
    }

    /// How many pictures have been drawn in place of ones that were not ready, since the last call.
    pub fn take_stand_ins(&mut self) -> usize {
        std::mem::take(&mut self.sprite_cache.stand_ins)
    }

    /// Bakes a rig's stand-in at once, so that a crowd of newcomers need not all in one frame.
    pub fn bake_stand_in(&mut self, rig: RigId, livery: Option<Livery>) {
        self.stroke(|it| it.sprite_cache.texture(at_rest(rig, livery)).map(drop));
    }

    /// Passes over any clip that the rig lacks.
    pub fn prepare_clips(&mut self, rig: RigId, clips: &[&'static str], livery: Option<Livery>) {
        for clip in clips {
            for frame in 0..self.sprite_cache.library.frames(rig, clip) {
                self.prepare(Art::Pose(Pose { livery, ..Pose::new(rig, clip, frame) }));
            }
        }
    }

    pub fn prepare_backdrop(&mut self, scenery: SceneryId) {
        self.prepare(Art::Sky(scenery));
        for index in 0..self.sprite_cache.library.parallaxes(scenery).count() {
            self.prepare(Art::Layer(scenery, index));
        }
    }
}
