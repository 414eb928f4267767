//! The raw tones.

use std::f32::consts::TAU;

use super::curve::Curve;
use super::{SAMPLE_RATE, Signal};

pub fn sine(seconds: f32, hertz: impl Curve) -> Signal {
    oscillate(seconds, hertz, |phase, _| (TAU * phase).sin())
}

/// Every harmonic: bright, for brass, strings and voices.
pub fn saw(seconds: f32, hertz: impl Curve) -> Signal {
    oscillate(seconds, hertz, poly_blep_saw)
}

/// Hollow at a `width` of 0.5, and more nasal towards 0. As the difference of two saws, it has
/// no offset at any width.
pub fn pulse(seconds: f32, hertz: impl Curve, width: f32) -> Signal {
    oscillate(seconds, hertz, |phase, step| {
        poly_blep_saw(phase, step) - poly_blep_saw((phase + width).fract(), step)
    })
}

/// White noise from a xorshift generator. Layers need different seeds, or they add up in phase.
pub fn noise(seconds: f32, seed: u32) -> Signal {
    let mut state = seed.wrapping_mul(0x9e37_79b9) | 1;
    Signal::from_fn(seconds, |_| {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        state.cast_signed() as f32 / i32::MAX as f32
    })
}

/// Calls `wave` with the phase, from 0 to 1, and how far that moves in one sample.
fn oscillate(seconds: f32, hertz: impl Curve, wave: impl Fn(f32, f32) -> f32) -> Signal {
    let mut phase = 0.0;
    Signal::from_fn(seconds, |t| {
        let step = hertz.at(t) / SAMPLE_RATE as f32;
        let sample = wave(phase, step);
        phase = (phase + step).fract();
        sample
    })
}

/// A saw whose jump is rounded over two samples (PolyBLEP). A sharp jump holds harmonics beyond
/// half the sample rate, which fold back as out-of-tune whistles.
fn poly_blep_saw(phase: f32, step: f32) -> f32 {
    let just_after = (1.0 - phase / step).max(0.0);
    let just_before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + just_after.powi(2) - just_before.powi(2)
}
