//! Values that change over time: envelopes for loudness, and paths for pitch and cutoff.

use std::f32::consts::TAU;

/// A plain number is a curve that stays put, and any closure of time is one that moves.
pub trait Curve: Copy {
    fn at(self, seconds: f32) -> f32;
}

impl Curve for f32 {
    fn at(self, _: f32) -> f32 {
        self
    }
}

impl<F: Fn(f32) -> f32 + Copy> Curve for F {
    fn at(self, seconds: f32) -> f32 {
        self(seconds)
    }
}

/// A percussive envelope: full after a millisecond, and 60 dB down after `seconds`.
pub fn decay(seconds: f32) -> impl Curve {
    move |t: f32| (t / 0.001).min(1.0) * (-6.9 * t / seconds).exp()
}

/// An attack-sustain-release envelope, which holds until `held`.
pub fn sustain(attack: f32, held: f32, release: f32) -> impl Curve {
    move |t: f32| (t / attack).min(1.0) * (1.0 - (t - held) / release).clamp(0.0, 1.0).powi(2)
}

/// Grows ever faster, to full at `seconds`.
pub fn swell(seconds: f32) -> impl Curve {
    move |t: f32| (t / seconds).min(1.0).powi(2)
}

/// Goes exponentially from `from` to `to`, like the pitch of a drum.
pub fn approach(from: f32, to: f32, seconds: f32) -> impl Curve {
    move |t: f32| to + (from - to) * (-3.0 * t / seconds).exp()
}

/// Passes through `(seconds, hertz)` points at an even musical pace, then stays on the last.
pub fn glide<const N: usize>(points: [(f32, f32); N]) -> impl Curve {
    move |t: f32| match points.array_windows().find(|[_, (end, _)]| t < *end) {
        Some([(start, from), (end, to)]) => from * (to / from).powf((t - start) / (end - start)),
        None => points[N - 1].1,
    }
}

/// Modulates a curve with a sine of `rate` hertz, by `depth` as a fraction of its value.
pub fn lfo(curve: impl Curve, rate: f32, depth: impl Curve) -> impl Curve {
    move |t: f32| curve.at(t) * (1.0 + depth.at(t) * (TAU * rate * t).sin())
}
