//! Signals, and the ways to make, shape and measure them. Times are seconds and pitches hertz.

pub mod curve;
mod filter;
mod loudness;
mod oscillator;
mod reverb;
mod signal;
mod stereo;

pub use oscillator::{noise, pulse, saw, sine};
pub use signal::Signal;
pub use stereo::Stereo;

pub const SAMPLE_RATE: u32 = 48_000;

/// The number of samples in so many seconds.
pub fn samples(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(SAMPLE_RATE)).round() as usize
}

/// The time of a sample.
fn time_of(index: usize) -> f32 {
    index as f32 / SAMPLE_RATE as f32
}
