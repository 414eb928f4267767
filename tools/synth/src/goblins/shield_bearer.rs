//! A voice in a bucket, behind a sheet of iron.

use crate::dsp::curve::{glide, sustain};
use crate::dsp::{Signal, noise};
use crate::foley::{clatter, knock, metal_hit, repeat, smack, thud, whoosh};
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", wind_up, -12.5, SMALL_ROOM),
    spec("strike", jab, -18.0, SMALL_ROOM),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -16.0, SMALL_ROOM),
];

const VOICE: Voice = Voice { hertz: 190.0, size: 1.05, roughness: 0.25, vibrato_rate: 22.0 };

/// It beats its shield twice, and braces.
fn wind_up() -> Signal {
    let clank =
        |beat: f32| (metal_hit(540.0 + beat * 130.0, 0.36) + smack(2400.0, 0.03)).drive(2.5);
    let brace = VOICE.syllable(0.26, [(OO, 0.9), (OH, 1.1), (OH, 1.7)]);
    repeat(2, 0.13, clank).low_pass(7000.0) + helmeted(brace).gain(0.6).delay(0.15)
}

/// A spear scrapes over the rim.
fn jab() -> Signal {
    let scrape = noise(0.12, 1).band_pass(glide([(0.0, 2200.0), (0.1, 5200.0)]), 9.0);
    scrape.envelope(sustain(0.008, 0.07, 0.05)).gain(3.0)
        + whoosh(1700.0, 0.12)
        + knock(420.0).gain(0.6).delay(0.08)
}

fn hurt() -> Signal {
    helmeted(VOICE.bark(0.12, OH, 1.2)) + metal_hit(980.0, 0.1).gain(0.4)
}

fn death() -> Signal {
    let groan = helmeted(VOICE.syllable(0.26, [(AH, 1.6), (OH, 1.3), (OO, 0.6)]));
    thud(90.0, 0.14) + groan.gain(0.6) + clatter(470.0).gain(0.7).delay(0.08)
}

/// A reflection this close rings like tin.
fn helmeted(voice: Signal) -> Signal {
    repeat(4, 0.0023, |bounce| voice.clone().gain(0.7_f32.powf(bounce + 1.0)))
}
