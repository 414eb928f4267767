//! Building blocks for sound effects: impacts, whooshes, fire and machinery.

use crate::dsp::curve::{Curve, approach, decay, glide, lfo, sustain};
use crate::dsp::{Signal, noise, pulse, saw, sine};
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

/// Grit, sliding.
pub fn gravel(seconds: f32) -> Signal {
    crackle(seconds, 700.0, 1500.0).envelope(sustain(0.005, seconds * 0.6, seconds * 0.4))
}

/// The ground shaking. It is driven hard, or small speakers would play none of it.
pub fn rumble(seconds: f32, hertz: impl Curve) -> Signal {
    let ground = noise(seconds, 14).resonant_low_pass(hertz, 2.5).drive(22.0);
    ground.low_pass(|t| hertz.at(t) * 7.0).gain(lfo(0.7, 13.0, 0.4))
}

/// Wood or a hinge under strain, which slips so many times a second and rings at `hertz`.
pub fn creak(seconds: f32, slips: impl Curve, hertz: impl Curve) -> Signal {
    // Each jump of a saw this slow is one slip, and rings the resonances once.
    let jumps = saw(seconds, slips).high_pass(400.0);
    let mode = |ratio: f32| jumps.clone().band_pass(move |t| hertz.at(t) * ratio, 14.0).gain(ratio);
    (mode(1.0) + mode(2.3)).drive(16.0).low_pass(5000.0)
}

/// A blow on a beam, which rings longer than a [`knock`].
pub fn timber(hertz: f32, seconds: f32) -> Signal {
    let beam = partial(hertz * 2.1, 0.8, seconds * 0.8) + partial(hertz * 3.7, 1.1, seconds * 0.7);
    (thud(hertz, seconds).gain(0.55) + beam + knock(hertz * 5.3).gain(0.7)).drive(1.5)
}

/// A chain running over a wheel, 25 links a second.
pub fn chain(links: u8, hertz: f32) -> Signal {
    let link = |count: f32| {
        let clink = metal_hit(hertz * (1.0 + count * 0.37 % 0.6), 0.09);
        clink.gain(1.0 - count * 0.29 % 0.5).delay(count * 0.007 % 0.016)
    };
    repeat(links, 0.04, link).low_pass(8000.0)
}

/// Bubbles of uneven size and pace, none lower than `hertz`.
pub fn bubbles(count: u8, gap: f32, hertz: f32) -> Signal {
    let bubble = |number: f32| pop(hertz * (1.0 + number * 0.62 % 1.0));
    repeat(count, gap, |number| bubble(number).delay(gap * (number * 0.41 % 0.7)))
}

/// A ram's horn, scooped from below and overblown.
pub fn war_horn(hertz: f32, seconds: f32) -> Signal {
    let pitch = lfo(approach(hertz * 0.8, hertz, 0.1), 6.0, 0.006);
    (saw(seconds, pitch) + saw(seconds, |t| pitch.at(t) * 1.007).gain(0.5))
        .resonant_low_pass(approach(500.0, 1500.0, 0.2), 2.5)
        .drive(1.8)
        .envelope(sustain(0.03, seconds * 0.75, seconds * 0.25))
}
