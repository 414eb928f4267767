//! Half frog.

use crate::dsp::curve::{Curve, approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, pulse, saw};
use crate::foley::{pop, repeat, smack, thud, whoosh};
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", wind_up, -12.5, SMALL_ROOM),
    spec("strike", pounce, -17.0, SMALL_ROOM),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -16.5, SMALL_ROOM),
];

/// "Rrib-BIT".
fn wind_up() -> Signal {
    croak(0.17, 46.0, 620.0) + croak(0.2, 72.0, 900.0).delay(0.2)
}

/// A spring let go.
fn pounce() -> Signal {
    let pitch = lfo(glide([(0.0, 130.0), (0.3, 520.0)]), 24.0, approach(0.3, 0.04, 0.3));
    let spring = pulse(0.32, pitch, 0.3).resonant_low_pass(|t| pitch.at(t) * 4.0, 4.0);
    spring.envelope(decay(0.7)).gain(0.6) + whoosh(1500.0, 0.28).gain(0.5) + thud(110.0, 0.08)
}

fn hurt() -> Signal {
    croak(0.1, 110.0, 1000.0)
}

/// A wet burst, and the last bubbles.
fn death() -> Signal {
    let bubbles = repeat(4, 0.06, |bubble| pop(1100.0 - bubble * 190.0).gain(0.9));
    smack(1100.0, 0.12) + croak(0.16, 34.0, 480.0) + bubbles.delay(0.1)
}

/// Clicks slow enough to count, ringing in a throat pouch that tightens.
fn croak(seconds: f32, clicks: f32, pouch: f32) -> Signal {
    let folds = saw(seconds, glide([(0.0, clicks), (seconds, clicks * 1.4)])).high_pass(300.0);
    let tighten = glide([(0.0, pouch * 0.8), (seconds, pouch * 1.25)]);
    let ring = |ratio: f32| folds.clone().band_pass(move |t| tighten.at(t) * ratio, 9.0);
    (ring(1.0) + ring(2.6).gain(1.6)).drive(14.0).low_pass(4500.0).envelope(sustain(
        0.005,
        seconds - 0.03,
        0.03,
    ))
}
