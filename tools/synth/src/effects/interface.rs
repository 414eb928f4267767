//! The interface, which is made of wood and iron.

use super::phrase::melody;
use crate::dsp::curve::{glide, sustain};
use crate::dsp::{Signal, noise};
use crate::foley::{knock, metal_hit, smack};
use crate::instruments::struck::{marimba, partial, steel_bar};

/// A panel runs along its groove, and meets the stop.
pub fn menu_open() -> Signal {
    let groove = noise(0.15, 1).band_pass(glide([(0.0, 450.0), (0.15, 1200.0)]), 2.5);
    groove.envelope(sustain(0.02, 0.11, 0.04)).gain(2.0) + knock(294.0).gain(0.7).delay(0.13)
}

/// A latch lifts, and drops.
pub fn menu_switch() -> Signal {
    let lift = metal_hit(1175.0, 0.05) + smack(2600.0, 0.01).gain(0.4);
    let drop = metal_hit(784.0, 0.12) + knock(392.0).gain(0.8);
    // Driven, or its peak would be far above its loudness.
    (lift.gain(0.3) + drop.delay(0.05)).drive(3.0).low_pass(5000.0)
}

/// A wooden notch. It comes many times a second, so it is short and has little treble.
pub fn menu_tick() -> Signal {
    (partial(587.0, 1.0, 0.06) + partial(1350.0, 0.3, 0.03) + smack(1500.0, 0.008).gain(0.4))
        .drive(2.0)
}

/// A run up wooden bars, on to an iron one.
pub fn combo() -> Signal {
    melody(marimba, "D5 G5 A5", 0.05, 0.1) + melody(steel_bar, "D6", 0.05, 0.1).delay(0.15)
}
