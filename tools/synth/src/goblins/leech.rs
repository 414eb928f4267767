//! All mouth, and wet.

use crate::dsp::curve::{Curve, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise};
use crate::foley::{bubbles, pop, smack, thud};
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", wind_up, -12.5, SMALL_ROOM),
    spec("strike", latch, -17.0, SMALL_ROOM),
    spec("hurt", hurt, -22.0, SMALL_ROOM),
    spec("death", death, -17.5, SMALL_ROOM),
];

/// "Shlurrrp!"
fn wind_up() -> Signal {
    slurp(0.34, glide([(0.0, 520.0), (0.2, 1000.0), (0.34, 2400.0)]))
        + bubbles(7, 0.04, 600.0).gain(0.5)
        + pop(1700.0).gain(0.7).delay(0.32)
}

/// A slap, and the sucker seals.
fn latch() -> Signal {
    smack(1500.0, 0.05)
        + slurp(0.1, glide([(0.0, 1900.0), (0.1, 450.0)])).gain(0.7)
        + pop(420.0).delay(0.09)
}

fn hurt() -> Signal {
    slurp(0.09, glide([(0.0, 1500.0), (0.09, 800.0)]))
}

/// It bursts, and drains away.
fn death() -> Signal {
    let drain = slurp(0.36, glide([(0.0, 1700.0), (0.36, 260.0)])).gain(decay(1.0));
    thud(120.0, 0.1).gain(0.6) + drain + bubbles(4, 0.07, 330.0).gain(0.4).delay(0.12)
}

/// Air drawn through spit, which makes the mouth's resonance flutter.
fn slurp(seconds: f32, mouth: impl Curve) -> Signal {
    let flutter = lfo(lfo(mouth, 31.0, 0.25), 53.0, 0.12);
    let air = |ratio: f32| noise(seconds, 7).band_pass(move |t| flutter.at(t) * ratio, 10.0);
    let wet = (air(1.0) + air(2.4).gain(0.4)).drive(12.0).gain(lfo(0.7, 31.0, 0.5));
    wet.low_pass(6000.0).envelope(sustain(0.004, seconds - 0.03, 0.03))
}
