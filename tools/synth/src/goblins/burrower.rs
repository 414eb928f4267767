//! Claws and earth, and a voice with its mouth full.

use crate::dsp::curve::{approach, decay, glide, sustain};
use crate::dsp::{Signal, noise};
use crate::foley::{debris, gravel, repeat, rumble, smack, thud};
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};
use crate::voice::{EH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", dig, -12.0, SMALL_ROOM),
    spec("strike", erupt, -14.0, SMALL_ROOM),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -16.0, SMALL_ROOM),
];

const VOICE: Voice = Voice { hertz: 210.0, size: 1.0, roughness: 0.5, vibrato_rate: 38.0 };

/// A rumble that comes up from below. The claws carry it over the music's bass.
fn dig() -> Signal {
    let claws = repeat(8, 0.072, |stroke| smack(420.0 + stroke * 90.0, 0.07));
    let ground = rumble(0.6, glide([(0.0, 110.0), (0.6, 280.0)])) + claws.gain(2.2);
    ground.drive(1.2).envelope(sustain(0.006, 0.55, 0.05)) + gravel(0.25).gain(0.3).delay(0.35)
}

/// The ground bursts, and clods come down.
fn erupt() -> Signal {
    let spray = noise(0.4, 4).band_pass(approach(400.0, 2200.0, 0.12), 0.8).envelope(decay(0.55));
    (thud(72.0, 0.22) + spray.gain(2.5)).drive(1.4) + gravel(0.35).gain(0.6) + debris().gain(0.6)
}

fn hurt() -> Signal {
    VOICE.bark(0.12, OO, 1.2).low_pass(900.0) + gravel(0.1).gain(0.4)
}

/// Its hole falls in, and muffles it.
fn death() -> Signal {
    let groan = VOICE.syllable(0.36, [(EH, 1.7), (OH, 1.3), (OO, 0.6)]);
    groan.low_pass(glide([(0.0, 3500.0), (0.36, 250.0)]))
        + gravel(0.45).gain(0.5)
        + thud(80.0, 0.16).gain(0.6).delay(0.3)
}
