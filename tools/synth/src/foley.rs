//! Building blocks for sound effects: impacts, whooshes, fire and machinery.

use crate::dsp::curve::{Curve, approach, decay, glide, sustain};
use crate::dsp::{Signal, noise, pulse, sine};
use crate::instruments::struck::partial;

/// A soft, heavy blow that settles on this pitch.
pub fn thud(hertz: f32, seconds: f32) -> Signal {
    let body = sine(seconds, approach(hertz * 3.0, hertz, seconds * 0.2)).envelope(decay(seconds));
    (body + smack(hertz * 14.0, seconds * 0.25)).drive(2.2)
}

/// The slap at the start of a blow.
pub fn smack(hertz: f32, seconds: f32) -> Signal {
    let band = approach(hertz * 1.6, hertz * 0.6, seconds * 0.6);
    noise(seconds, hertz as u32).band_pass(band, 1.1).envelope(decay(seconds * 1.2)).gain(2.0)
}

/// Hollow wood.
pub fn knock(hertz: f32) -> Signal {
    partial(hertz, 1.0, 0.09) + partial(hertz * 2.3, 0.5, 0.05) + smack(hertz * 3.0, 0.015)
}

/// A cork leaving a bottle.
pub fn pop(hertz: f32) -> Signal {
    sine(0.06, glide([(0.0, hertz / 4.0), (0.035, hertz)])).envelope(decay(0.09))
}

/// Something passing through the air. The bigger it is, the lower the pitch at which it peaks.
pub fn whoosh(hertz: f32, seconds: f32) -> Signal {
    let pass = glide([(0.0, hertz * 0.3), (seconds * 0.3, hertz), (seconds, hertz * 0.2)]);
    let air = noise(seconds, hertz as u32).band_pass(pass, 2.2).low_pass(hertz * 3.0);
    // A lower band is narrower, and would be quieter.
    air.gain(140.0 / hertz.sqrt()).envelope(sustain(seconds * 0.15, seconds * 0.35, seconds * 0.65))
}

/// An explosion whose thump settles on this pitch.
pub fn boom(hertz: f32, seconds: f32) -> Signal {
    let crack = noise(0.1, 11).low_pass(8000.0).envelope(decay(0.1));
    let thump =
        sine(seconds, approach(hertz * 3.5, hertz, seconds * 0.14)).envelope(decay(seconds));
    let roar = noise(seconds, 12).low_pass(approach(3800.0, hertz * 5.0, seconds * 0.35));
    (crack + thump + roar.envelope(decay(seconds * 1.1)).gain(3.0)).drive(1.8).low_pass(7500.0)
}

/// Sparks: about `rate` snaps a second, at random.
pub fn crackle(seconds: f32, rate: f32, hertz: impl Curve) -> Signal {
    noise(seconds, rate as u32).sparse(rate).band_pass(hertz, 1.5).drive(12.0)
}

/// Fire, which flutters and spits.
pub fn flame(seconds: f32, hertz: impl Curve) -> Signal {
    let flutter = |t: f32| 1.0 + 0.3 * (t * 107.0).sin() + 0.25 * (t * 173.0).sin();
    let roar = noise(seconds, 13).resonant_low_pass(hertz, 1.6).gain(flutter);
    (roar.gain(3.5) + crackle(seconds, 70.0, 2800.0).gain(0.35)).drive(1.2)
}

/// A two-stroke engine that fires so many times a second.
pub fn motor(seconds: f32, firing: impl Curve) -> Signal {
    let exhaust = pulse(seconds, firing, 0.15).resonant_low_pass(|t| firing.at(t) * 14.0, 3.0);
    (exhaust + noise(seconds, 5).band_pass(2400.0, 1.5).gain(0.4))
        .drive(3.0)
        .high_pass(110.0)
        .envelope(sustain(0.005, seconds - 0.04, 0.04))
}

/// Iron dragged over iron or stone.
pub fn scrape(seconds: f32, hertz: impl Curve) -> Signal {
    noise(seconds, 1).band_pass(hertz, 16.0).gain(5.0)
}

/// Plays `count` sounds `gap` seconds apart. `stroke` is given each one's number, from 0.
pub fn repeat(count: u8, gap: f32, stroke: impl Fn(f32) -> Signal) -> Signal {
    (0..count).map(f32::from).map(|number| stroke(number).delay(number * gap)).sum()
}

/// Loose metal, bouncing to rest.
pub fn clatter(hertz: f32) -> Signal {
    let bounces = [(0.0, 1.0, 1.0), (0.15, 1.31, 0.7), (0.26, 1.12, 0.5), (0.33, 1.5, 0.3)];
    let bounce = |(late, ratio, gain): (f32, f32, f32)| {
        metal_hit(hertz * ratio, 0.25).gain(gain).delay(late)
    };
    bounces.into_iter().map(bounce).sum()
}

/// A struck plate: its overtones are not multiples of its pitch.
pub fn metal_hit(hertz: f32, seconds: f32) -> Signal {
    let modes = [(1.0, 0.7), (1.59, 0.55), (2.3, 0.45), (2.92, 0.3), (4.15, 0.2)];
    let mode = |(ratio, gain): (f32, f32)| partial(hertz * ratio, gain, seconds / ratio.sqrt());
    modes.into_iter().map(mode).sum()
}

/// Stones coming down, ever fewer and fainter.
pub fn debris() -> Signal {
    let stone = |count: u32| {
        let pitch = 900.0 + (count * 733 % 2300) as f32;
        let late = 0.3 + (count as f32).powf(1.45) * 0.025;
        let knock = noise(0.06, count).band_pass(pitch, 3.0).envelope(decay(0.06));
        knock.gain(1.1 * 0.87_f32.powf(count as f32)).delay(late)
    };
    (1..=14).map(stone).sum()
}
