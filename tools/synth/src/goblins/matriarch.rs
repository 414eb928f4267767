//! A boss: the mother of imps, all wings and fire.

use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, sine};
use crate::foley::{boom, flame, pop, repeat, smack, thud, whoosh};
use crate::sound_spec::{COURTYARD, HALL, SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EE, EH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up-0", hawk, -10.5, SMALL_ROOM),
    spec("strike-0", spit, -12.5, COURTYARD),
    spec("wind-up-1", scream, -10.5, SMALL_ROOM),
    spec("strike-1", swoop, -12.5, COURTYARD),
    spec("wind-up-2", invoke, -10.5, SMALL_ROOM),
    spec("strike-2", rain, -11.5, COURTYARD),
    spec("hurt", hurt, -19.0, SMALL_ROOM),
    spec("death", death, -8.5, HALL),
];

const VOICE: Voice = Voice { hertz: 520.0, size: 0.85, roughness: 0.7, vibrato_rate: 13.0 };

/// A gargle, while the furnace draws.
fn hawk() -> Signal {
    let gargle = VOICE.syllable(0.86, [(OH, 0.4), (AH, 0.5), (EH, 0.95)]).gain(lfo(0.7, 26.0, 0.9));
    let furnace = flame(0.86, glide([(0.0, 400.0), (0.86, 3500.0)]));
    gargle + furnace.envelope(sustain(0.2, 0.8, 0.06)).gain(0.5)
}

/// "Ptoo", and a fireball.
fn spit() -> Signal {
    let fireball = flame(0.55, approach(4000.0, 450.0, 0.4)).envelope(sustain(0.01, 0.12, 0.43));
    pop(600.0) + thud(95.0, 0.15) + VOICE.bark(0.1, OO, 0.9).gain(0.6) + fireball
}

/// A bird of prey, beating for height.
fn scream() -> Signal {
    let cry = VOICE.syllable(0.86, [(EH, 1.3), (EE, 2.1), (EE, 2.6)]);
    cry.gain(0.8) + repeat(4, 0.2, |_| wingbeat())
}

fn swoop() -> Signal {
    let passing = VOICE.syllable(0.6, [(EE, 2.3), (EH, 2.0), (AH, 0.9)]);
    wingbeat() + whoosh(1400.0, 0.8).gain(lfo(1.3, 22.0, 0.3)) + passing.gain(0.3)
}

/// A witch's laugh, which ends on a sung tritone.
fn invoke() -> Signal {
    let sung = |tune: f32| VOICE.syllable(0.4, [(OH, tune * 0.9), (AH, tune), (AH, tune * 1.2)]);
    repeat(4, 0.115, |ha| VOICE.bark(0.09, AH, 1.5 - ha * 0.12))
        + (sung(1.13) + sung(1.6)).gain(0.65).delay(0.47)
}

/// The sky catches, and pieces of it whistle down.
fn rain() -> Signal {
    let ember = |count: f32| {
        let top = 2300.0 + count * 370.0 % 900.0;
        sine(0.45, glide([(0.0, top), (0.45, top / 3.0)])).envelope(sustain(0.05, 0.2, 0.25))
    };
    flame(1.4, approach(3000.0, 700.0, 1.0)).envelope(sustain(0.01, 0.4, 1.0))
        + thud(58.0, 0.45)
        + repeat(6, 0.16, ember).gain(0.25)
}

fn hurt() -> Signal {
    VOICE.syllable(0.18, [(EH, 1.5), (AH, 1.7), (AH, 1.0)])
}

/// She falls screaming, and goes up in flames.
fn death() -> Signal {
    let fall = VOICE.syllable(1.4, [(EE, 2.2), (AH, 2.5), (OO, 0.45)]).gain(lfo(0.55, 8.0, 0.4));
    let pyre = flame(1.7, approach(3500.0, 300.0, 1.2)).envelope(decay(2.6));
    boom(70.0, 0.5).gain(0.7)
        + fall
        + repeat(5, 0.22, |_| wingbeat().gain(0.4))
        + (boom(42.0, 1.5) + pyre.gain(0.7)).delay(1.3)
}

fn wingbeat() -> Signal {
    whoosh(420.0, 0.18) + smack(500.0, 0.06)
}
