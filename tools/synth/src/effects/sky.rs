//! A small plane, and what it meets.

use super::phrase::{chord, melody};
use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, pulse};
use crate::foley::{boom, clatter, flame, knock, metal_hit, motor, repeat, whoosh};
use crate::instruments::struck::{bell, spark};
use crate::instruments::sustained::{fife, horn};
use crate::voice::{AH, EE, EH, Voice};

/// Three round putts and a breath of air. It is heard three times a second, so it is over before
/// the next, and keeps below 2 kHz, above which the ear tires first.
pub fn flap() -> Signal {
    let putt = |count: f32| {
        pulse(0.06, approach(220.0, 105.0 + count * 18.0, 0.025), 0.3)
            .resonant_low_pass(approach(1300.0, 380.0, 0.04), 1.6)
            .envelope(decay(0.12))
            .gain(1.0 - count * 0.25)
    };
    repeat(3, 0.045, putt).drive(1.3) + whoosh(1100.0, 0.22).low_pass(1800.0).gain(0.35)
}

/// A clink that rings up a fifth.
pub fn coin() -> Signal {
    let ring = melody(bell, "D6 A6", 0.05, 0.1) + melody(spark, "D6 A6", 0.05, 0.1).gain(0.35);
    ring.envelope(sustain(0.001, 0.08, 0.28)) + metal_hit(3520.0, 0.06).gain(0.3)
}

/// Lower and rounder than a coin, which often comes with it.
pub fn pass() -> Signal {
    chord(bell, "D5 A5", 0.1).low_pass(2200.0).envelope(sustain(0.012, 0.1, 0.45))
}

/// The frame crumples, the engine runs down, and the parts come off.
pub fn crash() -> Signal {
    let struts = repeat(5, 0.035, |strut| knock(310.0 + strut * 270.0 % 620.0));
    let impact = (boom(56.0, 0.8) + struts.gain(0.6) + metal_hit(390.0, 0.5).gain(0.7)).drive(1.3);
    let engine = motor(0.9, glide([(0.0, 190.0), (0.9, 28.0)])).gain(lfo(0.2, 11.0, 0.8));
    impact + engine.envelope(sustain(0.1, 0.4, 0.5)) + clatter(720.0).gain(0.3).delay(0.3)
}

/// The opening of the flight's theme, at a run.
pub fn level_up() -> Signal {
    let arrival =
        chord(horn, "D4 A4", 0.35).gain(0.4) + melody(bell, "D6 A6 D7", 0.06, 0.1).gain(0.3);
    melody(fife, "A4 D5 E5 A5 D6", 0.07, 0.35) + whoosh(3000.0, 0.6).gain(0.4) + arrival.delay(0.28)
}

/// A burner roars twice, under a playground "nyah nyah, nyaah".
pub fn balloon() -> Signal {
    const PILOT: Voice = Voice { hertz: 440.0, size: 0.75, roughness: 0.25, vibrato_rate: 11.0 };
    let burn = |seconds: f32| {
        flame(seconds, approach(500.0, 1300.0, 0.15)).envelope(sustain(0.02, seconds - 0.15, 0.15))
    };
    let nyah = |seconds, tune: f32| {
        PILOT.syllable(seconds, [(EE, tune * 0.9), (EH, tune), (AH, tune * 0.95)])
    };
    let jeer = nyah(0.16, 1.0) + nyah(0.16, 1.33).delay(0.19) + nyah(0.4, 1.12).delay(0.38);
    (burn(0.28) + burn(0.8).delay(0.33)).gain(0.5) + jeer.delay(0.2)
}
