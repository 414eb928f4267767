//! It loves its work. The keg itself is the effect `explosion`.

use crate::dsp::curve::{decay, sustain};
use crate::dsp::{Signal, noise};
use crate::foley::{crackle, knock, pop, repeat, smack};
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EE, EH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", wind_up, -12.5, SMALL_ROOM),
    spec("strike", heave, -16.5, SMALL_ROOM),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -16.5, SMALL_ROOM),
];

const VOICE: Voice = Voice { hertz: 480.0, size: 0.75, roughness: 0.35, vibrato_rate: 38.0 };

/// A match, a fuse and a cackle that climbs.
fn wind_up() -> Signal {
    let cackle = repeat(6, 0.095, |heh| VOICE.bark(0.07, EH, 1.0 + heh * 0.11));
    smack(3500.0, 0.05) + fuse(0.6).envelope(sustain(0.005, 0.55, 0.05)) + cackle.delay(0.02)
}

/// "Whee!", as the keg comes down.
fn heave() -> Signal {
    knock(240.0) + VOICE.syllable(0.24, [(OO, 1.0), (EE, 1.9), (EE, 2.2)]).gain(0.7)
}

fn hurt() -> Signal {
    repeat(2, 0.07, |yip| VOICE.bark(0.055, EE, 1.5 - yip * 0.2))
}

/// "Uh-oh", and the fuse spits.
fn death() -> Signal {
    let dismay = VOICE.bark(0.09, AH, 1.4) + VOICE.bark(0.17, OH, 1.05).delay(0.13);
    pop(800.0) + dismay + fuse(0.35).envelope(decay(0.7))
}

fn fuse(seconds: f32) -> Signal {
    noise(seconds, 2).band_pass(5800.0, 2.0).gain(0.9) + crackle(seconds, 140.0, 4200.0).gain(0.4)
}
