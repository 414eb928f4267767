//! A knight in armour.

use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, pulse, saw, sine};
use crate::foley::{metal_hit, thud};

/// A springy "hup", with a puff from the boots.
pub fn jump() -> Signal {
    let pitch = glide([(0.0, 190.0), (0.13, 600.0)]);
    let spring = sine(0.16, pitch) + pulse(0.16, pitch, 0.4).low_pass(1800.0).gain(0.35);
    let puff = noise(0.12, 1).band_pass(glide([(0.0, 800.0), (0.12, 3000.0)]), 1.3);
    spring.envelope(sustain(0.004, 0.04, 0.12))
        + puff.envelope(decay(0.2))
        + metal_hit(1900.0, 0.07).gain(0.12)
}

/// Boots, grit, and the plates settling a moment later.
pub fn land() -> Signal {
    let thud = sine(0.12, approach(190.0, 70.0, 0.04)).envelope(decay(0.15)).drive(2.0);
    let grit = noise(0.09, 2).low_pass(approach(2600.0, 500.0, 0.06)).envelope(decay(0.12));
    (thud.gain(0.7) + grit.gain(2.4) + metal_hit(1500.0, 0.11).gain(0.3).delay(0.022)).drive(1.2)
}

/// A club on a helmet, and a sour buzz that nothing else in the game resembles.
pub fn hurt() -> Signal {
    let blow = sine(0.2, approach(260.0, 65.0, 0.06)).envelope(decay(0.28));
    let crunch = noise(0.14, 3).band_pass(approach(3200.0, 800.0, 0.1), 0.8).envelope(decay(0.18));
    let tritone = saw(0.3, approach(480.0, 200.0, 0.35)) + saw(0.3, approach(679.0, 283.0, 0.35));
    let buzz = tritone
        .resonant_low_pass(approach(4200.0, 1200.0, 0.3), 1.8)
        .envelope(sustain(0.003, 0.1, 0.2));
    let layers = blow + crunch.gain(1.6) + metal_hit(620.0, 0.4).gain(0.6) + buzz.gain(0.45);
    layers.drive(1.7).low_pass(7500.0)
}

/// The suit loses power and clatters to the ground.
pub fn down() -> Signal {
    let pitch = lfo(glide([(0.0, 587.0), (0.85, 73.0)]), 11.0, 0.05);
    let dying = (saw(0.9, pitch) + pulse(0.9, pitch, 0.5).gain(0.5))
        .resonant_low_pass(glide([(0.0, 4000.0), (0.9, 300.0)]), 2.5)
        .envelope(sustain(0.005, 0.45, 0.45));
    let fall = sine(0.6, approach(170.0, 48.0, 0.1)).envelope(decay(0.7)).drive(2.0);
    let bounces = [(0.0, 520.0, 0.7), (0.26, 700.0, 0.5), (0.43, 610.0, 0.35), (0.54, 830.0, 0.2)];
    let bounce =
        |(late, hertz, gain): (f32, f32, f32)| metal_hit(hertz, 0.3).gain(gain).delay(late);
    (dying.gain(0.4) + fall.gain(0.8) + bounces.into_iter().map(bounce).sum()).drive(1.1)
}

/// A whole suit of armour, landing on purpose.
pub fn stomp() -> Signal {
    let dust = noise(0.35, 4).low_pass(approach(2200.0, 300.0, 0.25)).envelope(decay(0.45));
    (thud(58.0, 0.35) + dust.gain(2.5) + metal_hit(440.0, 0.25).gain(0.6)).drive(1.4)
}
