//! The only goblin that sings, with a rattle of bones.

use crate::dsp::curve::{Curve, decay, glide, lfo};
use crate::dsp::{Signal, sine};
use crate::foley::{knock, repeat, thud, whoosh};
use crate::sound_spec::{COURTYARD, SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EE, EH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", chant, -12.5, SMALL_ROOM),
    spec("strike", cast, -16.0, COURTYARD),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -15.5, COURTYARD),
];

/// On D, the music's key.
const VOICE: Voice = Voice { hertz: 293.7, size: 0.95, roughness: 0.05, vibrato_rate: 7.0 };

/// "Oo-ma-yee", up a diminished chord, over a drone.
fn chant() -> Signal {
    let sing = |from, to, tune| VOICE.syllable(0.21, [(from, tune * 0.94), (to, tune), (to, tune)]);
    let words = sing(OH, OO, 1.0) + sing(OO, AH, 1.19).delay(0.19) + sing(EH, EE, 1.41).delay(0.38);
    let drone = VOICE.syllable(0.58, [(OO, 0.5), (OH, 0.5), (EE, 0.5)]);
    words + drone.gain(0.45) + repeat(3, 0.19, |_| bones()).gain(0.4)
}

/// The spell warbles away.
fn cast() -> Signal {
    let warble = lfo(glide([(0.0, 1500.0), (0.4, 420.0)]), 15.0, 0.16);
    let spell = sine(0.42, warble) + sine(0.42, |t| warble.at(t) * 1.41).gain(0.6);
    spell.envelope(decay(0.8)) + whoosh(2600.0, 0.3).gain(0.7) + thud(147.0, 0.12).gain(0.5)
}

fn hurt() -> Signal {
    VOICE.syllable(0.14, [(AH, 1.5), (EH, 1.7), (EE, 1.3)]) + bones().gain(0.5)
}

/// A ghost's wail, as the bones scatter.
fn death() -> Signal {
    let wail = VOICE.syllable(0.5, [(EE, 1.6), (OO, 2.2), (OO, 0.8)]).gain(lfo(0.7, 11.0, 0.6));
    wail + repeat(3, 0.12, |fall| bones().gain(0.7 - fall * 0.2))
}

fn bones() -> Signal {
    repeat(3, 0.022, |bone| knock(1500.0 + bone * 370.0).gain(0.6))
}
