//! Decides when art is baked: ahead of need if it was asked for, and else when it is drawn.

use std::time::{Duration, Instant};

use anyhow::Result;
use gobsmack_art::{Livery, Sprite};
use gobsmack_gameplay::Angle;

use crate::art::{Baking, degrees};
use crate::art_library::ArtLibrary;
use crate::bake_worker::{BakeWorker, Priority};
use crate::load_worker::LoadWorker;
use crate::lru_cache::LruCache;
use crate::texture::Texture;
use crate::{Art, FrameWork, HEIGHT, Pose, Renderer, RigId, SpriteTransform, Zoom};

/// How much baked art is kept: 79 MiB at 1080p.
const SCREENFULS: f32 = 10.0;
/// The share of that which art that is only expected may take.
const FOR_EXPECTED: f32 = 0.75;
/// A frame bakes, or takes in what the worker has baked, for about this long. After that, a pose or
/// a turned picture that is not ready has a placeholder.
const ALLOWANCE: Duration = Duration::from_millis(1);
/// How many requests to prefetch art a frame looks at.
const REQUESTS: usize = 128;

pub struct SpriteCache {
    pub library: ArtLibrary,
    pub zoom: Zoom,
    cache: LruCache<Baking, Texture>,
    worker: BakeWorker,
    pub loader: LoadWorker,
    lower_priority: fn(),
    /// The time left for baking in this frame.
    pub allowance: Duration,
    pass: PrefetchPass,
    pub placeholders_drawn: usize,
    /// Scenery that is not ready is left undrawn. So is any art with no placeholder, once the
    /// allowance is spent.
    pub is_deferring: bool,
    pub work: FrameWork,
    pub last_work: FrameWork,
    /// How many assets the library had when this frame began.
    assets: usize,
}

impl SpriteCache {
    pub fn new(lower_priority: fn()) -> Self {
        SpriteCache {
            library: ArtLibrary::default(),
            zoom: Zoom::NONE,
            cache: LruCache::new(0),
            worker: BakeWorker::start(lower_priority),
            loader: LoadWorker::start(lower_priority),
            lower_priority,
            allowance: ALLOWANCE,
            pass: PrefetchPass::default(),
            placeholders_drawn: 0,
            is_deferring: false,
            work: FrameWork::default(),
            last_work: FrameWork::default(),
            assets: 0,
        }
    }

    pub fn rescale(&mut self, scale: f32, width: f32) {
        self.library.scale = scale;
        self.library.width = width;
        let pixels = SCREENFULS * width.max(1280.0) * HEIGHT * scale.max(1.5).powi(2);
        self.cache = LruCache::new(4 * pixels as usize);
        self.cancel_requests();
    }

    pub fn cancel_requests(&mut self) {
        self.worker = BakeWorker::start(self.lower_priority);
    }

    /// An offscreen frame may be given all the time that it needs.
    pub fn has_time_limit(&self) -> bool {
        self.allowance <= ALLOWANCE
    }

    pub fn defer_baking(&mut self) {
        self.allowance = Duration::ZERO;
        self.is_deferring = true;
    }

    /// Whether the other threads have done all that was asked of them.
    pub fn is_idle(&self) -> bool {
        self.worker.is_idle() && self.loader.is_idle()
    }

    pub fn prefetch(&mut self, art: Art, zoom: u8) {
        if !self.pass.is_due()
            || self.pass.reserved as f32 >= FOR_EXPECTED * self.cache.budget() as f32
        {
            return;
        }
        let art = (art.split().0, zoom);
        match self.cache.touch(art) {
            Some(bytes) => self.pass.reserved += bytes,
            None => {
                self.pass.lacking = true;
                self.worker.request(art, Priority::Expected, &self.library);
            }
        }
    }

    pub fn next_frame(&mut self, renderer: &mut dyn Renderer) -> Result<()> {
        self.allowance = ALLOWANCE;
        // What is still missing comes a little in each frame, and not all in the next.
        self.is_deferring = !self.work.deferred.is_empty();
        self.work.loaded += self.library.assets() - self.assets;
        self.last_work = std::mem::take(&mut self.work);
        self.pass.next_frame();
        self.receive(renderer)?;
        self.cache.next_frame();
        Ok(())
    }

    /// Takes in what the other threads have finished.
    pub fn receive(&mut self, renderer: &mut dyn Renderer) -> Result<()> {
        while let Some(loaded) = self.loader.take() {
            self.library.insert(loaded);
        }
        self.assets = self.library.assets();
        while let Some((art, sprite)) = self.worker.take() {
            let start = Instant::now();
            self.insert(renderer, art, sprite?)?;
            self.allowance = self.allowance.saturating_sub(start.elapsed());
        }
        Ok(())
    }

    /// What to draw for some art in this frame, how, and how much to stretch it for the zoom.
    pub fn showing(
        &mut self,
        renderer: &mut dyn Renderer,
        art: Art,
    ) -> Result<Option<(&mut Texture, SpriteTransform, f32)>> {
        let (art, transform) = art.split();
        let (baking, turn) = self.ready_or_placeholder(art);
        let stretch = self.zoom.stretch(baking.1);
        let turn = transform.turn + degrees(turn).to_radians();
        let texture = self.baked(renderer, baking)?;
        Ok(texture.map(|texture| (texture, SpriteTransform { turn, ..transform }, stretch)))
    }

