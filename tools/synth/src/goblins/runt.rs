//! Squeaks, short and quiet because runts come in hundreds.

use crate::dsp::Signal;
use crate::foley::{knock, pop, whoosh};
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EE, EH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", wind_up, -15.0, SMALL_ROOM),
    spec("strike", nip, -24.0, SMALL_ROOM),
    spec("hurt", hurt, -26.0, SMALL_ROOM),
    spec("death", death, -21.5, SMALL_ROOM),
];

const VOICE: Voice = Voice { hertz: 700.0, size: 0.6, roughness: 0.1, vibrato_rate: 27.0 };

/// "Nya-nyee!"
fn wind_up() -> Signal {
    VOICE.syllable(0.1, [(EE, 0.8), (AH, 0.9), (AH, 1.0)])
        + VOICE.syllable(0.18, [(EE, 0.95), (EH, 1.2), (EE, 1.6)]).delay(0.11)
}

/// Teeth.
fn nip() -> Signal {
    whoosh(3000.0, 0.07) + knock(1700.0).gain(0.5).delay(0.04)
}

fn hurt() -> Signal {
    VOICE.bark(0.06, EE, 1.4)
}

/// Mostly a pop, so that a mown row sounds like bubble wrap.
fn death() -> Signal {
    pop(1300.0) + VOICE.syllable(0.09, [(EE, 1.5), (EH, 1.7), (OO, 0.9)]).gain(0.35).delay(0.015)
}
