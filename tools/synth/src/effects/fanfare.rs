//! The big moments. Good news is in D major, and bad news leans on E flat and A flat.

use super::phrase::{chord, melody};
use crate::dsp::curve::{glide, sustain};
use crate::dsp::{Signal, saw};
use crate::foley::{metal_hit, repeat, thud, war_horn};
use crate::instruments::drums::{crash, snare};
use crate::instruments::struck::{bell, spark, tom};
use crate::instruments::sustained::{choir, guitar, horn, organ, trumpet};
use crate::voice::{AH, EE, Voice};

/// Two tones close on one note, and it bursts into a chord.
pub fn fusion() -> Signal {
    let tone = |from: f32| saw(0.5, glide([(0.0, from), (0.48, 587.3)])).low_pass(3500.0);
    let merge = (tone(147.0) + tone(2349.0)).envelope(sustain(0.03, 0.46, 0.04)).gain(0.35);
    let bloom = melody(trumpet, "D5 F#5 A5 D6", 0.09, 0.8)
        + chord(choir, "D4 A4 D5 F#5", 1.1).gain(0.4)
        + melody(spark, "D5 A5 D6 F#6 A6 F#6 A6 D7", 0.07, 0.1).gain(0.35)
        + accent_chord("D3 A3", 1.0);
    merge + bloom.delay(0.52)
}

/// Light and quick, because it may come in the middle of a fight.
pub fn feat() -> Signal {
    melody(trumpet, "D5 D5 G5 A5", 0.1, 0.45)
        + melody(horn, "A4 A4 D5 D5", 0.1, 0.45).gain(0.5)
        + repeat(4, 0.1, |stroke| snare(stroke as u32)).gain(0.15)
        + melody(bell, "A5 D6 G6 A6 D7", 0.06, 0.1).gain(0.25).delay(0.3)
}

/// A ram's horn, short then long, and the rabble answers.
pub fn horde() -> Signal {
    let goblin = |count: f32| {
        let voice = Voice {
            hertz: 240.0 + count * 97.0 % 330.0,
            size: 0.8,
            roughness: 0.4,
            vibrato_rate: 9.0 + count,
        };
        voice.syllable(0.7, [(EE, 0.8), (AH, 1.2), (AH, 0.9)])
    };
    war_horn(146.8, 0.36)
        + (war_horn(220.0, 1.2) + war_horn(146.8, 1.2).gain(0.6)).delay(0.4)
        + repeat(6, 0.2, |_| tom(73.4, 0.1)).gain(0.4)
        + repeat(9, 0.045, goblin).gain(0.12).delay(1.1)
}

/// Three blows, the last a tritone from the first, and a gong.
pub fn boss_arrives() -> Signal {
    let blow = |notes, held| {
        chord(guitar, notes, held).gain(0.4) + chord(horn, notes, held).gain(0.5) + thud(49.0, 0.5)
    };
    let doom = blow("Ab2 Ab3", 1.3)
        + chord(choir, "D4 F4 Ab4 D5", 1.3).gain(0.3)
        + metal_hit(104.0, 2.4).gain(0.5)
        + crash(4).gain(0.4);
    blow("D2 D3", 0.36) + blow("Eb2 Eb3", 0.36).delay(0.5) + doom.delay(1.0)
}

/// The brass climbs by semitones: it is getting worse.
pub fn boss_phase() -> Signal {
    let peak = chord(organ, "A3 Eb4 A4 Eb5", 0.6).gain(0.3) + accent_chord("Eb2 Eb3", 0.6);
    melody(trumpet, "F#4 G4 Ab4 A4", 0.11, 0.6)
        + melody(guitar, "C3 C#3 D3 Eb3", 0.11, 0.6).gain(0.5)
        + thud(55.0, 0.3)
        + peak.delay(0.33)
}

/// The fight's theme turns major, and climbs home through B flat and C.
pub fn victory() -> Signal {
    let step = |tune, notes| melody(trumpet, tune, 0.15, 0.26) + accent_chord(notes, 0.5).gain(0.7);
    let home = chord(trumpet, "F#5 D6", 1.3).gain(0.7)
        + chord(choir, "D4 F#4 A4 D5", 1.4).gain(0.3)
        + melody(bell, "D6 F#6 A6 D7 A6 D7", 0.1, 0.1).gain(0.25)
        + accent_chord("D3 A3 F#4", 1.3);
    step("D5 A4 D5", "D3 A3 F#4")
        + step("F#5 E5 A5", "D3 A3 F#4").delay(0.6)
        + step("F5 F5 Bb5", "Bb2 F3 D4").delay(1.2)
        + step("G5 G5 C6", "C3 G3 E4").delay(1.8)
        + repeat(12, 0.05, |stroke| snare(stroke as u32).gain(0.06 + stroke * 0.02)).delay(1.8)
        + home.delay(2.4)
}

/// Low brass, a drum and a cymbal, to land a chord on.
fn accent_chord(notes: &str, held: f32) -> Signal {
    chord(horn, notes, held).gain(0.45) + tom(73.4, 0.1).gain(0.6) + crash(5).gain(0.25)
}
