//! A boss: a small goblin in a large machine.

use crate::dsp::curve::{Curve, approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, pulse, saw, sine};
use crate::foley::{boom, clatter, crackle, debris, knock, metal_hit, motor, repeat};
use crate::sound_spec::{COURTYARD, HALL, SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EE, EH, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up-0", prime, -10.5, SMALL_ROOM),
    spec("strike-0", beam, -12.0, COURTYARD),
    spec("wind-up-1", crank, -10.5, SMALL_ROOM),
    spec("strike-1", mortar, -11.5, COURTYARD),
    spec("wind-up-2", rev, -10.5, SMALL_ROOM),
    spec("strike-2", saws, -13.0, COURTYARD),
    spec("hurt", hurt, -19.0, SMALL_ROOM),
    spec("death", death, -8.5, HALL),
];

const VOICE: Voice = Voice { hertz: 400.0, size: 0.7, roughness: 0.2, vibrato_rate: 45.0 };

/// A coil whines upward, and pulses ever faster.
fn prime() -> Signal {
    let rise = glide([(0.0, 294.0), (0.86, 1760.0)]);
    let coil = sine(0.86, rise) + saw(0.86, |t| rise.at(t) / 2.0).low_pass(4000.0).gain(0.7);
    let pulses = |t: f32| 0.7 + 0.3 * (50.0 * t + 110.0 * t * t).cos();
    (coil.gain(pulses) + crackle(0.86, 50.0, 3600.0).gain(0.3)).envelope(sustain(0.006, 0.82, 0.04))
}

/// A searing hum on D.
fn beam() -> Signal {
    let hum = saw(1.0, 73.4) + saw(1.0, 110.6) + pulse(1.0, lfo(587.0, 60.0, 0.05), 0.3);
    let sear = hum.drive(2.5).resonant_low_pass(lfo(approach(5500.0, 1900.0, 0.5), 14.0, 0.3), 3.0);
    let flash = sine(0.2, approach(3000.0, 200.0, 0.12)).envelope(decay(0.3));
    flash + sear.envelope(sustain(0.005, 0.7, 0.3)).gain(0.6)
}

/// A ratchet raises the barrel, and the sight beeps three times.
fn crank() -> Signal {
    let tooth = |count: f32| (knock(520.0 + count * 55.0) + metal_hit(1100.0, 0.08)).drive(3.5);
    let beep = |_| pulse(0.08, 1175.0, 0.5).low_pass(4500.0).envelope(sustain(0.003, 0.07, 0.01));
    repeat(10, 0.05, tooth).low_pass(6500.0) + repeat(3, 0.12, beep).gain(0.5).delay(0.54)
}

/// A hollow "thoomp", and the shell whistling up.
fn mortar() -> Signal {
    let tube = noise(0.3, 4).band_pass(approach(180.0, 330.0, 0.1), 12.0).envelope(decay(0.4));
    let shell = sine(0.7, glide([(0.0, 900.0), (0.7, 2400.0)])).envelope(sustain(0.1, 0.2, 0.5));
    (boom(70.0, 0.35) + tube.gain(22.0)).drive(1.3) + shell.gain(0.2).delay(0.08)
}

/// An engine catches at the third pull.
fn rev() -> Signal {
    let pull = |count: f32| motor(0.17, glide([(0.0, 50.0), (0.17, 95.0 + count * 25.0)]));
    repeat(2, 0.2, pull) + motor(0.46, glide([(0.0, 65.0), (0.46, 230.0)])).delay(0.4)
}

/// Two blades ring off their spindles.
fn saws() -> Signal {
    let blade = |count: f32| {
        let spin = glide([(0.0, 1500.0 + count * 330.0), (0.7, 800.0 + count * 150.0)]);
        let teeth = saw(0.7, lfo(spin, 95.0, 0.06)).low_pass(6000.0).gain(lfo(0.5, 31.0, 0.5));
        teeth.envelope(sustain(0.005, 0.25, 0.45)) + metal_hit(1320.0, 0.3).gain(0.6)
    };
    repeat(2, 0.12, blade) + motor(0.5, approach(230.0, 90.0, 0.5)).gain(0.4)
}

fn hurt() -> Signal {
    metal_hit(760.0, 0.16)
        + crackle(0.15, 200.0, 3000.0).envelope(decay(0.3))
        + VOICE.bark(0.09, EH, 1.4)
}

/// The machine runs down and blows apart, and its driver is thrown far away.
fn death() -> Signal {
    let bangs = repeat(4, 0.29, |bang| boom(80.0 + bang * 14.0, 0.35).gain(0.6));
    let thrown = VOICE.syllable(1.1, [(AH, 1.6), (EE, 2.4), (EE, 1.5)]).envelope(decay(3.0));
    let wreck = boom(40.0, 1.6) + debris() + clatter(620.0).gain(0.4).delay(0.5);
    bangs
        + motor(1.25, lfo(glide([(0.0, 260.0), (1.25, 30.0)]), 7.0, 0.15)).gain(0.5)
        + (wreck + thrown.gain(0.5).delay(0.25)).delay(1.3)
}
