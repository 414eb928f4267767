//! Asks for art before it is drawn. Ask in every frame for as long as it may be needed, and for the
//! most pressing first: it is baked on another thread, and kept while there is room.

use gobsmack_art::Livery;

use crate::load_worker::Asset;
use crate::sprite_cache::at_rest;
use crate::{Art, FrameWork, Painter, Pose, RigId, SceneryId};

impl Painter {
    pub fn prefetch(&mut self, art: Art) {
        if self.visible {
            self.sprite_cache.prefetch(art, self.sprite_cache.zoom.baked);
        }
    }

    /// The pose that would be drawn for an unturned one just now, so that what goes with it can match.
    pub fn as_drawn(&mut self, pose: Pose) -> Pose {
        match self
            .visible
            .then(|| self.sprite_cache.ready_or_placeholder(Art::Pose(pose).split().0))
        {
            Some(((Art::Pose(drawn), _), _)) => Pose { facing: pose.facing, ..drawn },
            _ => pose,
        }
    }

    /// How many pictures have been drawn in place of ones that were not ready, since the last call.
    pub fn take_placeholders_drawn(&mut self) -> usize {
        std::mem::take(&mut self.sprite_cache.placeholders_drawn)
    }

    /// Bakes a rig's placeholder at once, so that a crowd of newcomers need not all in one frame.
    pub fn bake_placeholder(&mut self, rig: RigId, livery: Option<Livery>) {
        self.with_texture(at_rest(rig, livery), |_, _| Ok(()));
    }

    /// Loads a rig and bakes its placeholder. Gives the rig once it is loaded.
    pub fn prefetch_rig(&mut self, name: &str) -> Option<RigId> {
        let rig = self.sprite_cache.library.find_rig(name);
        match rig {
            Some(rig) => self.prefetch(at_rest(rig, None)),
            None => self.sprite_cache.loader.request(Asset::Rig(name.into())),
        }
        rig
    }

    /// Loads a scenery, and gives it once it is loaded.
    pub fn prefetch_scenery(&mut self, name: &str) -> Option<SceneryId> {
        let scenery = self.sprite_cache.library.find_scenery(name);
        if scenery.is_none() {
            self.sprite_cache.loader.request(Asset::Scenery(name.into()));
        }
        scenery
    }

    /// For the rest of this frame, art that is not ready is asked for and left undrawn, and new text
    /// comes a little at a time. Under a fade, that shows less than a stall would.
    pub fn defer_baking(&mut self) {
        if self.sprite_cache.has_time_limit() {
            self.sprite_cache.defer_baking();
            self.text_cache.start_rationing();
        }
    }

    /// Of the last frame that was finished.
    pub fn frame_work(&self) -> &FrameWork {
        &self.sprite_cache.last_work
    }

    /// Passes over any clip that the rig lacks.
    pub fn prefetch_clips(&mut self, rig: RigId, clips: &[&'static str], livery: Option<Livery>) {
        for clip in clips {
            for frame in 0..self.sprite_cache.library.frames(rig, clip) {
                self.prefetch(Art::Pose(Pose { livery, ..Pose::new(rig, clip, frame) }));
            }
        }
    }

    pub fn prefetch_backdrop(&mut self, scenery: SceneryId) {
        self.prefetch(Art::Sky(scenery));
        for index in 0..self.sprite_cache.library.parallaxes(scenery).count() {
            self.prefetch(Art::Layer(scenery, index));
        }
    }
}
