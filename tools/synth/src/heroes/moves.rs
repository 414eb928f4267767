//! Each move has a sound of its own kind, so that a teammate's is known without looking.

use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, saw, sine};
use crate::foley::{boom, crackle, knock, metal_hit, pop, repeat, scrape, smack, thud, whoosh};
use crate::instruments::struck::{bell, partial};

/// The whole tank of plasma at once, and boots skidding.
pub fn recoil() -> Signal {
    let plasma = saw(0.34, lfo(approach(1700.0, 95.0, 0.16), 75.0, 0.16))
        .resonant_low_pass(approach(6500.0, 700.0, 0.22), 2.5)
        .envelope(decay(0.55));
    let skid = scrape(0.16, glide([(0.0, 1500.0), (0.16, 800.0)]));
    (boom(66.0, 0.4) + plasma).drive(1.3)
        + skid.envelope(sustain(0.03, 0.06, 0.1)).gain(0.5).delay(0.18)
}

/// A blade drawn at speed, which rings on A as it stops.
pub fn lunge() -> Signal {
    let edge = scrape(0.19, glide([(0.0, 1900.0), (0.19, 6400.0)]));
    let ring = partial(1760.0, 0.4, 0.5) + partial(1771.0, 0.2, 0.5) + partial(4860.0, 0.1, 0.25);
    thud(140.0, 0.07).gain(0.5)
        + whoosh(2300.0, 0.22)
        + edge.envelope(sustain(0.01, 0.14, 0.05)).gain(0.8)
        + ring.delay(0.16)
}

/// A cloak that turns over twice, and a snare being set.
pub fn vault() -> Signal {
    let leap =
        sine(0.24, glide([(0.0, 290.0), (0.24, 880.0)])).envelope(sustain(0.005, 0.08, 0.16));
    let ratchet = repeat(3, 0.035, |tooth| knock(900.0 + tooth * 170.0));
    repeat(2, 0.15, |turn| whoosh(1100.0 + turn * 600.0, 0.18))
        + leap.gain(0.35)
        + ratchet.gain(0.4)
}

/// A charge underfoot, and a rocket's whistle.
pub fn blast_jump() -> Signal {
    let whistle = sine(0.4, lfo(glide([(0.0, 520.0), (0.4, 1750.0)]), 23.0, 0.02));
    boom(48.0, 0.55)
        + whistle.envelope(sustain(0.06, 0.22, 0.18)).gain(0.2).delay(0.05)
        + crackle(0.5, 90.0, 2300.0).envelope(decay(0.9)).gain(0.4)
}

/// A shield is struck, and heavy boots run behind it.
pub fn shield_charge() -> Signal {
    let step = |count: f32| thud(64.0 + count * 7.0, 0.12) + metal_hit(880.0, 0.07).gain(0.25);
    (metal_hit(220.0, 0.6) + smack(1500.0, 0.04)).drive(1.4)
        + whoosh(520.0, 0.45).gain(0.6)
        + repeat(4, 0.095, step).gain(0.6).delay(0.06)
}

/// A coil spring.
pub fn hop() -> Signal {
    let pitch = lfo(glide([(0.0, 130.0), (0.3, 440.0)]), 27.0, approach(0.3, 0.04, 0.3));
    let coil = saw(0.34, pitch).resonant_low_pass(glide([(0.0, 600.0), (0.3, 2300.0)]), 5.0);
    knock(480.0).gain(0.7) + coil.envelope(decay(0.7)).gain(0.7)
}

/// The air snaps shut, and chimes fall where she arrives.
pub fn blink() -> Signal {
    let snap = sine(0.1, glide([(0.0, 420.0), (0.1, 3500.0)])).envelope(sustain(0.003, 0.07, 0.03));
    let chimes =
        repeat(4, 0.045, |step| bell([2349.0, 1760.0, 1568.0, 1175.0][step as usize], 0.1));
    let frost = crackle(0.4, 420.0, glide([(0.0, 7500.0), (0.4, 2600.0)])).envelope(decay(0.7));
    snap.gain(0.5)
        + thud(110.0, 0.12).gain(0.4)
        + frost
        + chimes.envelope(sustain(0.001, 0.25, 0.35)).gain(0.35).delay(0.08)
}

/// A pellet bursts, and its smoke hisses away.
pub fn vanish() -> Signal {
    let puff = noise(0.3, 5).low_pass(approach(1900.0, 240.0, 0.16)).envelope(decay(0.45));
    let hiss = noise(0.6, 6).band_pass(glide([(0.0, 6500.0), (0.6, 1500.0)]), 1.6);
    pop(620.0) + puff.gain(4.0) + hiss.envelope(sustain(0.05, 0.12, 0.48)).gain(0.55)
}
