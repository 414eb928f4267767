//! A small plane, and what it meets.

use super::phrase::{chord, run};
use crate::band::held::{fife, horn};
use crate::band::struck::{bell, spark};
use crate::dsp::curve::{glide, settle, strike, sustain, wobble};
use crate::dsp::{Signal, pulse};
use crate::foley::props::{armour, boom, clatter, flame, knock, motor, repeat, whoosh};
use crate::foley::throat::{AH, EE, EH, Throat};

/// Three round putts and a breath of air. It is heard three times a second, so it is over before
/// the next, and keeps below 2 kHz, above which the ear tires first.
pub fn flap() -> Signal {
    let putt = |count: f32| {
        pulse(0.06, settle(220.0, 105.0 + count * 18.0, 0.025), 0.3)
            .resonant_low_pass(settle(1300.0, 380.0, 0.04), 1.6)
            .shape(strike(0.12))
            .gain(1.0 - count * 0.25)
    };
    repeat(3, 0.045, putt).drive(1.3) + whoosh(1100.0, 0.22).low_pass(1800.0).gain(0.35)
}

/// A clink that rings up a fifth.
pub fn coin() -> Signal {
    let ring = run(bell, "D6 A6", 0.05, 0.1) + run(spark, "D6 A6", 0.05, 0.1).gain(0.35);
    ring.shape(sustain(0.001, 0.08, 0.28)) + armour(3520.0, 0.06).gain(0.3)
}

/// Lower and rounder than a coin, which often comes with it.
pub fn pass() -> Signal {
    chord(bell, "D5 A5", 0.1).low_pass(2200.0).shape(sustain(0.012, 0.1, 0.45))
}

/// The frame crumples, the engine runs down, and the parts come off.
pub fn crash() -> Signal {
    let struts = repeat(5, 0.035, |strut| knock(310.0 + strut * 270.0 % 620.0));
    let impact = (boom(56.0, 0.8) + struts.gain(0.6) + armour(390.0, 0.5).gain(0.7)).drive(1.3);
    let engine = motor(0.9, glide([(0.0, 190.0), (0.9, 28.0)])).gain(wobble(0.2, 11.0, 0.8));
    impact + engine.shape(sustain(0.1, 0.4, 0.5)) + clatter(720.0).gain(0.3).after(0.3)
}

/// The opening of the flight's theme, at a run.
pub fn level_up() -> Signal {
    let arrival = chord(horn, "D4 A4", 0.35).gain(0.4) + run(bell, "D6 A6 D7", 0.06, 0.1).gain(0.3);
    run(fife, "A4 D5 E5 A5 D6", 0.07, 0.35) + whoosh(3000.0, 0.6).gain(0.4) + arrival.after(0.28)
}

/// A burner roars twice, under a playground "nyah nyah, nyaah".
pub fn balloon() -> Signal {
    const PILOT: Throat = Throat { hertz: 440.0, size: 0.75, rasp: 0.25, shake: 11.0 };
    let burn = |seconds: f32| {
        flame(seconds, settle(500.0, 1300.0, 0.15)).shape(sustain(0.02, seconds - 0.15, 0.15))
    };
    let nyah =
        |seconds, tune: f32| PILOT.say(seconds, [(EE, tune * 0.9), (EH, tune), (AH, tune * 0.95)]);
    let jeer = nyah(0.16, 1.0) + nyah(0.16, 1.33).after(0.19) + nyah(0.4, 1.12).after(0.38);
    (burn(0.28) + burn(0.8).after(0.33)).gain(0.5) + jeer.after(0.2)
}
