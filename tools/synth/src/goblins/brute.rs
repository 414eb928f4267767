//! Big, slow and loud.

use crate::dsp::curve::{decay, lfo};
use crate::dsp::{Signal, noise};
use crate::foley::{debris, smack, thud};
use crate::sound_spec::{COURTYARD, SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", roar, -11.5, SMALL_ROOM),
    spec("strike", slam, -12.0, COURTYARD),
    spec("hurt", hurt, -20.0, SMALL_ROOM),
    spec("death", death, -13.5, COURTYARD),
];

const VOICE: Voice = Voice { hertz: 105.0, size: 1.15, roughness: 0.9, vibrato_rate: 23.0 };

fn roar() -> Signal {
    VOICE.syllable(0.62, [(OH, 0.85), (AH, 1.25), (EH, 1.8)])
}

/// Fists, then the shock rolling along the ground.
fn slam() -> Signal {
    let shock = noise(0.6, 3).low_pass(380.0).gain(lfo(5.0, 19.0, 0.6)).envelope(decay(0.9));
    (thud(48.0, 0.55) + smack(1300.0, 0.1) + shock).drive(1.4) + debris().gain(0.5)
}

fn hurt() -> Signal {
    VOICE.bark(0.17, OO, 1.1)
}

/// A groan, and a fall.
fn death() -> Signal {
    VOICE.syllable(0.55, [(AH, 1.6), (OH, 1.2), (OO, 0.5)]).gain(0.7) + thud(52.0, 0.4).delay(0.42)
}
