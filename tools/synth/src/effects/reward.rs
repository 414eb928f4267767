//! Things picked up, and things chosen.

use super::phrase::{chord, melody};
use crate::dsp::curve::{glide, sustain};
use crate::dsp::{Signal, saw};
use crate::foley::{knock, repeat, smack, thud, whoosh};
use crate::instruments::struck::{bell, lute, marimba, spark};
use crate::instruments::sustained::trumpet;

/// Shafts rattle into the quiver.
pub fn pickup() -> Signal {
    repeat(3, 0.03, |shaft| knock(950.0 + shaft * 260.0)).gain(0.5)
        + melody(marimba, "A5 D6", 0.06, 0.1).delay(0.05)
}

/// Three arpeggios, each higher than the last.
pub fn power_up() -> Signal {
    let surge = saw(0.45, glide([(0.0, 73.4), (0.4, 294.0)]))
        .resonant_low_pass(glide([(0.0, 400.0), (0.4, 5000.0)]), 4.0)
        .envelope(sustain(0.02, 0.38, 0.07));
    melody(spark, "D4 G4 A4 G4 A4 D5 A4 D5 G5 A5", 0.04, 0.1)
        + surge.gain(0.35)
        + (chord(spark, "D5 A5 D6", 0.1) + chord(bell, "D6 A6", 0.1)).gain(0.5).delay(0.42)
}

/// Three cards slide and land, each on its own note.
pub fn cards() -> Signal {
    let deal = |card: f32| whoosh(3400.0 + card * 600.0, 0.08) + smack(1700.0, 0.03).delay(0.06);
    repeat(3, 0.13, deal).gain(0.7) + melody(lute, "D4 G4 A4", 0.13, 0.1).gain(0.7).delay(0.06)
}

/// A seal is stamped, and a chord strummed.
pub fn upgrade() -> Signal {
    thud(98.0, 0.16).gain(0.7)
        + melody(lute, "D4 A4 D5 G5 A5", 0.025, 0.1).gain(0.6)
        + melody(trumpet, "A4 D5", 0.09, 0.25).gain(0.6)
        + melody(bell, "A5 D6 A6", 0.07, 0.1).gain(0.35).delay(0.12)
}
