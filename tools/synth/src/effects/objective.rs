//! What heroes defend, open, light and carry.

use super::gear::gold;
use super::phrase::{chord, melody};
use super::status::ignite;
use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, saw};
use crate::foley::{bubbles, chain, crackle, creak, knock, metal_hit, repeat, rumble, scrape};
use crate::foley::{thud, timber, whoosh};
use crate::instruments::drums::steam;
use crate::instruments::struck::{bell, tom};
use crate::instruments::sustained::{horn, trombone, trumpet};

/// An octave below the longbow, with the arms slamming into their stops.
pub fn ballista() -> Signal {
    let rope = saw(0.6, lfo(approach(150.0, 55.0, 0.04), 17.0, 0.05))
        .resonant_low_pass(lfo(approach(3600.0, 300.0, 0.3), 17.0, 0.3), 4.0)
        .envelope(decay(0.95));
    (rope + timber(98.0, 0.14).gain(0.6)).drive(1.8) + whoosh(2200.0, 0.35).gain(0.6)
}

/// A latch, a hinge, the lid falling back, and coins.
pub fn chest() -> Signal {
    let hinge =
        creak(0.2, glide([(0.0, 70.0), (0.2, 150.0)]), glide([(0.0, 700.0), (0.2, 1100.0)]));
    let coins = repeat(6, 0.075, |coin| gold().gain(1.0 - coin * 0.13).delay(coin * 0.017 % 0.04));
    knock(900.0).gain(0.7)
        + hinge.envelope(sustain(0.02, 0.16, 0.04)).gain(0.4)
        + timber(140.0, 0.12).gain(0.6).delay(0.21)
        + (coins.gain(0.6) + melody(bell, "A5 D6", 0.1, 0.1).gain(0.25)).delay(0.26)
}

/// A portcullis grinds up on its chain, and catches.
pub fn door() -> Signal {
    let clank = |hertz| thud(75.0, 0.18).gain(0.6) + metal_hit(hertz, 0.45).gain(0.6);
    let grinding = scrape(1.1, lfo(glide([(0.0, 520.0), (1.1, 900.0)]), 9.0, 0.06)).gain(1.8)
        + rumble(1.1, 110.0).gain(0.35)
        + chain(27, 820.0).gain(0.3);
    clank(220.0) + grinding.envelope(sustain(0.08, 1.05, 0.1)) + clank(294.0).delay(1.08)
}

/// Short, because a crowd may be beating on it.
pub fn gate_hit() -> Signal {
    timber(88.0, 0.26) + metal_hit(520.0, 0.08).gain(0.15).delay(0.04)
}

pub fn beacon_lit() -> Signal {
    ignite() + melody(bell, "D6 G6 A6 D7", 0.07, 0.1).gain(0.5).delay(0.18)
}

/// A hiss that sinks, where a vent's climbs.
pub fn beacon_out() -> Signal {
    let gasp = noise(0.6, 5).band_pass(glide([(0.0, 3000.0), (0.6, 500.0)]), 2.5);
    steam(2) + (gasp.gain(1.5) + crackle(0.6, 60.0, 2400.0).gain(0.4)).envelope(decay(1.2))
}

/// Two hands on hollow staves, and the load shifts.
pub fn keg_lift() -> Signal {
    repeat(2, 0.09, |hand| timber(130.0 + hand * 65.0, 0.1))
        + whoosh(800.0, 0.22).gain(0.4)
        + bubbles(2, 0.06, 420.0).gain(0.3).delay(0.14)
}

/// It tumbles end over end.
pub fn keg_throw() -> Signal {
    knock(300.0).gain(0.5) + whoosh(950.0, 0.45).gain(lfo(1.0, 12.0, 0.7))
}

/// Shorter than a wave's fanfare, since the fight may go on.
pub fn won() -> Signal {
    let arrival = chord(horn, "D4 A4", 0.5).gain(0.45)
        + melody(bell, "D6 A6 D7", 0.07, 0.1).gain(0.25)
        + chord(tom, "D2", 0.1).gain(0.6);
    melody(trumpet, "G4 D5 A4 A5", 0.13, 0.5) + arrival.delay(0.39)
}

/// D, A and G, falling on low brass.
pub fn lost() -> Signal {
    let end = chord(horn, "D2 A2", 0.6).gain(0.5) + chord(tom, "D2", 0.1).gain(0.7);
    melody(trombone, "D4 A3 G3 D3", 0.2, 0.6).low_pass(1800.0) + end.delay(0.6)
}
