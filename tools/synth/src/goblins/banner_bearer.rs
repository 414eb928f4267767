//! A small horn, and a big flag.

use crate::dsp::curve::{decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, saw};
use crate::foley::{knock, repeat, smack, thud, war_horn};
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};
use crate::voice::{EE, EH, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", call, -12.5, SMALL_ROOM),
    spec("strike", rally, -16.5, SMALL_ROOM),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -15.5, SMALL_ROOM),
];

const VOICE: Voice = Voice { hertz: 250.0, size: 0.9, roughness: 0.35, vibrato_rate: 14.0 };

/// "Taaa-TA": long and then short, unlike an imp, and well above the horn that calls a horde.
fn call() -> Signal {
    war_horn(311.1, 0.3) + war_horn(466.2, 0.16).delay(0.27)
}

/// The pole comes down with a "hey!".
fn rally() -> Signal {
    let cry = VOICE.syllable(0.2, [(EH, 1.3), (EH, 1.6), (EE, 1.5)]);
    (thud(100.0, 0.12) + knock(480.0)).gain(0.6) + cry.gain(0.6) + flag(0.35)
}

/// A cracked note.
fn hurt() -> Signal {
    war_horn(466.2, 0.09) + smack(1800.0, 0.03).gain(0.4)
}

/// The horn runs out of breath, and the pole bounces.
fn death() -> Signal {
    let droop = saw(0.42, lfo(glide([(0.0, 622.0), (0.12, 560.0), (0.42, 190.0)]), 12.0, 0.04))
        .resonant_low_pass(glide([(0.0, 1800.0), (0.42, 600.0)]), 2.5)
        .envelope(sustain(0.008, 0.25, 0.17));
    let pole = repeat(3, 0.08, |bounce| knock(480.0).gain(0.8 - bounce * 0.25));
    droop.gain(0.7) + flag(0.4).gain(0.5) + pole.delay(0.36)
}

/// Cloth snapping in the wind.
fn flag(seconds: f32) -> Signal {
    noise(seconds, 8)
        .band_pass(1300.0, 0.9)
        .gain(lfo(1.2, 17.0, 1.0))
        .envelope(decay(seconds * 2.0))
}
