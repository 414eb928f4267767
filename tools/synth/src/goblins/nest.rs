//! A sack of mud, full of young.

use crate::dsp::curve::{approach, decay, glide, sustain};
use crate::dsp::{Signal, noise};
use crate::foley::{bubbles, crackle, knock, pop, repeat, smack, thud};
use crate::sound_spec::{COURTYARD, SMALL_ROOM, SoundSpec, spec};
use crate::voice::{EE, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", wind_up, -12.0, SMALL_ROOM),
    spec("strike", spit, -16.5, SMALL_ROOM),
    spec("hurt", hurt, -21.0, SMALL_ROOM),
    spec("death", death, -14.0, COURTYARD),
];

const YOUNG: Voice = Voice { hertz: 800.0, size: 0.7, roughness: 0.15, vibrato_rate: 43.0 };

/// One brood chitters, and a higher one joins it.
fn wind_up() -> Signal {
    let first = chitter(16, 0.049, 0.7, 1.3);
    let second = chitter(13, 0.034, 1.2, 1.9).gain(glide([(0.0, 0.3), (0.4, 0.8)]));
    first + second.delay(0.35)
}

/// "Ptoo!"
fn spit() -> Signal {
    let spray = noise(0.2, 6).band_pass(approach(4200.0, 1100.0, 0.14), 2.5).envelope(decay(0.35));
    pop(520.0) + thud(140.0, 0.07).gain(0.5) + spray.gain(3.0).delay(0.025)
}

fn hurt() -> Signal {
    smack(520.0, 0.07).gain(1.5) + chitter(3, 0.035, 1.5, 1.2).gain(0.6)
}

/// The sack splits, and the brood scatters.
fn death() -> Signal {
    let husk = crackle(0.3, 600.0, 2200.0).envelope(decay(0.5));
    (thud(66.0, 0.3) + smack(800.0, 0.2) + husk).drive(1.3)
        + bubbles(5, 0.06, 300.0).gain(0.4)
        + chitter(14, 0.045, 1.8, 0.8).envelope(sustain(0.02, 0.2, 0.5)).gain(0.6).delay(0.1)
}

/// Chirps and clicking teeth, whose pitch wanders from one multiple of the voice's to another.
fn chitter(chirps: u8, gap: f32, from: f32, to: f32) -> Signal {
    let chirp = |count: f32| {
        let tune = (from + (to - from) * count / f32::from(chirps)) * (1.0 + count * 0.13 % 0.3);
        YOUNG.bark(0.032, EE, tune) + knock(2100.0 * tune).gain(0.3)
    };
    repeat(chirps, gap, chirp).low_pass(6000.0)
}
