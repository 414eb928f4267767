//! Formant synthesis. A breed uses one [`Voice`] for all its sounds, which makes them sound
//! related.

use crate::dsp::curve::{Curve, glide, lfo, sustain};
use crate::dsp::{Signal, noise, saw};

/// The first two formants of a man's voice, in hertz.
#[derive(Clone, Copy)]
pub struct Vowel(f32, f32);

pub const AH: Vowel = Vowel(780.0, 1250.0);
pub const EH: Vowel = Vowel(560.0, 1850.0);
pub const EE: Vowel = Vowel(320.0, 2300.0);
pub const OH: Vowel = Vowel(500.0, 880.0);
pub const OO: Vowel = Vowel(330.0, 760.0);

#[derive(Clone, Copy)]
pub struct Voice {
    /// The speaking pitch.
    pub hertz: f32,
    /// The vocal tract's length relative to a man's. A longer one has lower formants, and so sounds
    /// big at any pitch.
    pub size: f32,
    /// From 0, a clear voice, to 1, a roar.
    pub roughness: f32,
    /// In hertz.
    pub vibrato_rate: f32,
}

impl Voice {
    /// One syllable. Its start, middle and end each have a vowel and a multiple of the pitch.
    pub fn syllable(self, seconds: f32, points: [(Vowel, f32); 3]) -> Signal {
        let path = |values: [f32; 3]| {
            glide([(0.0, values[0]), (seconds * 0.35, values[1]), (seconds, values[2])])
        };
        let pitch = lfo(path(points.map(|(_, tune)| tune * self.hertz)), self.vibrato_rate, 0.04);
        let formant_1 = path(points.map(|(vowel, _)| vowel.0 / self.size));
        let formant_2 = path(points.map(|(vowel, _)| vowel.1 / self.size));
        // In a growl, every other beat of the vocal folds is weak, which adds the octave below.
        let growl = formant_voice(seconds, |t| pitch.at(t) * 0.503, formant_1, formant_2)
            .gain(self.roughness * 0.7);
        let breath = noise(seconds, 9).band_pass(formant_2, 2.0).gain(self.roughness * 1.2);
        let chest = saw(seconds, pitch).low_pass(self.hertz * 2.0).gain(0.3);
        (formant_voice(seconds, pitch, formant_1, formant_2) + growl + breath + chest)
            .gain(lfo(1.0, self.vibrato_rate * 1.37, self.roughness * 0.5))
            .drive(1.0 + self.roughness)
            .low_pass(6000.0)
            .envelope(sustain(0.01, seconds * 0.75, seconds * 0.25))
    }

    /// One "ha" of a laugh, or a yelp.
    pub fn bark(self, seconds: f32, vowel: Vowel, tune: f32) -> Signal {
        self.syllable(seconds, [(vowel, tune * 0.9), (vowel, tune * 1.12), (vowel, tune * 0.8)])
    }
}

/// A saw through two band-pass filters, which makes a vowel.
pub fn formant_voice(
    seconds: f32,
    pitch: impl Curve,
    formant_1: impl Curve,
    formant_2: impl Curve,
) -> Signal {
    let buzz = saw(seconds, pitch) + noise(seconds, 4).gain(0.2);
    let vowel = buzz.clone().band_pass(formant_1, 3.5) + buzz.band_pass(formant_2, 5.0).gain(1.3);
    vowel.drive(2.2).low_pass(5500.0)
}
