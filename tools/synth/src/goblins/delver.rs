//! A boss: a fat miner with a rock drill.

use crate::dsp::curve::{Curve, approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, saw};
use crate::foley::{boom, clatter, debris, gravel, metal_hit, motor, repeat, scrape};
use crate::foley::{thud, whoosh};
use crate::sound_spec::{COURTYARD, HALL, SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up-0", hoist, -10.5, SMALL_ROOM),
    spec("strike-0", bore, -10.5, COURTYARD),
    spec("wind-up-1", spin_up, -10.5, SMALL_ROOM),
    spec("strike-1", charge, -12.0, COURTYARD),
    spec("wind-up-2", roar, -10.5, SMALL_ROOM),
    spec("strike-2", cave_in, -11.0, HALL),
    spec("hurt", hurt, -19.0, SMALL_ROOM),
    spec("death", death, -8.5, HALL),
];

const VOICE: Voice = Voice { hertz: 104.0, size: 1.2, roughness: 0.75, vibrato_rate: 8.0 };

/// "Hup!", and the bit hammers the air, ever higher.
fn hoist() -> Signal {
    let blow = |count: f32| {
        (thud(90.0 + count * 7.0, 0.07) + metal_hit(620.0 + count * 60.0, 0.08)).drive(2.5)
    };
    VOICE.bark(0.22, OH, 1.5) + repeat(11, 0.058, blow).low_pass(6000.0).delay(0.2)
}

/// The bit goes into rock, and labours.
fn bore() -> Signal {
    let hammer = repeat(12, 0.055, |_| thud(66.0, 0.1)).envelope(sustain(0.001, 0.4, 0.35));
    let grinding = drill(0.7, approach(190.0, 70.0, 0.4)) + gravel(0.7);
    (boom(48.0, 0.7) + hammer.gain(0.7) + grinding.gain(0.45)).drive(1.2) + debris().gain(0.7)
}

/// One unbroken whine, with no voice, so that it is not taken for his other attacks.
fn spin_up() -> Signal {
    drill(0.87, glide([(0.0, 70.0), (0.3, 150.0), (0.87, 300.0)]))
}

/// The drill goes by, with short legs after it.
fn charge() -> Signal {
    let passing = drill(0.95, glide([(0.0, 310.0), (0.4, 290.0), (0.95, 170.0)]));
    let steps = repeat(8, 0.105, |step| thud(68.0 + step % 2.0 * 12.0, 0.14));
    (passing.gain(0.7) + steps.gain(0.7)).envelope(sustain(0.002, 0.5, 0.45))
        + whoosh(900.0, 0.9).gain(0.6)
}

/// A gulp of air, and a roar that loosens the grit.
fn roar() -> Signal {
    let bellow = VOICE.syllable(0.69, [(OH, 1.2), (AH, 1.9), (AH, 2.5)])
        + VOICE.syllable(0.69, [(OO, 0.6), (OH, 0.95), (AH, 1.25)]).gain(0.6)
        + gravel(0.69).gain(0.25);
    VOICE.syllable(0.16, [(OO, 1.0), (OO, 1.3), (EH, 2.0)]) + bellow.delay(0.18)
}

/// The roar trails off, the roof cracks, and boulders land.
fn cave_in() -> Signal {
    let boulder = |count: f32| boom(44.0 + count * 17.0 % 40.0, 0.5).gain(0.8 - count * 0.12);
    let rumble = noise(1.6, 6).low_pass(170.0).envelope(sustain(0.05, 0.6, 1.0));
    VOICE.syllable(0.5, [(AH, 2.5), (AH, 2.1), (OH, 1.2)]).gain(0.5)
        + gravel(1.2).envelope(decay(2.5)).gain(0.6)
        + repeat(5, 0.19, boulder).low_pass(2600.0)
        + rumble.gain(5.0)
        + debris().delay(0.3)
}

/// "Oof", from the belly.
fn hurt() -> Signal {
    VOICE.syllable(0.18, [(OH, 1.6), (OO, 1.4), (OO, 0.9)]) + thud(105.0, 0.12).gain(0.6)
}

/// The drill runs away with him and bursts, and his helmet comes down last.
fn death() -> Signal {
    let runaway = drill(1.28, lfo(glide([(0.0, 110.0), (1.28, 420.0)]), 6.0, 0.15));
    let wreck = boom(38.0, 1.7) + debris() + clatter(480.0).gain(0.4).delay(0.7);
    boom(64.0, 0.5).gain(0.7)
        + VOICE.syllable(1.25, [(OH, 1.6), (AH, 2.7), (OO, 1.1)]).gain(0.6)
        + runaway.gain(0.35)
        + wreck.delay(1.3)
}

/// A motor, and the gears and bit that it turns.
fn drill(seconds: f32, firing: impl Curve) -> Signal {
    let gears = saw(seconds, lfo(|t| firing.at(t) * 6.0, 33.0, 0.02)).low_pass(5000.0);
    let bit = scrape(seconds, |t| firing.at(t) * 13.0);
    motor(seconds, firing).gain(0.6)
        + (gears.gain(0.55) + bit.gain(0.6)).envelope(sustain(0.01, seconds - 0.04, 0.04))
}
