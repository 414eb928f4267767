//! What a place does to those in it: steam, wind, lava and ice.

use super::phrase::melody;
use crate::dsp::curve::{Curve, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, sine};
use crate::foley::{bubbles, crackle, metal_hit, pop, rumble, smack, thud, whoosh};
use crate::instruments::drums::steam;
use crate::instruments::struck::kalimba;

/// A vent coughs, and its jet climbs.
pub fn spring() -> Signal {
    let jet = noise(0.5, 3).band_pass(glide([(0.0, 600.0), (0.35, 3800.0)]), 2.5);
    thud(95.0, 0.12).gain(0.5)
        + jet.envelope(sustain(0.01, 0.2, 0.3)).gain(2.5)
        + steam(1).gain(0.5)
}

/// Rises for 0.8 s and dies over 2 s. It starts above silence, because the rise is the warning.
pub fn gust() -> Signal {
    let howl = lfo(glide([(0.0, 380.0), (0.8, 1050.0), (2.8, 330.0)]), 2.7, 0.05);
    let whistle = |ratio: f32, seed| noise(2.8, seed).band_pass(move |t| howl.at(t) * ratio, 14.0);
    let rush = noise(2.8, 3).band_pass(howl, 0.9).low_pass(3500.0);
    (whistle(1.0, 1) + whistle(1.5, 2).gain(0.6) + rush.gain(0.35))
        .gain(glide([(0.0, 0.55), (0.8, 1.0)]))
        .envelope(sustain(0.02, 0.9, 1.9))
}

/// Slow, thick bubbles, then quicker ones, over a rising rumble.
pub fn lava_rises() -> Signal {
    let boil = bubbles(11, 0.1, 260.0) + bubbles(11, 0.055, 440.0).gain(0.6).delay(0.5);
    let depths = rumble(1.2, glide([(0.0, 55.0), (1.2, 105.0)]));
    (boil.drive(4.0) + depths.gain(0.4) + crackle(1.2, 40.0, 2400.0).gain(0.2))
        .envelope(sustain(0.005, 1.0, 0.25))
}

/// A slide whistle down, a far-off bump, and a pop as the hero is put back.
pub fn fall() -> Signal {
    let drop = sine(0.45, lfo(glide([(0.0, 1175.0), (0.45, 220.0)]), 11.0, 0.03)).drive(1.8);
    let back = pop(880.0) + melody(kalimba, "A4 D5", 0.06, 0.1).gain(0.5);
    drop.envelope(sustain(0.006, 0.2, 0.35)).gain(0.7)
        + whoosh(900.0, 0.45).gain(0.4)
        + thud(60.0, 0.2).low_pass(500.0).gain(0.7).delay(0.42)
        + back.gain(0.7).delay(0.6)
}

/// It cracks off the roof, and whistles down.
pub fn icicle() -> Signal {
    let splinters = crackle(0.12, 1200.0, 4800.0).envelope(decay(0.2));
    let crack = (smack(3800.0, 0.04) + metal_hit(2350.0, 0.14) + splinters).drive(1.6);
    let whistle = sine(0.5, glide([(0.0, 3300.0), (0.5, 1500.0)]));
    crack + whistle.envelope(sustain(0.12, 0.42, 0.08)).gain(0.22).delay(0.08)
}
