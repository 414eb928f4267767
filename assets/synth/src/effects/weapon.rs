//! Plasma, and what it strikes.

use crate::band::struck::partial;
use crate::dsp::curve::{glide, settle, strike, swell, wobble};
use crate::dsp::{Signal, noise, pulse, saw, sine};

const CHARGE_SECONDS: f32 = 0.15;

/// A round "pew". It is heard seven times a second, so it is over before the next, and spends
/// little time at 2 to 5 kHz, where the ear tires first.
pub fn shot() -> Signal {
    let pitch = settle(1900.0, 260.0, 0.075);
    let zap = (sine(0.13, pitch) + pulse(0.13, wobble(pitch, 170.0, 0.12), 0.35).gain(0.45))
        .low_pass(settle(5000.0, 900.0, 0.09))
        .shape(strike(0.22));
    let recoil = sine(0.09, settle(230.0, 85.0, 0.04)).shape(strike(0.12));
    let fizz = noise(0.04, 1).band_pass(6500.0, 1.2).shape(strike(0.05));
    (zap + recoil.gain(0.7) + fizz.gain(0.35)).drive(1.3)
}

/// A smack and a short sizzle.
pub fn hit() -> Signal {
    let smack = noise(0.07, 2).band_pass(settle(2600.0, 900.0, 0.04), 1.1).shape(strike(0.09));
    let thud = sine(0.1, settle(420.0, 140.0, 0.035)).shape(strike(0.13));
    let sizzle = noise(0.11, 3).band_pass(5500.0, 2.0).shape(strike(0.16));
    (smack.gain(2.2) + thud + partial(740.0, 0.3, 0.06)).drive(2.2) + sizzle.gain(0.35)
}

pub fn bomb() -> Signal {
    charge() + (blast() + debris()).after(CHARGE_SECONDS)
}

/// Stops just short of the blast, which sounds bigger out of a moment's hush.
fn charge() -> Signal {
    let length = CHARGE_SECONDS - 0.012;
    let rise = glide([(0.0, 220.0), (length, 2400.0)]);
    let whine = saw(length, wobble(rise, 60.0, 0.06)).low_pass(5000.0);
    let intake = noise(length, 4).band_pass(rise, 2.0);
    (whine + intake.gain(2.0)).shape(glide([(0.0, 0.08), (length, 0.4)])).gain(swell(0.008))
}

fn blast() -> Signal {
    let crack = noise(0.2, 5).low_pass(9000.0).shape(strike(0.25));
    let boom = sine(1.8, settle(150.0, 38.0, 0.3)).shape(strike(2.0));
    let roar = noise(2.2, 6).low_pass(settle(4500.0, 220.0, 0.7)).shape(strike(2.4));
    let rumble = noise(2.4, 7).low_pass(130.0).shape(strike(3.0));
    let plasma =
        saw(1.0, wobble(settle(1500.0, 70.0, 0.5), 28.0, 0.1)).low_pass(3000.0).shape(strike(1.2));
    let layers = crack + boom.gain(0.9) + roar.gain(3.0) + rumble.gain(5.0) + plasma.gain(0.4);
    layers.drive(1.7).low_pass(8000.0)
}

/// Stones coming down, ever fewer and fainter.
fn debris() -> Signal {
    let stone = |count: u32| {
        let pitch = 900.0 + (count * 733 % 2300) as f32;
        let late = 0.3 + (count as f32).powf(1.45) * 0.025;
        let knock = noise(0.06, count).band_pass(pitch, 3.0).shape(strike(0.06));
        knock.gain(1.1 * 0.87_f32.powf(count as f32)).after(late)
    };
    (1..=14).map(stone).sum()
}
