//! Wood, gut and a thin whine.

use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, saw, sine};
use crate::foley::{creak, knock};
use crate::instruments::struck::partial;
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};
use crate::voice::{EE, EH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", draw, -12.5, SMALL_ROOM),
    spec("strike", loose, -17.0, SMALL_ROOM),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -16.5, SMALL_ROOM),
];

const DRAW_SECONDS: f32 = 0.5;
const VOICE: Voice = Voice { hertz: 420.0, size: 0.9, roughness: 0.1, vibrato_rate: 12.0 };

/// The knock of the arrow on the bow, then a creak that quickens and a string that tightens. As a
/// warning it is loud from the start and rises; having no voice in it tells it from the others.
fn draw() -> Signal {
    let nock = partial(1150.0, 0.8, 0.07) + partial(2480.0, 0.4, 0.04);
    let slips = lfo(glide([(0.0, 30.0), (DRAW_SECONDS, 105.0)]), 13.0, 0.12);
    let strain = glide([(0.0, 620.0), (DRAW_SECONDS, 1240.0)]);
    let wood = creak(DRAW_SECONDS, slips, strain);
    let string = sine(DRAW_SECONDS, strain).gain(0.3);
    nock + (wood + string).envelope(sustain(0.01, DRAW_SECONDS - 0.04, 0.04))
}

/// A twang, and the arrow's hiss.
fn loose() -> Signal {
    let snap = noise(0.03, 1).band_pass(2400.0, 1.0).envelope(decay(0.04));
    let twang = saw(0.26, lfo(approach(330.0, 175.0, 0.04), 32.0, 0.04))
        .resonant_low_pass(approach(4200.0, 500.0, 0.13), 2.5)
        .envelope(decay(0.4));
    let hiss = noise(0.2, 2)
        .band_pass(glide([(0.0, 5200.0), (0.2, 2200.0)]), 4.0)
        .envelope(sustain(0.02, 0.04, 0.16));
    (snap.gain(1.8) + twang).drive(1.4) + hiss.gain(0.9).delay(0.015)
}

fn hurt() -> Signal {
    VOICE.syllable(0.14, [(OH, 0.9), (OH, 1.1), (EE, 1.5)])
}

/// The bow snaps, and its string goes slack.
fn death() -> Signal {
    let slack = saw(0.35, lfo(approach(260.0, 70.0, 0.25), 19.0, 0.15))
        .resonant_low_pass(approach(3000.0, 400.0, 0.25), 4.0)
        .envelope(decay(0.6));
    let whine = VOICE.syllable(0.24, [(EE, 1.5), (EH, 1.3), (OO, 0.6)]);
    knock(900.0) + slack.gain(0.7) + whine.gain(0.6).delay(0.03)
}
