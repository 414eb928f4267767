//! Instruments that sound for as long as the note is held.

use crate::dsp::curve::{Curve, approach, lfo, sustain, swell};
use crate::dsp::{Signal, noise, pulse, saw, sine};

/// The knights' voice. As in real brass, the tone opens just after the note starts.
pub fn trumpet(hertz: f32, held: f32) -> Signal {
    let length = held + 0.09;
    let pitch = vibrato(approach(hertz * 0.975, hertz, 0.03));
    let opening = move |t: f32| hertz * (1.5 + (t / 0.03).min(1.0) * approach(8.0, 4.5, 0.3).at(t));
    (ensemble(length, pitch, 0.004) + pulse(length, |t| pitch.at(t) / 2.0, 0.4).gain(0.14))
        .resonant_low_pass(opening, 1.0)
        .gain(approach(1.0, 0.75, 0.25))
        .envelope(sustain(0.008, held, 0.09))
}

/// Round, slow brass.
pub fn horn(hertz: f32, held: f32) -> Signal {
    ensemble(held + 0.18, vibrato(approach(hertz * 0.985, hertz, 0.05)), 0.002)
        .low_pass(approach(hertz * 1.2, hertz * 2.5 + 500.0, 0.12))
        .envelope(sustain(0.035, held, 0.18))
}

/// Low brass that slides into each note, and rasps.
pub fn trombone(hertz: f32, held: f32) -> Signal {
    let opening = move |t: f32| (t / 0.04).min(1.0) * approach(2800.0, 1500.0, 0.3).at(t) + hertz;
    ensemble(held + 0.08, vibrato(approach(hertz * 0.93, hertz, 0.06)), 0.003)
        .resonant_low_pass(opening, 1.4)
        .drive(1.8)
        .envelope(sustain(0.012, held, 0.08))
}

/// A loud double reed, made for playing out of doors.
pub fn shawm(hertz: f32, held: f32) -> Signal {
    let reed = pulse(held + 0.07, vibrato(approach(hertz * 0.97, hertz, 0.03)), 0.28);
    (reed.clone().gain(0.5) + reed.band_pass(1400.0, 2.0))
        .low_pass(4200.0)
        .envelope(sustain(0.012, held, 0.07))
}

/// Stopped pipes have only the odd harmonics, and each note starts with a puff.
pub fn pan_pipes(hertz: f32, held: f32) -> Signal {
    let length = held + 0.12;
    let tone =
        pulse(length, vibrato(approach(hertz * 0.98, hertz, 0.04)), 0.5).low_pass(hertz * 2.8);
    let puff =
        noise(length, hertz as u32).band_pass(hertz * 3.0, 1.2).gain(approach(2.2, 0.4, 0.09));
    (tone + puff).gain(approach(1.0, 0.65, 0.5)).envelope(sustain(0.015, held, 0.12))
}

/// A wet finger on a rim. Two close modes beat, and the glass rings on when it is let go.
pub fn glass(hertz: f32, held: f32) -> Signal {
    let length = held + 0.25;
    let modes = [(hertz, 1.0), (hertz + 3.5, 0.2), (hertz * 2.0, 0.3), (hertz * 4.0, 0.1)];
    let rim: Signal = modes.map(|(hertz, gain)| sine(length, hertz).gain(gain)).into_iter().sum();
    rim.gain(approach(1.0, 0.55, 0.6)).envelope(sustain(0.012, held, 0.25))
}

/// Swoops up to each note, and trembles on it.
pub fn ghost(hertz: f32, held: f32) -> Signal {
    let pitch = lfo(approach(hertz * 0.88, hertz, 0.12), 6.0, |t| 0.016 * swell(0.35).at(t));
    saw(held + 0.2, pitch).low_pass(hertz * 1.6).envelope(sustain(0.08, held, 0.2))
}

pub fn flute(hertz: f32, held: f32) -> Signal {
    let length = held + 0.12;
    let pitch = vibrato(hertz);
    let harmonic = |(number, gain): (f32, f32)| sine(length, |t| pitch.at(t) * number).gain(gain);
    let tone: Signal =
        [(1.0, 1.0), (2.0, 0.4), (3.0, 0.2), (4.0, 0.06)].map(harmonic).into_iter().sum();
    let breath =
        noise(length, hertz as u32).band_pass(hertz * 3.0, 2.0).gain(approach(0.8, 0.15, 0.1));
    (tone + breath).gain(approach(1.0, 0.7, 0.9)).envelope(sustain(0.035, held, 0.12))
}

/// A bright pipe that carries over a whole band.
pub fn fife(hertz: f32, held: f32) -> Signal {
    let length = held + 0.1;
    let pitch = vibrato(approach(hertz * 0.97, hertz, 0.04));
    (pulse(length, pitch, 0.42) + ensemble(length, pitch, 0.005).gain(0.5))
        .low_pass(approach(7000.0, 4200.0, 0.2))
        .gain(approach(1.0, 0.7, 0.3))
        .envelope(sustain(0.01, held, 0.1))
}

