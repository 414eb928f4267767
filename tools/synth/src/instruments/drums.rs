//! Unpitched percussion.

use super::struck::partial;
use crate::dsp::curve::{approach, decay, glide, sustain, swell};
use crate::dsp::{Signal, noise, pulse, sine};

pub fn kick(seed: u32) -> Signal {
    let body = sine(0.3, approach(190.0, 52.0, 0.06)).envelope(decay(0.36)).drive(2.0);
    body + noise(0.02, seed).band_pass(3000.0, 0.8).envelope(decay(0.02)).gain(0.6)
}

pub fn snare(seed: u32) -> Signal {
    let skin = sine(0.16, approach(290.0, 185.0, 0.03)).envelope(decay(0.18));
    let wires = noise(0.28, seed).high_pass(1000.0).low_pass(8000.0).envelope(decay(0.3));
    (skin.gain(0.8) + partial(330.0, 0.3, 0.1) + wires).drive(1.8)
}

pub fn hat(seed: u32) -> Signal {
    metal(0.08, seed).high_pass(6500.0).envelope(decay(0.09))
}

pub fn open_hat(seed: u32) -> Signal {
    metal(0.22, seed).high_pass(6000.0).envelope(decay(0.45))
}

pub fn crash(seed: u32) -> Signal {
    metal(2.2, seed)
        .high_pass(3000.0)
        .low_pass(approach(13_000.0, 6000.0, 1.5))
        .envelope(decay(2.6))
}

pub fn shaker(seed: u32) -> Signal {
    noise(0.12, seed).band_pass(7000.0, 1.3).gain(swell(0.015)).envelope(decay(0.13))
}

pub fn woodblock(seed: u32) -> Signal {
    let knock = noise(0.015, seed).band_pass(2500.0, 1.5).envelope(decay(0.015));
    partial(880.0, 1.0, 0.08) + partial(1410.0, 0.45, 0.05) + knock
}

/// A tight skin, slapped.
pub fn hand_drum(seed: u32) -> Signal {
    let skin = sine(0.2, approach(300.0, 220.0, 0.03)).envelope(decay(0.2));
    let palm = noise(0.04, seed).band_pass(1900.0, 0.9).envelope(decay(0.05));
    (skin + partial(350.0, 0.4, 0.1) + palm.gain(1.2)).drive(1.8)
}

/// A pick on iron, which rings on D.
pub fn anvil(seed: u32) -> Signal {
    let tap = noise(0.02, seed).band_pass(4500.0, 1.0).envelope(decay(0.025));
    partial(1175.0, 0.6, 0.4) + partial(3170.0, 0.5, 0.28) + partial(5230.0, 0.3, 0.15) + tap
}

/// A sledgehammer on a plate, heavy enough to stand in for a snare.
pub fn sledge(seed: u32) -> Signal {
    let blow = sine(0.2, approach(260.0, 147.0, 0.03)).envelope(decay(0.22));
    let plate = partial(392.0, 0.4, 0.3) + partial(1010.0, 0.35, 0.22) + partial(1730.0, 0.3, 0.15);
    let grit = noise(0.2, seed).band_pass(2200.0, 0.7).envelope(decay(0.22));
    (blow + plate + grit.gain(1.4)).drive(2.2)
}

/// Hot iron in water.
pub fn steam(seed: u32) -> Signal {
    let hiss = noise(0.8, seed).band_pass(approach(7000.0, 4000.0, 0.6), 1.2);
    hiss.envelope(sustain(0.02, 0.1, 0.7))
}

/// A strap of small bells, which never quite strike together.
pub fn sleigh_bells(seed: u32) -> Signal {
    let jingle = |bell: u32| {
        let late = ((seed + bell * 3) % 7) as f32 * 0.003;
        let shell = noise(0.2, seed * 5 + bell).band_pass(5200.0 + bell as f32 * 830.0, 25.0);
        shell.envelope(decay(0.25)).delay(late)
    };
    (0..5).map(jingle).sum()
}

pub fn finger_cymbal(seed: u32) -> Signal {
    let tap = noise(0.01, seed).high_pass(6000.0).envelope(decay(0.01));
    partial(3520.0, 0.5, 0.9) + partial(3531.0, 0.3, 0.9) + partial(8870.0, 0.3, 0.4) + tap
}

/// Two dry clacks, a moment apart.
pub fn bones(seed: u32) -> Signal {
    let clack = |hertz: f32| {
        partial(hertz, 0.6, 0.04)
            + noise(0.03, seed).band_pass(hertz * 1.7, 3.0).envelope(decay(0.04))
    };
    let hertz = 1250.0 + (seed % 3) as f32 * 140.0;
    clack(hertz) + clack(hertz * 1.3).gain(0.6).delay(0.018)
}

/// Wind that rises and falls over 3 s.
pub fn gust(seed: u32) -> Signal {
    let howl = glide([(0.0, 450.0), (1.3, 1300.0), (3.0, 550.0)]);
    noise(3.0, seed).band_pass(howl, 5.0).envelope(sustain(1.1, 1.3, 1.7))
}

/// A rush of air, 1.6 s long, that leads into a new section.
pub fn riser(seed: u32) -> Signal {
    noise(1.6, seed).band_pass(glide([(0.0, 500.0), (1.6, 7000.0)]), 1.6).envelope(swell(1.6))
}

/// Square waves at unrelated pitches clang, and noise turns the clang into a cymbal.
fn metal(seconds: f32, seed: u32) -> Signal {
    let pitches = [317.0, 433.0, 571.0, 743.0, 907.0, 1193.0];
    let clang: Signal = pitches.into_iter().map(|hertz| pulse(seconds, hertz, 0.5)).sum();
    (clang.gain(0.4) + noise(seconds, seed)).low_pass(12_000.0)
}
