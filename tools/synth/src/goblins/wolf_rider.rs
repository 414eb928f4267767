//! The wolf makes nearly all the noise.

use crate::dsp::curve::{Curve, glide, lfo, sustain};
use crate::dsp::{Signal, sine};
use crate::foley::{repeat, smack, thud, whoosh};
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EH, OH, Voice, formant_voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", howl, -12.0, SMALL_ROOM),
    spec("strike", gallop, -15.5, SMALL_ROOM),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -15.5, SMALL_ROOM),
];

const SNARL: Voice = Voice { hertz: 140.0, size: 0.95, roughness: 0.9, vibrato_rate: 33.0 };

/// "Ah-wooo": one long, smooth note, where other breeds rasp or stutter.
fn howl() -> Signal {
    let pitch = glide([(0.0, 330.0), (0.09, 400.0), (0.2, 640.0), (0.55, 720.0), (0.7, 650.0)]);
    whine(0.7, lfo(pitch, 6.0, 0.012))
}

/// Three bounds of three beats each.
fn gallop() -> Signal {
    let paw =
        |beat: f32| (thud(120.0 - beat * 18.0, 0.08) + smack(900.0, 0.04)).gain(0.6 + beat * 0.2);
    repeat(3, 0.25, |_| repeat(3, 0.06, paw)).envelope(sustain(0.001, 0.45, 0.6))
        + SNARL.syllable(0.2, [(OH, 1.0), (AH, 1.3), (EH, 1.1)]).gain(0.35)
        + whoosh(1200.0, 0.6).gain(0.2)
}

fn hurt() -> Signal {
    yelp(1050.0)
}

/// It yelps and whimpers, and its rider lands a moment after it.
fn death() -> Signal {
    repeat(3, 0.14, |count| yelp(1150.0 - count * 190.0).gain(1.0 - count * 0.25))
        + thud(70.0, 0.2).gain(0.8).delay(0.3)
        + thud(125.0, 0.1).gain(0.5).delay(0.48)
}

fn yelp(hertz: f32) -> Signal {
    whine(0.11, glide([(0.0, hertz * 0.7), (0.025, hertz), (0.11, hertz * 0.6)]))
}

/// Nearly a pure tone, with a muzzle that closes from "ah" to "oo".
fn whine(seconds: f32, pitch: impl Curve) -> Signal {
    let muzzle = glide([(0.0, 1900.0), (seconds, 1100.0)]);
    (sine(seconds, pitch).gain(-0.7) + formant_voice(seconds, pitch, 750.0, muzzle).gain(0.45))
        .envelope(sustain(0.008, seconds * 0.8, seconds * 0.2))
}
