//! All shriek and wings.

use crate::dsp::curve::{Curve, approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, sine};
use crate::foley::{pop, repeat, smack};
use crate::sound_spec::{SMALL_ROOM, SoundSpec, spec};
use crate::voice::formant_voice;

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up", screech, -12.5, SMALL_ROOM),
    spec("strike", dive, -17.5, SMALL_ROOM),
    spec("hurt", hurt, -22.0, SMALL_ROOM),
    spec("death", death, -17.5, SMALL_ROOM),
];

/// An imp's "ki-ki-kreee!". The stutter, and a pitch two octaves up, tell it from a wind-up.
fn screech() -> Signal {
    let yelp = |hertz: f32| {
        shriek(0.065, glide([(0.0, hertz), (0.05, hertz * 1.3)]))
            .envelope(sustain(0.005, 0.05, 0.02))
    };
    let pitch = glide([(0.0, 900.0), (0.06, 1250.0), (0.27, 1500.0), (0.32, 1250.0)]);
    let cry = shriek(0.32, lfo(pitch, 34.0, 0.05)).envelope(sustain(0.008, 0.26, 0.06));
    yelp(800.0) + yelp(900.0).delay(0.08) + cry.delay(0.16)
}

/// One clap of the wings, then a falling whistle in fluttering air.
fn dive() -> Signal {
    let clap = noise(0.08, 5).band_pass(approach(900.0, 250.0, 0.05), 1.2).envelope(decay(0.12));
    let fall = glide([(0.0, 2100.0), (0.45, 620.0)]);
    let air = noise(0.45, 6).band_pass(fall, 2.5).low_pass(5000.0).gain(lfo(2.0, 27.0, 0.45));
    let rush = (air + sine(0.45, fall).gain(0.22)).envelope(sustain(0.05, 0.22, 0.23));
    clap.gain(4.0) + rush
}

/// A tiny throat, with enough of the plain tone to keep it from being shrill.
fn shriek(seconds: f32, pitch: impl Curve) -> Signal {
    formant_voice(seconds, pitch, 1400.0, 2700.0).gain(lfo(1.0, 90.0, 0.4))
        + sine(seconds, pitch).gain(0.4)
}

fn hurt() -> Signal {
    shriek(0.09, glide([(0.0, 1500.0), (0.09, 1000.0)])).envelope(sustain(0.004, 0.04, 0.05))
}

/// It spirals down, flapping.
fn death() -> Signal {
    let spiral = shriek(0.36, lfo(glide([(0.0, 1600.0), (0.36, 520.0)]), 17.0, 0.12));
    let flaps = repeat(4, 0.07, |flap| smack(600.0, 0.05).gain(1.2 - flap * 0.25));
    pop(1400.0) + flaps + spiral.envelope(sustain(0.006, 0.14, 0.22)).gain(0.7)
}
