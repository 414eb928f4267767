//! What heroes set down and carry: turrets, snares, relics and the purse.

use super::phrase::melody;
use crate::dsp::curve::{approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, pulse, sine};
use crate::foley::{knock, metal_hit, motor, repeat, smack, thud};
use crate::instruments::struck::{kalimba, partial};

/// Legs ratchet out, and it beeps that it is ready.
pub fn turret_deploy() -> Signal {
    let beep = |count: f32| sine(0.05, 880.0 + count * 295.0).envelope(sustain(0.003, 0.03, 0.02));
    repeat(4, 0.04, |tooth| knock(700.0 + tooth * 120.0)).gain(0.6)
        + motor(0.18, glide([(0.0, 60.0), (0.18, 130.0)])).gain(0.25)
        + (thud(130.0, 0.08).gain(0.6) + metal_hit(660.0, 0.15).gain(0.4)).delay(0.19)
        + repeat(2, 0.07, beep).gain(0.4).delay(0.28)
}

/// A small "pip", which stays behind its owner's gun.
pub fn turret_shot() -> Signal {
    let pip = pulse(0.08, approach(1200.0, 440.0, 0.04), 0.5).low_pass(1700.0);
    pip.envelope(decay(0.14)) + knock(520.0).gain(0.4)
}

/// Iron jaws, and the spring that quivers after.
pub fn snare() -> Signal {
    let spring = pulse(0.25, lfo(196.0, 31.0, 0.08), 0.3).low_pass(1500.0).envelope(decay(0.45));
    let jaws = (smack(3000.0, 0.04) + metal_hit(740.0, 0.25) + thud(115.0, 0.12)).drive(1.8);
    knock(1200.0).gain(0.5) + (jaws + spring.gain(0.35)).delay(0.035)
}

/// Coins drop on others, in leather.
pub fn gold() -> Signal {
    let clink = |coin: f32| metal_hit(2349.0 + coin * 390.0, 0.11).gain(0.7 - coin * 0.25);
    repeat(2, 0.04, clink).low_pass(7000.0) + knock(330.0).gain(0.35)
}

/// A latch, and a rising fourth.
pub fn move_ready() -> Signal {
    knock(980.0).gain(0.3) + melody(kalimba, "A5 D6", 0.06, 0.1).envelope(sustain(0.001, 0.12, 0.2))
}

/// A charm on its chain.
pub fn charm() -> Signal {
    partial(1568.0, 0.6, 0.25) + partial(2349.0, 0.25, 0.2).delay(0.03) + partial(784.0, 0.2, 0.15)
}
