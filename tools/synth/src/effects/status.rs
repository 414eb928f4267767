//! Statuses as they take hold, and the reactions between them.

use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, pulse, saw, sine};
use crate::foley::{boom, crackle, metal_hit, pop, repeat, smack, thud, whoosh};
use crate::instruments::struck::partial;

/// Cloth catching.
pub fn burn() -> Signal {
    let flame = noise(0.28, 1).resonant_low_pass(glide([(0.0, 450.0), (0.12, 1500.0)]), 1.6);
    (flame.gain(lfo(3.0, 37.0, 0.3)) + crackle(0.28, 110.0, 2600.0).gain(0.5))
        .envelope(sustain(0.012, 0.08, 0.2))
}

/// A thick splat, and two glugs.
pub fn oil() -> Signal {
    smack(650.0, 0.08) + repeat(2, 0.075, |glug| pop(430.0 - glug * 110.0)).delay(0.03)
}

/// Two small icicles.
pub fn chill() -> Signal {
    let rime = crackle(0.16, 500.0, 6500.0).envelope(decay(0.25));
    partial(1760.0, 0.5, 0.18) + partial(2349.0, 0.3, 0.2).delay(0.045) + rime.gain(0.4)
}

/// A short, low buzz.
pub fn shock() -> Signal {
    let buzz = pulse(0.13, lfo(147.0, 61.0, 0.2), 0.12).band_pass(1100.0, 1.2);
    (buzz.gain(2.0) + crackle(0.13, 260.0, 6000.0).gain(0.4)).envelope(sustain(0.002, 0.06, 0.07))
}

/// A deep "whoomph". It has no crack, which is what tells it from a goblin's keg.
pub fn ignite() -> Signal {
    let fireball = noise(0.6, 2)
        .resonant_low_pass(glide([(0.0, 260.0), (0.07, 2100.0), (0.6, 240.0)]), 2.0)
        .envelope(sustain(0.015, 0.12, 0.48));
    let embers = crackle(0.6, 70.0, 2600.0).envelope(decay(1.1));
    (boom(54.0, 0.5).low_pass(900.0) + fireball.gain(3.0)).drive(1.4) + embers.gain(0.35)
}

/// A pane breaks, and its pieces tinkle down.
pub fn shatter() -> Signal {
    let piece = |count: f32| {
        let glass = metal_hit(1900.0 + count * 1130.0 % 2900.0, 0.16);
        glass.gain(0.5 * 0.84_f32.powf(count)).delay(count * count * 0.0016)
    };
    let spray = crackle(0.3, 1400.0, approach(7500.0, 3500.0, 0.2)).envelope(decay(0.4));
    (thud(105.0, 0.16) + smack(3600.0, 0.07).gain(1.3)).drive(1.3)
        + spray
        + repeat(12, 0.016, piece).delay(0.012)
}

/// Four arcs, each higher than the last.
pub fn leap() -> Signal {
    let arc = |count: f32| {
        let pitch = [587.0, 784.0, 880.0, 1175.0][count as usize];
        let tone = saw(0.1, lfo(approach(pitch * 2.0, pitch, 0.02), 140.0, 0.12));
        (tone.low_pass(5000.0) + crackle(0.1, 600.0, 5500.0)).envelope(decay(0.2))
    };
    let hum = sine(0.3, 73.4).drive(3.0).envelope(decay(0.5));
    repeat(4, 0.05, arc).drive(1.4) + hum.gain(0.35) + whoosh(3000.0, 0.1).gain(0.2)
}
