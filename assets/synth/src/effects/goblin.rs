//! Goblins: more pantomime than menace.

use crate::dsp::curve::{Curve, glide, settle, strike, sustain, swell, wobble};
use crate::dsp::{Signal, noise, saw, sine};

/// A cork's pop, and a squealed "ee-yow".
pub fn kill() -> Signal {
    let pop = sine(0.06, glide([(0.0, 240.0), (0.035, 950.0)])).shape(strike(0.09));
    let splat = noise(0.09, 1).band_pass(settle(2200.0, 500.0, 0.06), 1.2).shape(strike(0.11));
    let thump = sine(0.1, settle(200.0, 80.0, 0.05)).shape(strike(0.13));
    let pitch = wobble(glide([(0.0, 560.0), (0.045, 930.0), (0.23, 360.0)]), 31.0, 0.04);
    let jaw = glide([(0.0, 550.0), (0.09, 1100.0), (0.23, 550.0)]);
    let tongue = glide([(0.0, 2900.0), (0.07, 2200.0), (0.23, 950.0)]);
    let squeal = throat(0.23, pitch, jaw, tongue).shape(sustain(0.012, 0.11, 0.12));
    (pop + splat.gain(1.2) + thump.gain(0.6)).drive(1.4) + squeal.gain(0.7).after(0.02)
}

/// A rasping "hnyaaAH!". It is loud from the start, to leave time to react, and it rises where
/// shots and kills fall, so the ear picks it out of a fight.
pub fn wind_up() -> Signal {
    let pitch = glide([(0.0, 190.0), (0.2, 290.0), (0.35, 520.0)]);
    let jaw = glide([(0.0, 600.0), (0.35, 1250.0)]);
    let tongue = glide([(0.0, 1700.0), (0.35, 2900.0)]);
    let snarl = throat(0.35, wobble(pitch, 47.0, 0.05), jaw, tongue).gain(wobble(1.0, 29.0, 0.45));
    let whistle = sine(0.35, |t| pitch.at(t) * 4.0).gain(0.14);
    (snarl + whistle).gain(glide([(0.0, 0.65), (0.3, 1.0)])).shape(sustain(0.012, 0.31, 0.04))
}

/// A heavy stick through the air.
pub fn swipe() -> Signal {
    let pass = glide([(0.0, 500.0), (0.055, 2100.0), (0.2, 380.0)]);
    let air = noise(0.2, 2).band_pass(pass, 2.4).low_pass(5000.0);
    let weight = noise(0.2, 3).band_pass(|t| pass.at(t) / 5.0, 3.0);
    (air + weight.gain(2.0)).gain(swell(0.04)).shape(sustain(0.001, 0.06, 0.14))
}

/// An imp's "ki-ki-kreee!". The stutter, and a pitch two octaves up, tell it from a wind-up.
pub fn screech() -> Signal {
    let yelp = |hertz: f32| {
        shriek(0.065, glide([(0.0, hertz), (0.05, hertz * 1.3)])).shape(sustain(0.005, 0.05, 0.02))
    };
    let pitch = glide([(0.0, 900.0), (0.06, 1250.0), (0.27, 1500.0), (0.32, 1250.0)]);
    let cry = shriek(0.32, wobble(pitch, 34.0, 0.05)).shape(sustain(0.008, 0.26, 0.06));
    yelp(800.0) + yelp(900.0).after(0.08) + cry.after(0.16)
}

/// One clap of the wings, then a falling whistle in fluttering air.
pub fn dive() -> Signal {
    let clap = noise(0.08, 5).band_pass(settle(900.0, 250.0, 0.05), 1.2).shape(strike(0.12));
    let fall = glide([(0.0, 2100.0), (0.45, 620.0)]);
    let air = noise(0.45, 6).band_pass(fall, 2.5).low_pass(5000.0).gain(wobble(2.0, 27.0, 0.45));
    let rush = (air + sine(0.45, fall).gain(0.22)).shape(sustain(0.05, 0.22, 0.23));
    clap.gain(4.0) + rush
}

/// A tiny throat, with enough of the plain tone to keep it from being shrill.
fn shriek(seconds: f32, pitch: impl Curve) -> Signal {
    throat(seconds, pitch, 1400.0, 2700.0).gain(wobble(1.0, 90.0, 0.4))
        + sine(seconds, pitch).gain(0.4)
}

/// A buzz through two resonances, which is all that a vowel is. The lower one follows the jaw,
/// and the upper one the tongue.
fn throat(seconds: f32, pitch: impl Curve, jaw: impl Curve, tongue: impl Curve) -> Signal {
    let buzz = saw(seconds, pitch) + noise(seconds, 4).gain(0.2);
    let vowel = buzz.clone().band_pass(jaw, 3.5) + buzz.band_pass(tongue, 5.0).gain(1.3);
    vowel.drive(2.2).low_pass(5500.0)
}
