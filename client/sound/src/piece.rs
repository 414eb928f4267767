//! A decoded piece of music, which builds from its calm mix to its full one as the danger grows.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use kira::Frame;
use symphonia::core::errors::Result;

use crate::clip::Clip;
use crate::library;
use crate::playback::Source;

/// From calm to full, and back. The band is quicker to rise to a threat than to trust a lull.
const BUILD_SECONDS: f32 = 1.2;
const SETTLE_SECONDS: f32 = 2.0;

/// From 0 to 1. The game's thread sets it, and the audio thread reads it.
#[derive(Clone)]
pub struct Danger(Arc<AtomicU32>);

impl Danger {
    pub fn full() -> Self {
        Self(Arc::new(1.0_f32.to_bits().into()))
    }

    pub fn set(&self, danger: f32) {
        if !danger.is_nan() {
            self.0.store(danger.clamp(0.0, 1.0).to_bits(), Relaxed);
        }
    }

    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }
}

/// A piece's files, decoded.
pub struct Mixes {
    full: Clip,
    /// Without one, the piece is the same at any danger.
    calm: Option<Clip>,
}

impl Mixes {
    pub fn decode(name: &str) -> Result<Self> {
        let full = library::ogg(name).expect("the music is embedded");
        let calm = library::ogg(&format!("{name}-calm"));
        Ok(Self { full: Clip::decode(full)?, calm: calm.map(Clip::decode).transpose()? })
    }
}

/// Both mixes are read at one position, so they cannot drift apart. What they share is in phase,
/// so a linear crossfade is heard as the drums and the lead coming in.
pub struct Piece {
    mixes: Mixes,
    danger: Danger,
    /// The full mix's share, which glides after the danger.
    intensity: f32,
}

impl Piece {
    pub fn new(mixes: Mixes, danger: Danger) -> Self {
        Self { mixes, intensity: danger.get(), danger }
    }
}

impl Source for Piece {
    fn frame(&mut self, position: f64, dt: f32) -> Frame {
        let full = self.mixes.full.at(position, true);
        let Some(calm) = &self.mixes.calm else { return full };
        let lowest = self.intensity - dt / SETTLE_SECONDS;
        let highest = self.intensity + dt / BUILD_SECONDS;
        self.intensity = self.danger.get().clamp(lowest, highest);
        full * self.intensity + calm.at(position, true) * (1.0 - self.intensity)
    }

    fn has_ended(&self, _: f64) -> bool {
        false
    }
}
