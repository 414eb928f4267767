//! The knight's longbow.

use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, pulse, saw, sine};
use crate::foley::{knock, smack, thud, whoosh};

/// Deeper than a goblin's bow, and its arrow sings.
pub fn loose() -> Signal {
    let string = saw(0.3, lfo(approach(240.0, 110.0, 0.03), 26.0, 0.03))
        .resonant_low_pass(approach(5000.0, 380.0, 0.12), 3.0)
        .envelope(decay(0.45));
    let song =
        sine(0.26, glide([(0.0, 3000.0), (0.26, 1700.0)])).envelope(sustain(0.02, 0.05, 0.2));
    (string + knock(520.0).gain(0.7)).drive(1.8) + whoosh(4200.0, 0.22).gain(0.8) + song.gain(0.12)
}

/// A "thwock", and the shaft quivers.
pub fn pierce() -> Signal {
    let quiver = pulse(0.17, 310.0, 0.3).low_pass(1900.0).gain(lfo(0.3, 42.0, 0.9));
    (smack(3400.0, 0.04) + knock(360.0) + thud(130.0, 0.08)).drive(1.4)
        + quiver.envelope(decay(0.3))
}
