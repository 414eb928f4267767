//! Wings and no voice, short and quiet because gnats come in hundreds.

use crate::dsp::curve::{Curve, glide, lfo, sustain};
use crate::dsp::{Signal, pulse};
use crate::foley::{pop, smack};
use crate::instruments::struck::partial;
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", wind_up, -15.0, SMALL_ROOM),
    spec("strike", sting, -24.0, SMALL_ROOM),
    spec("hurt", hurt, -26.0, SMALL_ROOM),
    spec("death", death, -22.0, SMALL_ROOM),
];

/// A mosquito at the ear.
fn wind_up() -> Signal {
    buzz(0.3, glide([(0.0, 420.0), (0.3, 820.0)]))
}

fn sting() -> Signal {
    buzz(0.13, glide([(0.0, 1000.0), (0.13, 380.0)])) + partial(3100.0, 0.5, 0.04)
}

fn hurt() -> Signal {
    buzz(0.06, 760.0)
}

/// Swatted.
fn death() -> Signal {
    let sputter = buzz(0.12, glide([(0.0, 600.0), (0.12, 170.0)])).gain(lfo(0.4, 40.0, 0.9));
    smack(2800.0, 0.025).gain(0.6) + pop(2000.0).gain(0.7) + sputter
}

fn buzz(seconds: f32, pitch: impl Curve) -> Signal {
    pulse(seconds, lfo(pitch, 21.0, 0.035), 0.12)
        .band_pass(2100.0, 1.2)
        .low_pass(6000.0)
        .drive(2.5)
        .envelope(sustain(0.006, seconds * 0.8, seconds * 0.2))
}
