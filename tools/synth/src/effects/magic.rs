//! Lightning, frost and witchcraft.

use super::phrase::melody;
use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, pulse};
use crate::foley::{boom, crackle, metal_hit, pop, repeat};
use crate::instruments::struck::bell;

/// An arc that cannot settle on a pitch.
pub fn zap() -> Signal {
    let jitter = lfo(lfo(approach(900.0, 320.0, 0.15), 73.0, 0.45), 191.0, 0.3);
    let arc = pulse(0.2, jitter, 0.15).high_pass(600.0).gain(lfo(0.7, 55.0, 0.7));
    (arc + crackle(0.2, 400.0, 4500.0))
        .drive(1.6)
        .low_pass(8500.0)
        .envelope(sustain(0.002, 0.06, 0.14))
}

/// The air tears, and the sound rolls back three times.
pub fn thunder() -> Signal {
    let tear = crackle(0.3, 1500.0, approach(5000.0, 1200.0, 0.25)).envelope(decay(0.5));
    let roll = |count: f32| {
        let air = noise(1.1, 20 + count as u32).low_pass(approach(700.0, 160.0, 0.7));
        air.envelope(sustain(0.05, 0.1, 1.0)).gain(lfo(4.5 - count, 9.0 + count * 2.3, 0.45))
    };
    (tear.gain(1.6) + boom(55.0, 0.6).delay(0.04) + repeat(3, 0.33, roll).delay(0.15)).drive(1.2)
}

/// Frost creeps, and rings like glass.
pub fn freeze() -> Signal {
    let frost = crackle(0.35, 320.0, glide([(0.0, 2200.0), (0.35, 7500.0)]));
    let glass = repeat(5, 0.04, |shard| metal_hit(2100.0 + shard * 610.0 % 1700.0, 0.25));
    frost.envelope(sustain(0.004, 0.15, 0.2)) + glass.gain(0.3)
}

/// A cauldron, and whole tones: sour, so that it is not taken for a hero's healing.
pub fn mend() -> Signal {
    let bubbles = repeat(6, 0.06, |bubble| pop(520.0 + bubble * 140.0));
    let charm = melody(bell, "D5 E5 F#5 G#5", 0.08, 0.1).gain(lfo(0.4, 13.0, 0.7));
    bubbles + charm.envelope(sustain(0.001, 0.4, 0.4))
}
