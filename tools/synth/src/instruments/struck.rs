//! Pitched instruments that die away by themselves, however long the note is held.

use crate::dsp::curve::{approach, decay, sustain};
use crate::dsp::{Signal, noise, pulse, saw, sine};

/// A string plucked near its bridge: high harmonics are strong, and die first.
pub fn lute(hertz: f32, _held: f32) -> Signal {
    let harmonic = |number: u8| {
        let number = f32::from(number);
        let gain = (number * 0.55).sin() / number;
        partial(hertz * number, gain, 1.7 / number.powf(0.7))
    };
    (1..=14).map(harmonic).sum()
}

/// A pair of wires, hammered. They are never quite in tune, which makes them shimmer.
pub fn dulcimer(hertz: f32, _held: f32) -> Signal {
    let wire = |hertz: f32| {
        saw(0.9, hertz).low_pass(approach(hertz * 14.0, hertz * 3.0, 0.25)).envelope(decay(1.1))
    };
    wire(hertz) + wire(hertz * 1.004).gain(0.5)
}

/// A quill plucks two strings an octave apart, and a damper stops them as the key rises.
pub fn harpsichord(hertz: f32, held: f32) -> Signal {
    let length = held + 0.12;
    (pulse(length, hertz, 0.14) + pulse(length, hertz * 2.003, 0.2).gain(0.35))
        .low_pass(approach(7000.0, 2600.0, 0.3))
        .gain(decay(1.8))
        .envelope(sustain(0.001, held, 0.12))
}

/// A thumb piano: an almost pure tine, with a ping far above it.
pub fn kalimba(hertz: f32, _held: f32) -> Signal {
    partial(hertz, 1.0, 0.7) + partial(hertz * 2.0, 0.15, 0.3) + partial(hertz * 6.27, 0.25, 0.07)
}

/// An iron bar, with the overtones of one that hangs free.
pub fn steel_bar(hertz: f32, _held: f32) -> Signal {
    partial(hertz, 1.0, 0.6) + partial(hertz * 2.76, 0.45, 0.25) + partial(hertz * 5.4, 0.2, 0.1)
}

/// Its minor third is what makes a big bell mournful.
pub fn church_bell(hertz: f32, _held: f32) -> Signal {
    let modes =
        [(0.5, 0.5), (1.0, 1.0), (1.19, 0.6), (1.5, 0.25), (2.0, 0.8), (3.0, 0.35), (4.1, 0.2)];
    let mode = |(ratio, gain): (f32, f32)| partial(hertz * ratio, gain, 3.5 / ratio.sqrt());
    modes.into_iter().map(mode).sum()
}

pub fn bell(hertz: f32, _held: f32) -> Signal {
    partial(hertz, 1.0, 1.3)
        + partial(hertz * 2.0, 0.3, 0.8)
        + partial(hertz * 3.0, 0.12, 0.45)
        + partial(hertz * 5.4, 0.1, 0.15)
}

/// A wooden bar, with the knock of the mallet.
pub fn marimba(hertz: f32, _held: f32) -> Signal {
    let knock = noise(0.02, 1).band_pass(2200.0, 1.0).envelope(decay(0.02)).gain(0.5);
    partial(hertz, 1.0, 0.45) + partial(hertz * 4.0, 0.4, 0.13) + knock
}

/// The plasma age's lute, for fast arpeggios.
pub fn spark(hertz: f32, _held: f32) -> Signal {
    pulse(0.3, hertz, 0.3)
        .resonant_low_pass(approach(7500.0, 1400.0, 0.12), 1.4)
        .envelope(decay(0.35))
}

/// Water falling into a pool: the bubble's pitch rises as it closes.
pub fn drip(hertz: f32, _held: f32) -> Signal {
    sine(0.25, approach(hertz * 0.55, hertz, 0.03)).envelope(decay(0.25))
}

/// A war drum, tuned like a timpani.
pub fn tom(hertz: f32, _held: f32) -> Signal {
    let skin = sine(0.55, approach(hertz * 1.5, hertz, 0.05)).envelope(decay(0.55));
    let stick = noise(0.07, 2).band_pass(1100.0, 0.7).envelope(decay(0.07));
    (skin + partial(hertz * 1.5, 0.3, 0.25) + stick).drive(1.4)
}

/// One overtone, left out if it is too high to hear.
pub fn partial(hertz: f32, gain: f32, seconds: f32) -> Signal {
    if hertz > 16_000.0 {
        return Signal::default();
    }
    sine(seconds, hertz).envelope(decay(seconds)).gain(gain)
}
