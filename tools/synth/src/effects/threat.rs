//! Goblins' doings that must be heard over any fight.

use crate::dsp::curve::{approach, decay, glide, sustain};
use crate::dsp::{Signal, pulse};
use crate::foley::{boom, debris, gravel, pop, repeat, rumble, smack, thud};
use crate::instruments::struck::tom;

/// Three huge swallows, each higher than the last. They are pitched, and a leech's slurp is not.
pub fn gulp() -> Signal {
    let swallow = |count: f32| {
        let hertz = 207.7 * 1.26_f32.powf(count);
        let pitch = glide([(0.0, hertz * 1.3), (0.04, hertz * 0.7), (0.13, hertz * 1.6)]);
        let throat = glide([(0.0, hertz * 5.0), (0.04, hertz * 1.8), (0.13, hertz * 8.0)]);
        let tone = pulse(0.13, pitch, 0.5).resonant_low_pass(throat, 6.0).gain(0.6);
        (tone + pop(hertz * 2.0)).drive(1.5).envelope(sustain(0.004, 0.11, 0.02))
    };
    repeat(3, 0.17, swallow)
}

/// Drums and feet, which grow louder and less muffled for 3 s.
pub fn horde_nears() -> Signal {
    let bar = |_| tom(73.4, 0.1) + repeat(2, 0.125, |_| tom(98.0, 0.1).gain(0.6)).delay(0.25);
    let foot = |count: f32| smack(500.0 + count * 173.0 % 700.0, 0.05).delay(count * 0.013 % 0.03);
    let feet = repeat(100, 0.029, foot) + rumble(3.0, 130.0).gain(0.1);
    // Driving the drums gives them overtones that small speakers can play.
    let drums = repeat(6, 0.5, bar).drive(3.0).high_pass(90.0);
    (drums.gain(0.6) + feet.gain(glide([(0.0, 1.0), (3.0, 1.8)])))
        .low_pass(glide([(0.0, 600.0), (3.0, 2600.0)]))
        .gain(glide([(0.0, 0.3), (2.6, 1.0)]))
        .envelope(sustain(0.002, 2.85, 0.3))
}

/// Duller than a blast, with a second bump as the ground settles.
pub fn boss_lands() -> Signal {
    let impact = thud(40.0, 0.9) + boom(34.0, 1.4).low_pass(approach(3000.0, 500.0, 0.3));
    let quake = rumble(1.7, approach(130.0, 55.0, 1.0)).envelope(decay(3.0));
    (impact + quake + thud(52.0, 0.4).gain(0.5).delay(0.24)).drive(1.3)
        + gravel(0.9).gain(decay(1.8)).gain(0.4)
        + debris()
}