/// Hollow and woody: it has only the odd harmonics.
pub fn clarinet(hertz: f32, held: f32) -> Signal {
    let length = held + 0.06;
    let breath = noise(length, hertz as u32).band_pass(2400.0, 1.5).gain(approach(0.5, 0.1, 0.08));
    (pulse(length, vibrato(approach(hertz * 0.96, hertz, 0.04)), 0.5) + breath)
        .resonant_low_pass(approach(hertz * 3.0, hertz * 3.0 + 1300.0, 0.05), 1.2)
        .envelope(sustain(0.014, held * 0.9, 0.06))
}

/// The goblins' voice: a clipped, nasal reed that slides up to each note.
pub fn bassoon(hertz: f32, held: f32) -> Signal {
    pulse(held + 0.04, approach(hertz * 0.94, hertz, 0.03), 0.22)
        .resonant_low_pass(approach(3200.0, 1300.0, 0.12), 2.2)
        .envelope(sustain(0.006, held * 0.75, 0.04))
}

pub fn strings(hertz: f32, held: f32) -> Signal {
    ensemble(held + 0.45, lfo(hertz, 4.0 + hertz / 300.0, 0.002), 0.006)
        .low_pass(2800.0)
        .high_pass(180.0)
        .envelope(sustain(0.16, held, 0.45))
}

/// A short, bright chord stab.
pub fn stab(hertz: f32, held: f32) -> Signal {
    ensemble(held + 0.06, hertz, 0.007)
        .resonant_low_pass(approach(6000.0, 1100.0, 0.14), 1.1)
        .envelope(sustain(0.004, held * 0.8, 0.06))
}

/// A growl over a sine, for driving lines.
pub fn bass(hertz: f32, held: f32) -> Signal {
    let length = held + 0.02;
    let growl = saw(length, hertz).resonant_low_pass(approach(2400.0, 480.0, 0.13), 1.5);
    // A rising saw's fundamental is an upside-down sine, so an upright one would cancel it.
    (growl + sine(length, hertz).gain(-0.45)).drive(1.3).envelope(sustain(0.003, held * 0.85, 0.03))
}

/// Soft and plucked, like an upright bass.
pub fn round_bass(hertz: f32, held: f32) -> Signal {
    pulse(held + 0.08, hertz, 0.35)
        .low_pass(approach(1100.0, 300.0, 0.25))
        .gain(approach(1.0, 0.45, 0.7))
        .envelope(sustain(0.006, held, 0.08))
}

/// A power chord through an overdriven amplifier. Short notes are muted with the palm.
pub fn guitar(hertz: f32, held: f32) -> Signal {
    let length = held + 0.03;
    let string = |ratio: f32| saw(length, hertz * ratio);
    let damped = if held < 0.1 { 350.0 } else { 1800.0 };
    (string(1.0) + string(1.498).gain(0.8) + string(2.006).gain(0.5))
        .low_pass(approach(3000.0, damped, 0.06))
        .drive(7.0)
        .high_pass(100.0)
        .low_pass(3800.0)
        .low_pass(5000.0)
        .envelope(sustain(0.003, held * 0.9, 0.03))
}

/// Voices on "ah".
pub fn choir(hertz: f32, held: f32) -> Signal {
    let folds = ensemble(held + 0.3, lfo(hertz, 4.6 + hertz / 500.0, 0.006), 0.008);
    let formant = |(at, gain): (f32, f32)| folds.clone().band_pass(at, 4.0).gain(gain);
    let vowel: Signal = [(700.0, 1.6), (1100.0, 1.2), (2800.0, 0.7)].map(formant).into_iter().sum();
    vowel.low_pass(4500.0).envelope(sustain(0.08, held, 0.3))
}

/// A villain's pipes, with all the stops out.
pub fn organ(hertz: f32, held: f32) -> Signal {
    let stops =
        [(0.5, 0.4), (1.0, 1.0), (2.0, 0.7), (3.0, 0.45), (4.0, 0.4), (6.0, 0.2), (8.0, 0.15)];
    let pipe = |(ratio, gain): (f32, f32)| sine(held + 0.05, hertz * ratio).gain(gain);
    stops.map(pipe).into_iter().sum::<Signal>().gain(0.5).envelope(sustain(0.006, held, 0.05))
}

/// Three saws, slightly apart. The outer two are quieter, so that they never cancel the note.
fn ensemble(seconds: f32, hertz: impl Curve, spread: f32) -> Signal {
    let layer = |ratio: f32, gain: f32| saw(seconds, |t| hertz.at(t) * ratio).gain(gain);
    layer(1.0, 0.6) + layer(1.0 + spread, 0.22) + layer(1.0 - spread * 0.8, 0.22)
}

/// Players add vibrato only once a note has settled.
fn vibrato(hertz: impl Curve) -> impl Curve {
    lfo(hertz, 5.5, |t| 0.007 * swell(0.4).at(t))
}
