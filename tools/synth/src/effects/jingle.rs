//! Short tunes for news. Those heard over the music lean on D, G and A, which suit most of its
//! chords.

use super::phrase::{chord, melody};
use crate::dsp::curve::{glide, lfo, sustain};
use crate::dsp::{Signal, noise, saw, sine};
use crate::instruments::drums::{crash, snare};
use crate::instruments::struck::{bell, marimba, spark, tom};
use crate::instruments::sustained::{bassoon, horn, strings, trumpet};

/// A capacitor fills, and pings.
pub fn bomb_ready() -> Signal {
    let fill = saw(0.22, lfo(glide([(0.0, 147.0), (0.2, 587.0)]), 40.0, 0.04))
        .resonant_low_pass(glide([(0.0, 500.0), (0.2, 4500.0)]), 3.0)
        .envelope(sustain(0.08, 0.18, 0.04));
    let ping = melody(spark, "A5 D6", 0.09, 0.1) + melody(bell, "A5 D6", 0.09, 0.1).gain(0.6);
    fill.gain(0.4) + ping.delay(0.2)
}

pub fn revive() -> Signal {
    let light = noise(0.7, 1).band_pass(glide([(0.0, 900.0), (0.6, 8000.0)]), 3.0);
    melody(spark, "D4 A4 D5 E5 A5 D6", 0.055, 0.1).gain(0.7)
        + light.envelope(sustain(0.3, 0.35, 0.35)).gain(0.5)
        + chord(strings, "D4 A4 D5 A5", 0.55).gain(0.5).delay(0.1)
        + chord(bell, "D6 A6", 0.4).gain(0.45).delay(0.33)
}

/// A gulp and a glitter.
pub fn heal() -> Signal {
    let gulp =
        sine(0.09, glide([(0.0, 294.0), (0.08, 587.0)])).envelope(sustain(0.005, 0.04, 0.05));
    gulp + melody(bell, "D5 G5 A5 D6", 0.055, 0.1).gain(0.6).delay(0.04)
}

/// A whistle from the sky, a wooden bump and a doorbell.
pub fn box_arrives() -> Signal {
    let whistle =
        sine(0.3, glide([(0.0, 2349.0), (0.3, 880.0)])).envelope(sustain(0.05, 0.24, 0.06));
    let bump = chord(tom, "D3", 0.1).gain(0.7) + chord(marimba, "D4", 0.1).gain(0.6);
    whistle.gain(0.3) + (bump + melody(bell, "D6 A5", 0.16, 0.1).gain(0.7).delay(0.06)).delay(0.28)
}

/// War drums and a horn call.
pub fn wave_start() -> Signal {
    let call =
        melody(horn, "D3 D3 A3", 0.15, 0.7) + melody(trumpet, "D4 D4 A4", 0.15, 0.7).gain(0.8);
    let accent = chord(horn, "D3 D4", 0.7).gain(0.5) + crash(2).gain(0.2);
    call + melody(tom, "D2 D2 D2", 0.15, 0.1).gain(0.6) + accent.delay(0.3)
}

/// A fanfare that climbs to the octave.
pub fn wave_clear() -> Signal {
    let arrival = chord(horn, "D3 A3 D4 A4", 0.7).gain(0.4)
        + chord(tom, "D2", 0.1).gain(0.6)
        + crash(3).gain(0.25)
        + melody(bell, "D6 A6 D7", 0.08, 0.1).gain(0.2);
    let roll: Signal = (0..5).map(|count| snare(count).gain(0.2).delay(count as f32 * 0.1)).sum();
    melody(trumpet, "A4 D5 E5 G5 A5 D6", 0.1, 0.7) + roll + arrival.delay(0.5)
}

/// The knights' brass droops, and a goblin has the last laugh.
pub fn game_over() -> Signal {
    let lament = melody(trumpet, "A4 G4 F4 E4 D4", 0.3, 1.0).low_pass(2400.0)
        + melody(horn, "F3 E3 D3 C#3 A2", 0.3, 1.0).gain(0.7);
    let end = chord(strings, "D3 F3 A3", 1.0).gain(0.5) + chord(tom, "D2", 0.1).gain(0.7);
    let snigger = melody(bassoon, "A4 G#4 A4 F4 D4", 0.1, 0.14).gain(0.25);
    lament + chord(tom, "A2", 0.1).gain(0.5) + end.delay(1.2) + snigger.delay(2.4)
}

pub fn menu_move() -> Signal {
    chord(marimba, "A5", 0.05).envelope(sustain(0.001, 0.02, 0.08))
}

pub fn menu_select() -> Signal {
    melody(marimba, "A4 D5", 0.06, 0.1) + melody(spark, "A5 D6", 0.06, 0.1).gain(0.6)
}
