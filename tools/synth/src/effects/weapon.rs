//! Plasma, and what it strikes.

use crate::dsp::curve::{approach, decay, glide, lfo, swell};
use crate::dsp::{Signal, noise, pulse, saw, sine};
use crate::foley::{boom, crackle, debris, knock, metal_hit, repeat, smack};
use crate::instruments::struck::partial;

const CHARGE_SECONDS: f32 = 0.15;

/// A round "pew". It is heard seven times a second, so it is over before the next, and spends
/// little time at 2 to 5 kHz, where the ear tires first.
pub fn shot() -> Signal {
    let pitch = approach(1900.0, 260.0, 0.075);
    let zap = (sine(0.13, pitch) + pulse(0.13, lfo(pitch, 170.0, 0.12), 0.35).gain(0.45))
        .low_pass(approach(5000.0, 900.0, 0.09))
        .envelope(decay(0.22));
    let recoil = sine(0.09, approach(230.0, 85.0, 0.04)).envelope(decay(0.12));
    let fizz = noise(0.04, 1).band_pass(6500.0, 1.2).envelope(decay(0.05));
    (zap + recoil.gain(0.7) + fizz.gain(0.35)).drive(1.3)
}

/// A smack and a short sizzle.
pub fn hit() -> Signal {
    let smack = noise(0.07, 2).band_pass(approach(2600.0, 900.0, 0.04), 1.1).envelope(decay(0.09));
    let thud = sine(0.1, approach(420.0, 140.0, 0.035)).envelope(decay(0.13));
    let sizzle = noise(0.11, 3).band_pass(5500.0, 2.0).envelope(decay(0.16));
    (smack.gain(2.2) + thud + partial(740.0, 0.3, 0.06)).drive(2.2) + sizzle.gain(0.35)
}

pub fn bomb() -> Signal {
    charge() + (blast() + debris()).delay(CHARGE_SECONDS)
}

/// Stops just short of the blast, which sounds bigger out of a moment's hush.
fn charge() -> Signal {
    let length = CHARGE_SECONDS - 0.012;
    let rise = glide([(0.0, 220.0), (length, 2400.0)]);
    let whine = saw(length, lfo(rise, 60.0, 0.06)).low_pass(5000.0);
    let intake = noise(length, 4).band_pass(rise, 2.0);
    (whine + intake.gain(2.0)).envelope(glide([(0.0, 0.08), (length, 0.4)])).gain(swell(0.008))
}

fn blast() -> Signal {
    let crack = noise(0.2, 5).low_pass(9000.0).envelope(decay(0.25));
    let boom = sine(1.8, approach(150.0, 38.0, 0.3)).envelope(decay(2.0));
    let roar = noise(2.2, 6).low_pass(approach(4500.0, 220.0, 0.7)).envelope(decay(2.4));
    let rumble = noise(2.4, 7).low_pass(130.0).envelope(decay(3.0));
    let plasma =
        saw(1.0, lfo(approach(1500.0, 70.0, 0.5), 28.0, 0.1)).low_pass(3000.0).envelope(decay(1.2));
    let layers = crack + boom.gain(0.9) + roar.gain(3.0) + rumble.gain(5.0) + plasma.gain(0.4);
    layers.drive(1.7).low_pass(8000.0)
}

/// A dull "tonk" and a ricochet: it must sound like a shot wasted.
pub fn block() -> Signal {
    let ricochet = sine(0.13, glide([(0.0, 1500.0), (0.13, 3000.0)])).envelope(decay(0.25));
    (metal_hit(690.0, 0.15) + smack(2600.0, 0.02)).drive(1.6) + ricochet.gain(0.2).delay(0.015)
}

/// A soft "bwoof" with no crack, because it may follow every shot.
pub fn burst() -> Signal {
    let plasma = saw(0.2, lfo(approach(760.0, 110.0, 0.1), 55.0, 0.15)).envelope(decay(0.3));
    (boom(85.0, 0.28) + plasma.gain(0.7)).low_pass(approach(4200.0, 900.0, 0.15))
}

/// Powder and staves: drier and shorter than the bomb.
pub fn explosion() -> Signal {
    let staves = repeat(5, 0.075, |stave| knock(380.0 + stave * 230.0 % 500.0).gain(0.25));
    let embers = crackle(0.9, 45.0, 2400.0).envelope(decay(1.6));
    boom(50.0, 1.1) + staves.delay(0.05) + embers.gain(0.4)
}
