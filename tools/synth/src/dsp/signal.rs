//! One channel of sound. Methods chain, and `+` layers.

use std::iter::Sum;
use std::ops::Add;

use super::curve::Curve;
use super::{SAMPLE_RATE, samples, time_of};

#[derive(Clone, Default)]
pub struct Signal(pub(super) Vec<f32>);

impl Signal {
    /// Samples a function of time.
    pub(super) fn from_fn(seconds: f32, sample: impl FnMut(f32) -> f32) -> Self {
        Self((0..samples(seconds)).map(time_of).map(sample).collect())
    }

    /// Replaces each sample, given its time and value.
    pub(super) fn map(mut self, mut change: impl FnMut(f32, f32) -> f32) -> Self {
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample = change(time_of(index), *sample);
        }
        self
    }

    pub fn gain(self, gain: impl Curve) -> Self {
        self.map(|t, sample| sample * gain.at(t))
    }

    /// Applies an envelope, and fades the last 5 ms in case that has not reached silence.
    pub fn envelope(self, envelope: impl Curve) -> Self {
        let end = time_of(self.0.len());
        self.gain(|t: f32| envelope.at(t) * ((end - t) / 0.005).min(1.0))
    }

    /// Rounds off peaks, adding overtones that let bass be heard on small speakers.
    pub fn drive(self, amount: f32) -> Self {
        self.map(|_, sample| (sample * amount).tanh())
    }

    /// Keeps only the largest samples of white noise, about `rate` of them a second.
    pub fn sparse(self, rate: f32) -> Self {
        let threshold = 1.0 - rate / SAMPLE_RATE as f32;
        self.map(|_, sample| if sample.abs() > threshold { sample } else { 0.0 })
    }

    /// Starts this much later.
    pub fn delay(self, seconds: f32) -> Self {
        let mut late = Self::default();
        late.mix(&self, samples(seconds), 1.0);
        late
    }

    /// Adds another signal from sample `start` on, growing to fit it.
    pub(super) fn mix(&mut self, other: &Self, start: usize, gain: f32) {
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(&other.0) {
            *sum += sample * gain;
        }
    }

    /// Adds silence, to give a tail room to ring.
    pub(super) fn padded(mut self, seconds: f32) -> Self {
        self.0.resize(self.0.len() + samples(seconds), 0.0);
        self
    }
}

impl Add for Signal {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.mix(&other, 0, 1.0);
        self
    }
}

impl Sum for Signal {
    fn sum<I: Iterator<Item = Self>>(layers: I) -> Self {
        layers.fold(Self::default(), Add::add)
    }
}
