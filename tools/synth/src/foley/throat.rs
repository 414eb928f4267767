//! Voices. A breed keeps one throat for all its cries, which is what makes them sound related.

use crate::dsp::curve::{Curve, glide, sustain, wobble};
use crate::dsp::{Signal, noise, saw};

/// The resonances of a man's jaw and tongue, in hertz.
#[derive(Clone, Copy)]
pub struct Vowel(f32, f32);

pub const AH: Vowel = Vowel(780.0, 1250.0);
pub const EH: Vowel = Vowel(560.0, 1850.0);
pub const EE: Vowel = Vowel(320.0, 2300.0);
pub const OH: Vowel = Vowel(500.0, 880.0);
pub const OO: Vowel = Vowel(330.0, 760.0);

#[derive(Clone, Copy)]
pub struct Throat {
    /// The speaking pitch.
    pub hertz: f32,
    /// Against a man's. A longer throat has lower resonances, and so sounds big at any pitch.
    pub size: f32,
    /// From 0, a clear voice, to 1, a roar.
    pub rasp: f32,
    /// How many times a second the voice shakes.
    pub shake: f32,
}

impl Throat {
    /// One syllable. Its start, middle and end each have a vowel and a multiple of the pitch.
    pub fn say(self, seconds: f32, syllable: [(Vowel, f32); 3]) -> Signal {
        let path = |values: [f32; 3]| {
            glide([(0.0, values[0]), (seconds * 0.35, values[1]), (seconds, values[2])])
        };
        let pitch = wobble(path(syllable.map(|(_, tune)| tune * self.hertz)), self.shake, 0.04);
        let jaw = path(syllable.map(|(vowel, _)| vowel.0 / self.size));
        let tongue = path(syllable.map(|(vowel, _)| vowel.1 / self.size));
        // In a growl, every other beat of the vocal folds is weak, which adds the octave below.
        let growl = throat(seconds, |t| pitch.at(t) * 0.503, jaw, tongue).gain(self.rasp * 0.7);
        let breath = noise(seconds, 9).band_pass(tongue, 2.0).gain(self.rasp * 1.2);
        let chest = saw(seconds, pitch).low_pass(self.hertz * 2.0).gain(0.3);
        (throat(seconds, pitch, jaw, tongue) + growl + breath + chest)
            .gain(wobble(1.0, self.shake * 1.37, self.rasp * 0.5))
            .drive(1.0 + self.rasp)
            .low_pass(6000.0)
            .shape(sustain(0.01, seconds * 0.75, seconds * 0.25))
    }

    /// One "ha" of a laugh, or a yelp.
    pub fn bark(self, seconds: f32, vowel: Vowel, tune: f32) -> Signal {
        self.say(seconds, [(vowel, tune * 0.9), (vowel, tune * 1.12), (vowel, tune * 0.8)])
    }
}

/// A buzz through two resonances, which is all that a vowel is. The lower one follows the jaw,
/// and the upper one the tongue.
pub fn throat(seconds: f32, pitch: impl Curve, jaw: impl Curve, tongue: impl Curve) -> Signal {
    let buzz = saw(seconds, pitch) + noise(seconds, 4).gain(0.2);
    let vowel = buzz.clone().band_pass(jaw, 3.5) + buzz.band_pass(tongue, 5.0).gain(1.3);
    vowel.drive(2.2).low_pass(5500.0)
}
