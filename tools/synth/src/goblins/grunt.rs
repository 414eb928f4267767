//! The common goblin: more pantomime than menace.

use crate::dsp::curve::{Curve, approach, decay, glide, lfo, sustain, swell};
use crate::dsp::{Signal, noise, sine};
use crate::foley::pop;
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, OO, Voice, formant_voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", wind_up, -13.5, SMALL_ROOM),
    spec("strike", swipe, -19.5, SMALL_ROOM),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -16.5, SMALL_ROOM),
];

const VOICE: Voice = Voice { hertz: 330.0, size: 0.8, roughness: 0.3, vibrato_rate: 31.0 };

/// A cork's pop, and a squealed "ee-yow".
fn death() -> Signal {
    let splat = noise(0.09, 1).band_pass(approach(2200.0, 500.0, 0.06), 1.2).envelope(decay(0.11));
    let thump = sine(0.1, approach(200.0, 80.0, 0.05)).envelope(decay(0.13));
    let pitch = lfo(glide([(0.0, 560.0), (0.045, 930.0), (0.23, 360.0)]), 31.0, 0.04);
    let formant_1 = glide([(0.0, 550.0), (0.09, 1100.0), (0.23, 550.0)]);
    let formant_2 = glide([(0.0, 2900.0), (0.07, 2200.0), (0.23, 950.0)]);
    let squeal =
        formant_voice(0.23, pitch, formant_1, formant_2).envelope(sustain(0.012, 0.11, 0.12));
    (pop(950.0) + splat.gain(1.2) + thump.gain(0.6)).drive(1.4) + squeal.gain(0.7).delay(0.02)
}

/// A rasping "hnyaaAH!". It is loud from the start, to leave time to react, and it rises where
/// shots and kills fall, so the ear picks it out of a fight.
fn wind_up() -> Signal {
    let pitch = glide([(0.0, 190.0), (0.2, 290.0), (0.35, 520.0)]);
    let formant_1 = glide([(0.0, 600.0), (0.35, 1250.0)]);
    let formant_2 = glide([(0.0, 1700.0), (0.35, 2900.0)]);
    let snarl = formant_voice(0.35, lfo(pitch, 47.0, 0.05), formant_1, formant_2)
        .gain(lfo(1.0, 29.0, 0.45));
    let whistle = sine(0.35, |t| pitch.at(t) * 4.0).gain(0.14);
    (snarl + whistle).gain(glide([(0.0, 0.65), (0.3, 1.0)])).envelope(sustain(0.012, 0.31, 0.04))
}

/// A heavy stick through the air.
fn swipe() -> Signal {
    let pass = glide([(0.0, 500.0), (0.055, 2100.0), (0.2, 380.0)]);
    let air = noise(0.2, 2).band_pass(pass, 2.4).low_pass(5000.0);
    let weight = noise(0.2, 3).band_pass(|t| pass.at(t) / 5.0, 3.0);
    (air + weight.gain(2.0)).gain(swell(0.04)).envelope(sustain(0.001, 0.06, 0.14))
}

fn hurt() -> Signal {
    VOICE.syllable(0.13, [(AH, 1.2), (AH, 1.4), (OO, 0.8)])
}
