//! What is on a tunnel's floor: pots and traps.

use crate::dsp::Signal;
use crate::dsp::curve::{decay, glide, sustain};
use crate::foley::{crackle, knock, metal_hit, repeat, scrape, smack, thud};

/// A hollow crack, and shards that ring too briefly to be metal.
pub fn smash() -> Signal {
    let shard = |count: f32| {
        let clink = metal_hit(1500.0 + count * 830.0 % 1900.0, 0.07);
        clink.gain(0.6 * 0.8_f32.powf(count)).delay(count * count * 0.003)
    };
    let crumbs = crackle(0.25, 500.0, 3400.0).envelope(decay(0.4));
    (knock(330.0) + smack(2800.0, 0.09).gain(1.5)).drive(1.8)
        + crumbs.gain(0.6)
        + repeat(9, 0.022, shard).delay(0.02)
}

/// A latch lets go, and iron slides up and hits its stop.
pub fn spikes() -> Signal {
    let slide =
        scrape(0.1, glide([(0.0, 1800.0), (0.1, 5200.0)])).envelope(sustain(0.01, 0.08, 0.02));
    let points = repeat(3, 0.012, |point| metal_hit(1180.0 + point * 235.0, 0.3));
    let stop = (thud(120.0, 0.12) + points.gain(0.5)).drive(1.3);
    knock(820.0).gain(0.7) + slide.gain(1.4) + stop.delay(0.06)
}
