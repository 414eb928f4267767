//! A log on chains, and the crew that swings it.

use crate::dsp::Signal;
use crate::dsp::curve::{decay, glide, sustain};
use crate::foley::{boom, chain, crackle, creak, debris, knock, repeat, timber};
use crate::sound_spec::{COURTYARD, SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EE, EH, OH, Voice, Vowel};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", heave, -11.5, SMALL_ROOM),
    spec("strike", strike, -12.0, COURTYARD),
    spec("hurt", hurt, -20.0, SMALL_ROOM),
    spec("death", collapse, -12.5, COURTYARD),
];

/// The chains take the weight: "heave... ho!"
fn heave() -> Signal {
    chain(18, 1500.0).gain(0.75)
        + crew(0.42, [(EH, 0.9), (EE, 1.1), (EE, 1.2)]).delay(0.04)
        + crew(0.26, [(OH, 1.3), (OH, 1.55), (AH, 1.7)]).delay(0.53)
}

fn strike() -> Signal {
    timber(58.0, 0.8) + boom(46.0, 0.5).low_pass(1200.0).gain(0.5) + slack_chain().delay(0.1)
}

/// A chip off the frame.
fn hurt() -> Signal {
    timber(150.0, 0.12) + chain(2, 1500.0).gain(0.25)
}

/// The frame splits and groans, the log drops, and the planks follow.
fn collapse() -> Signal {
    let split = crackle(0.25, 900.0, 1900.0).envelope(decay(0.45)) + knock(420.0);
    let groan =
        creak(0.45, glide([(0.0, 70.0), (0.45, 22.0)]), glide([(0.0, 520.0), (0.45, 260.0)]));
    let plank = |count: f32| timber(105.0 + count * 47.0 % 110.0, 0.16).gain(0.6 - count * 0.08);
    let wreck = timber(52.0, 0.6) + repeat(6, 0.11, plank).delay(0.13) + slack_chain();
    split
        + groan.envelope(sustain(0.02, 0.35, 0.1)).gain(0.6)
        + (wreck + debris().gain(0.5)).delay(0.4)
}

fn slack_chain() -> Signal {
    chain(10, 1300.0).gain(decay(1.0)).gain(0.3)
}

/// Three goblins, not quite together.
fn crew(seconds: f32, points: [(Vowel, f32); 3]) -> Signal {
    let goblin = |count: f32| {
        let hertz = 150.0 + count * 37.0;
        let voice = Voice { hertz, size: 1.0, roughness: 0.45, vibrato_rate: 9.0 + count * 2.0 };
        voice.syllable(seconds, points).gain(0.45)
    };
    repeat(3, 0.01, goblin)
}
