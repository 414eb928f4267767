//! A boss: a mountain in armour, with a hammer.

use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, saw, sine};
use crate::foley::{boom, clatter, debris, metal_hit, repeat, scrape, smack, thud, whoosh};
use crate::sound_spec::{COURTYARD, HALL, SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up-0", heft, -10.5, SMALL_ROOM),
    spec("strike-0", smash, -10.0, COURTYARD),
    spec("wind-up-1", snort, -10.5, SMALL_ROOM),
    spec("strike-1", charge, -12.0, COURTYARD),
    spec("wind-up-2", gather, -10.5, SMALL_ROOM),
    spec("strike-2", flop, -9.5, COURTYARD),
    spec("hurt", hurt, -19.0, SMALL_ROOM),
    spec("death", death, -8.5, HALL),
];

const VOICE: Voice = Voice { hertz: 78.0, size: 1.35, roughness: 1.0, vibrato_rate: 17.0 };

/// One long heave, as the hammer grinds off the ground.
fn heft() -> Signal {
    let grind = scrape(0.85, glide([(0.0, 900.0), (0.85, 3200.0)]));
    VOICE.syllable(0.87, [(OO, 1.0), (AH, 1.4), (EH, 2.4)])
        + grind.envelope(sustain(0.1, 0.8, 0.05))
        + metal_hit(330.0, 0.4).gain(0.6)
}

/// An anvil dropped on a road.
fn smash() -> Signal {
    (boom(46.0, 0.9) + metal_hit(294.0, 1.1).gain(1.1)).drive(1.3) + debris().gain(0.7)
}

/// A bull: it snorts and paws three times, then bellows.
fn snort() -> Signal {
    let blow = |count: f32| {
        let nose = noise(0.13, 2).band_pass(700.0 + count * 250.0, 2.0).gain(lfo(6.0, 48.0, 0.7));
        (nose.envelope(sustain(0.008, 0.07, 0.06)) + thud(70.0, 0.16)).drive(1.3)
    };
    repeat(3, 0.18, blow) + VOICE.syllable(0.34, [(OO, 1.5), (OH, 2.0), (AH, 2.6)]).delay(0.53)
}

/// A gallop in plate.
fn charge() -> Signal {
    let step = |count: f32| thud(60.0, 0.2) + metal_hit(410.0 + count % 2.0 * 90.0, 0.15).gain(0.5);
    repeat(7, 0.125, step).envelope(sustain(0.001, 0.6, 0.6))
        + VOICE.syllable(0.7, [(AH, 2.2), (AH, 2.0), (OH, 1.3)]).gain(0.5)
        + whoosh(700.0, 0.9).gain(0.6)
}

/// "Ho, ho, hooo!", under a slide whistle.
fn gather() -> Signal {
    let slide = sine(0.47, lfo(glide([(0.0, 400.0), (0.47, 1500.0)]), 9.0, 0.03));
    let leap = VOICE.syllable(0.47, [(OH, 1.7), (OO, 2.4), (OO, 3.4)])
        + slide.envelope(sustain(0.05, 0.42, 0.05)).gain(0.35);
    repeat(2, 0.2, |ho| VOICE.bark(0.15, OH, 1.5 + ho * 0.3)) + leap.delay(0.4)
}

/// A slap, a quake, and a belly that goes on wobbling.
fn flop() -> Signal {
    let belly = saw(0.8, lfo(approach(130.0, 62.0, 0.5), 9.0, 0.3))
        .resonant_low_pass(lfo(520.0, 9.0, 0.6), 4.0)
        .envelope(decay(1.5));
    (smack(1500.0, 0.2).gain(2.0) + boom(38.0, 1.1).low_pass(1200.0) + belly.gain(0.7)).drive(1.3)
}

fn hurt() -> Signal {
    VOICE.bark(0.2, AH, 1.3) + metal_hit(360.0, 0.2).gain(0.5)
}

/// He bellows, topples, and his armour follows piece by piece.
fn death() -> Signal {
    let bellow = VOICE.syllable(1.4, [(EH, 2.0), (AH, 2.6), (OO, 0.7)]);
    let pieces = repeat(3, 0.3, |piece| clatter(300.0 + piece * 170.0).gain(0.5 - piece * 0.13));
    boom(60.0, 0.6).gain(0.7)
        + bellow.gain(0.7)
        + (boom(36.0, 1.7) + debris() + pieces.delay(0.1)).delay(1.3)
}
