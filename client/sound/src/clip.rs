//! A decoded file. Samples are 16-bit, as the synthesizer wrote them: half the size of kira's.

use std::io::Cursor;

use kira::{Frame, interpolate_frame};
use symphonia::core::errors::{Error, Result};

use crate::decoder::Decoder;

/// Positions and lengths are in frames at this rate, which all files but the calm mixes have.
pub const CLIP_RATE: f64 = 48_000.0;

const FULL_SCALE: f32 = 32_768.0;

/// Ten seconds at the full rate, which only music exceeds.
const LONG_FRAMES: usize = 480_000;

/// 32 MiB. glibc hands a freed block this big back to the system, but hoards smaller ones, so that
/// memory would grow as the music changed. The part that is never written costs nothing.
const LONG_CAPACITY: usize = 8 << 20;

pub struct Clip {
    frames: Vec<[i16; 2]>,
    /// Its sample rate, as a share of [`CLIP_RATE`].
    rate_ratio: f64,
    /// The RMS amplitude, which ranks clips when they compete for a voice.
    pub loudness: f32,
}

impl Clip {
    pub fn decode(ogg: &'static [u8]) -> Result<Self> {
        let (frames, rate) = decode_frames(ogg)?;
        let energy: i64 = frames.as_flattened().iter().map(|&s| i64::from(s).pow(2)).sum();
        let loudness = (energy as f32 / (2 * frames.len()) as f32).sqrt() / FULL_SCALE;
        Ok(Self { frames, rate_ratio: f64::from(rate) / CLIP_RATE, loudness })
    }

    pub fn frames(&self) -> f64 {
        self.frames.len() as f64 / self.rate_ratio
    }

    /// The sound at a position that may fall between frames. Past either end, a loop wraps round
    /// and anything else is silent.
    pub fn at(&self, position: f64, looped: bool) -> Frame {
        let position = position * self.rate_ratio;
        let frame = |offset: isize| {
            let index = position as isize + offset;
            let index = if looped { index.rem_euclid(self.frames.len() as isize) } else { index };
            let [left, right] = self.frames.get(index as usize).copied().unwrap_or_default();
            Frame::new(left.into(), right.into())
        };
        let between = position.fract() as f32;
        interpolate_frame(frame(-1), frame(0), frame(1), frame(2), between) / FULL_SCALE
    }
}

/// The frames and their rate. Goes packet by packet, so that a whole piece is never held as floats.
fn decode_frames(ogg: &'static [u8]) -> Result<(Vec<[i16; 2]>, u32)> {
    let mut decoder = Decoder::open(Cursor::new(ogg))?;
    let length = decoder.length.unwrap_or(0) as usize;
    let mut frames = Vec::with_capacity(if length > LONG_FRAMES { LONG_CAPACITY } else { length });
    let mut samples = Vec::<i16>::new();
    let mut rate = 0;
    while let Some(packet) = decoder.packet()? {
        if packet.num_planes() != 2 {
            return Err(Error::Unsupported("not stereo"));
        }
        rate = packet.spec().rate();
        packet.copy_to_vec_interleaved(&mut samples);
        frames.extend_from_slice(samples.as_chunks().0);
    }
    if frames.is_empty() { Err(Error::Unsupported("no samples")) } else { Ok((frames, rate)) }
}