    /// The art itself, or a placeholder if there is no time to bake it, and how far to turn that.
    pub fn ready_or_placeholder(&mut self, art: Art) -> (Baking, Angle) {
        let wanted = (art, self.zoom.baked);
        if self.cache.get(wanted).is_some() {
            return (wanted, Angle::RIGHT);
        }
        if !self.allowance.is_zero() {
            self.request_rest_of_clip(art);
            return (wanted, Angle::RIGHT);
        }
        let for_other_zoom = (art, self.zoom.other());
        if self.cache.get(for_other_zoom).is_some() {
            self.worker.request(wanted, Priority::Needed, &self.library);
            return (for_other_zoom, Angle::RIGHT);
        }
        let Some((other, turn)) = self.placeholder(art) else { return (wanted, Angle::RIGHT) };
        self.worker.request(wanted, Priority::Needed, &self.library);
        self.request_rest_of_clip(art);
        self.placeholders_drawn += 1;
        ((other, self.zoom.baked), turn)
    }

    /// A clip whose frame was missed is likely to lack those that come next too.
    fn request_rest_of_clip(&mut self, art: Art) {
        let Art::Pose(pose) = art else { return };
        if pose.turn != Angle::RIGHT || !self.has_time_limit() {
            return;
        }
        let frames = self.library.frames(pose.rig, pose.clip);
        for frame in (pose.frame + 1..frames).chain(0..pose.frame) {
            let next = (Art::Pose(Pose { frame, ..pose }), self.zoom.baked);
            if self.cache.touch(next).is_none() {
                self.worker.request(next, Priority::Needed, &self.library);
            }
        }
    }

    /// Whether slow art can be drawn without a wait. If not, it is asked for.
    pub fn is_ready(&mut self, art: Art) -> bool {
        let baking = (art, self.zoom.baked);
        let is_ready = !self.has_time_limit() || self.cache.get(baking).is_some();
        if !is_ready {
            self.worker.request(baking, Priority::Needed, &self.library);
        }
        is_ready
    }

    /// Bakes it now if need be, unless this frame defers that.
    pub fn texture(
        &mut self,
        renderer: &mut dyn Renderer,
        art: Art,
    ) -> Result<Option<&mut Texture>> {
        self.baked(renderer, (art, self.zoom.baked))
    }

    fn baked(
        &mut self,
        renderer: &mut dyn Renderer,
        baking: Baking,
    ) -> Result<Option<&mut Texture>> {
        if self.cache.get(baking).is_none() {
            if self.is_deferring && (self.allowance.is_zero() || baking.0.is_scenery()) {
                self.worker.request(baking, Priority::Needed, &self.library);
                self.work.deferred.push(baking.0);
                return Ok(None);
            }
            self.work.baked.push(baking.0);
            let start = Instant::now();
            self.insert(renderer, baking, self.library.bake(baking)?)?;
            self.allowance = self.allowance.saturating_sub(start.elapsed());
        }
        Ok(self.cache.get(baking))
    }

    /// Something like it that needs little or no baking, and how far to turn that.
    fn placeholder(&mut self, art: Art) -> Option<(Art, Angle)> {
        match art {
            Art::Pose(pose) => Some((self.nearest_pose(pose), pose.turn)),
            Art::Picture(name, turn, _) if turn != Angle::RIGHT => Some((Art::picture(name), turn)),
            _ => None,
        }
    }

    /// The nearest frame of the clip that is ready, or else the rig at rest. Neither is turned.
    fn nearest_pose(&mut self, wanted: Pose) -> Art {
        let pose = |clip, frame| Art::Pose(Pose { clip, frame, turn: Angle::RIGHT, ..wanted });
        let frames = 0..self.library.frames(wanted.rig, wanted.clip);
        let ready = frames
            .filter(|frame| self.cache.get((pose(wanted.clip, *frame), self.zoom.baked)).is_some());
        let nearest = ready.min_by_key(|frame| frame.abs_diff(wanted.frame));
        nearest.map_or(at_rest(wanted.rig, wanted.livery), |frame| pose(wanted.clip, frame))
    }

    fn insert(&mut self, renderer: &mut dyn Renderer, art: Baking, sprite: Sprite) -> Result<()> {
        let texture = Texture::new(renderer, &sprite)?;
        let bytes = texture.bytes();
        self.cache.put(art, texture, bytes);
        Ok(())
    }
}

/// A battle expects too much art to look at in every frame, so each frame looks at the next part.
#[derive(Default)]
struct PrefetchPass {
    /// The requests that this pass has been through, and those that this frame has had.
    done: usize,
    asked: usize,
    /// The bytes that this pass has found in the cache.
    reserved: usize,
    /// Something was not there. Its size is unknown, so to go on could request more than fits.
    lacking: bool,
}

impl PrefetchPass {
    /// Counts a request.
    fn is_due(&mut self) -> bool {
        self.asked += 1;
        (self.done + 1..=self.done + REQUESTS).contains(&self.asked)
    }

    fn next_frame(&mut self) {
        self.done += REQUESTS;
        if self.done >= std::mem::take(&mut self.asked) || self.lacking {
            *self = PrefetchPass::default();
        }
    }
}

/// The placeholder of last resort.
pub fn at_rest(rig: RigId, livery: Option<Livery>) -> Art {
    Art::Pose(Pose { livery, ..Pose::new(rig, "idle", 0) })
}

#[cfg(test)]
mod tests;
