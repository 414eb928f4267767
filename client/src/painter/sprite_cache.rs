//! Decides when art is baked: ahead of need if it was asked for, and else when it is drawn.

use std::time::{Duration, Instant};

use anyhow::Result;
use gobsmack_art::{Livery, Sprite};
use gobsmack_gameplay::Angle;

use super::art::degrees;
use super::bake_worker::BakeWorker;
use super::cave::CaveFloor;
use super::library::Library;
use super::lru_cache::LruCache;
use super::texture::{SpriteTransform, Texture, Textures};
use super::{Art, HEIGHT, Pose, RigId};

/// How much baked art is kept: 79 MiB at 1080p.
const SCREENFULS: f32 = 10.0;
/// The share of that which art that is only expected may take.
const FOR_EXPECTED: f32 = 0.75;
/// A frame bakes for about this long, or not at all while the worker is turning art out. After that,
/// a pose or a turned picture that is not ready has a stand-in.
const ALLOWANCE: Duration = Duration::from_millis(1);
/// How many requests to prepare art a frame looks at.
const REQUESTS: usize = 128;

pub struct SpriteCache<'a> {
    pub library: Library,
    textures: Textures<'a>,
    cache: LruCache<Art, Texture<'a>>,
    worker: BakeWorker,
    /// What is left of it in this frame.
    allowance: Duration,
    round: Round,
    /// How many have been drawn.
    pub stand_ins: usize,
}

impl<'a> SpriteCache<'a> {
    pub fn new(textures: Textures<'a>) -> Self {
        let library = Library::default();
        let cache = LruCache::new(0);
        let worker = BakeWorker::start();
        SpriteCache {
            library,
            textures,
            cache,
            worker,
            allowance: ALLOWANCE,
            round: Round::default(),
            stand_ins: 0,
        }
    }

    pub fn rescale(&mut self, scale: f32, width: f32) {
        (self.library.scale, self.library.width) = (scale, width);
        let pixels = SCREENFULS * width.max(1280.0) * HEIGHT * scale.max(1.5).powi(2);
        self.cache = LruCache::new(4 * pixels as usize);
        self.worker = BakeWorker::start();
    }

    pub fn load_cave(&mut self, cave: CaveFloor) {
        self.library.cave = Some(cave.into());
        self.cache.remove_all(|art| matches!(art, Art::Chunk(_)));
        // The old one may have chunks of the last cave in it.
        self.worker = BakeWorker::start();
    }

    pub fn prepare(&mut self, art: Art) {
        if !self.round.is_due()
            || self.round.reserved as f32 >= FOR_EXPECTED * self.cache.budget() as f32
        {
            return;
        }
        let (art, _) = art.split();
        match self.cache.touch(art) {
            Some(bytes) => self.round.reserved += bytes,
            None => {
                self.round.lacking = true;
                self.worker.request(art, &self.library);
            }
        }
    }

    pub fn next_frame(&mut self) -> Result<()> {
        self.allowance = ALLOWANCE;
        self.round.next_frame();
        self.take_in()?;
        self.cache.next_frame();
        Ok(())
    }

    fn take_in(&mut self) -> Result<()> {
        while let Some((art, sprite)) = self.worker.take() {
            self.allowance = Duration::ZERO;
            self.keep(art, sprite?)?;
        }
        Ok(())
    }

    /// What to draw for some art in this frame, and how.
    pub fn showing(&mut self, art: Art) -> Result<(&mut Texture<'a>, SpriteTransform)> {
        let (art, transform) = art.split();
        let (art, turn) = self.settle_for(art);
        Ok((
            self.texture(art)?,
            SpriteTransform { turn: transform.turn + degrees(turn).to_radians(), ..transform },
        ))
    }

    /// The art itself, or a stand-in if there is no time to bake it, and how far to turn that.
    pub fn settle_for(&mut self, art: Art) -> (Art, Angle) {
        let is_late = self.allowance.is_zero() && self.cache.get(art).is_none();
        let Some(other) = is_late.then(|| self.stand_in(art)).flatten() else {
            return (art, Angle::RIGHT);
        };
        self.worker.request(art, &self.library);
        self.stand_ins += 1;
        other
    }

    /// Bakes it now, if need be.
    pub fn texture(&mut self, art: Art) -> Result<&mut Texture<'a>> {
        if self.cache.get(art).is_none() {
            let start = Instant::now();
            self.keep(art, self.library.bake(art)?)?;
            self.allowance = self.allowance.saturating_sub(start.elapsed());
        }
        Ok(self.cache.get(art).expect("it was just baked"))
    }

    /// Something like it that needs little or no baking, and how far to turn that.
    fn stand_in(&mut self, art: Art) -> Option<(Art, Angle)> {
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
        let ready = frames.filter(|frame| self.cache.get(pose(wanted.clip, *frame)).is_some());
        let nearest = ready.min_by_key(|frame| frame.abs_diff(wanted.frame));
        nearest.map_or(at_rest(wanted.rig, wanted.livery), |frame| pose(wanted.clip, frame))
    }

    fn keep(&mut self, art: Art, sprite: Sprite) -> Result<()> {
        let texture = self.textures.make(sprite)?;
        let bytes = texture.bytes();
        self.cache.put(art, texture, bytes);
        Ok(())
    }
}

/// A battle expects too much art to look at in every frame, so each frame looks at the next part.
#[derive(Default)]
struct Round {
    /// The requests that this round has been through, and those that this frame has had.
    done: usize,
    asked: usize,
    /// The bytes that this round has found in the cache.
    reserved: usize,
    /// Something was not there. Its size is unknown, so to go on could request more than fits.
    lacking: bool,
}

impl Round {
    /// Counts a request.
    fn is_due(&mut self) -> bool {
        self.asked += 1;
        (self.done + 1..=self.done + REQUESTS).contains(&self.asked)
    }

    fn next_frame(&mut self) {
        self.done += REQUESTS;
        if self.done >= std::mem::take(&mut self.asked) || self.lacking {
            *self = Round::default();
        }
    }
}

/// The stand-in of last resort.
pub fn at_rest(rig: RigId, livery: Option<Livery>) -> Art {
    Art::Pose(Pose { livery, ..Pose::new(rig, "idle", 0) })
}

#[cfg(test)]
pub mod offscreen;
#[cfg(test)]
mod tests;
