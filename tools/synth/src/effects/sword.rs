//! Steel.

use crate::dsp::curve::{Curve, approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, sine};
use crate::instruments::struck::partial;

/// Quicker and thinner than a goblin's club. It peaks as the blade passes level.
pub fn swing() -> Signal {
    let pass = glide([(0.0, 900.0), (0.045, 3600.0), (0.19, 800.0)]);
    let edge = noise(0.19, 1).band_pass(pass, 3.0).low_pass(7500.0);
    let body = noise(0.19, 2).band_pass(|t| pass.at(t) / 4.0, 2.0);
    (edge + body.gain(1.2)).envelope(sustain(0.035, 0.06, 0.13)) + ring(2350.0, 0.25).gain(0.04)
}

/// A chop with weight behind it, and the hiss of the edge drawn through.
pub fn slash() -> Signal {
    let chop = noise(0.08, 3).band_pass(approach(3200.0, 700.0, 0.04), 1.0).envelope(decay(0.1));
    let thud = sine(0.15, approach(280.0, 75.0, 0.05)).envelope(decay(0.22));
    let slice = noise(0.17, 4).band_pass(approach(7000.0, 2800.0, 0.14), 2.5).envelope(decay(0.3));
    (chop.gain(2.6) + thud).drive(2.2) + slice.gain(1.3) + ring(1480.0, 0.2).gain(0.25)
}

/// A bright "ting" on A, which is in the music's key, and the arrow whirring away.
pub fn parry() -> Signal {
    let tick = noise(0.02, 5).band_pass(4200.0, 0.9).envelope(decay(0.03));
    let whirr = sine(0.26, glide([(0.0, 3100.0), (0.26, 1100.0)]))
        .gain(lfo(0.16, 42.0, 0.8))
        .envelope(sustain(0.02, 0.06, 0.2));
    (tick.gain(2.0) + ring(1760.0, 0.55) + partial(880.0, 0.4, 0.2)).drive(1.1) + whirr.delay(0.03)
}

/// A struck blade. Its overtones are not harmonics, and the close pair beats.
fn ring(hertz: f32, seconds: f32) -> Signal {
    [(1.0, 0.7, 1.0), (1.006, 0.3, 1.0), (1.51, 0.35, 0.7), (2.76, 0.3, 0.5), (4.07, 0.15, 0.3)]
        .into_iter()
        .map(|(ratio, gain, lasts)| partial(hertz * ratio, gain, seconds * lasts))
        .sum()
}
