//! Two-pole filters whose cutoff may move.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::curve::Curve;
use super::{SAMPLE_RATE, Signal};

/// The `q` with no bump at the cutoff. Higher values ring.
const FLAT: f32 = FRAC_1_SQRT_2;

struct Bands {
    low: f32,
    band: f32,
    high: f32,
}

impl Signal {
    pub fn low_pass(self, hertz: impl Curve) -> Self {
        self.resonant_low_pass(hertz, FLAT)
    }

    pub fn resonant_low_pass(self, hertz: impl Curve, q: f32) -> Self {
        self.filter(hertz, q, |bands| bands.low)
    }

    /// Keeps a band about `hertz / q` wide, at its own level.
    pub fn band_pass(self, hertz: impl Curve, q: f32) -> Self {
        self.filter(hertz, q, |bands| bands.band / q)
    }

    pub fn high_pass(self, hertz: impl Curve) -> Self {
        self.filter(hertz, FLAT, |bands| bands.high)
    }

    /// Scales what lies above `hertz` by `gain`, and leaves the rest.
    pub(super) fn high_shelf(self, hertz: f32, gain: f32) -> Self {
        self.filter(hertz, FLAT, |bands| {
            bands.low + bands.band / FLAT * gain.sqrt() + bands.high * gain
        })
    }

    /// A trapezoidal state-variable filter, which unlike a biquad stays stable in a fast sweep.
    fn filter(self, hertz: impl Curve, q: f32, pick: impl Fn(Bands) -> f32) -> Self {
        let mut band_state = 0.0;
        let mut low_state = 0.0;
        self.map(|t, sample| {
            let g = (PI * (hertz.at(t) / SAMPLE_RATE as f32).min(0.45)).tan();
            let feedback = g + 1.0 / q;
            let high = (sample - feedback * band_state - low_state) / (1.0 + g * feedback);
            let band = g * high + band_state;
            let low = g * band + low_state;
            band_state = g * high + band;
            low_state = g * band + low;
            pick(Bands { low, band, high })
        })
    }
}
