//! A held gun is heard for minutes. So each is over before its next shot, and has little at
//! 2 to 5 kHz, where the ear tires first.

use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, pulse, saw, sine};
use crate::foley::{boom, knock, metal_hit, pop, smack, thud, whoosh};
use crate::instruments::struck::partial;

/// A flint's click, a dry crack, and a thin ring.
pub fn pistol() -> Signal {
    let powder = noise(0.16, 1).low_pass(approach(4200.0, 500.0, 0.07)).envelope(decay(0.2));
    let crack = (powder.gain(2.4) + thud(170.0, 0.1)).drive(1.5) + partial(1175.0, 0.16, 0.22);
    (knock(1100.0).gain(0.25) + crack.delay(0.008)).low_pass(4500.0)
}

/// A short string, and a feathered "thwip".
pub fn dart() -> Signal {
    let string = saw(0.12, approach(520.0, 220.0, 0.03))
        .resonant_low_pass(approach(2400.0, 450.0, 0.06), 2.0)
        .envelope(decay(0.18));
    (string + knock(440.0).gain(0.5)).drive(1.5) + whoosh(1500.0, 0.1).gain(0.4)
}

/// The hollow "thoonk" of a tube.
pub fn mortar() -> Signal {
    let tube = noise(0.28, 2).band_pass(glide([(0.0, 210.0), (0.2, 430.0)]), 9.0);
    let body = thud(72.0, 0.22) + pop(420.0).gain(0.8) + tube.envelope(decay(0.45)).gain(14.0);
    body.drive(1.3).low_pass(2600.0)
}

/// A bark of powder in a bronze barrel.
pub fn hand_cannon() -> Signal {
    (boom(92.0, 0.2) + metal_hit(294.0, 0.24).gain(0.45)).low_pass(approach(3600.0, 900.0, 0.1))
}

/// A piston's "tunk", and its puff of air.
pub fn riveter() -> Signal {
    let piston = pulse(0.09, approach(700.0, 330.0, 0.025), 0.5).low_pass(1700.0);
    let air = noise(0.07, 3).band_pass(7500.0, 1.5).envelope(decay(0.1)).delay(0.035);
    (piston.envelope(decay(0.14)) + knock(620.0).gain(0.6) + thud(150.0, 0.06).gain(0.4)).drive(1.3)
        + air.gain(0.12)
}

/// A breath of cold wind, with a little glass in it.
pub fn gust() -> Signal {
    let wind = noise(0.21, 4).band_pass(glide([(0.0, 1500.0), (0.21, 520.0)]), 3.0);
    let hum = sine(0.21, lfo(glide([(0.0, 880.0), (0.21, 587.0)]), 34.0, 0.02));
    (wind.low_pass(2400.0).gain(4.0) + hum.gain(0.16)).envelope(sustain(0.008, 0.05, 0.16))
        + partial(7040.0, 0.03, 0.14)
}

/// A muffled "pft", and the spring that threw it.
pub fn spring_knife() -> Signal {
    let spring = sine(0.11, lfo(approach(980.0, 420.0, 0.06), 68.0, 0.2)).envelope(decay(0.18));
    (smack(900.0, 0.06) + spring.gain(0.6) + thud(190.0, 0.05).gain(0.35)).low_pass(2600.0)
}
