//! Two channels of sound.

use super::{Signal, samples};

#[derive(Clone, Default)]
pub struct Stereo {
    pub(super) left: Signal,
    pub(super) right: Signal,
}

impl Stereo {
    /// Adds a signal from sample `start` on, as loud at any `pan` from -1 (left) to 1.
    pub fn mix_mono(&mut self, signal: &Signal, start: usize, pan: f32) {
        self.left.mix(signal, start, (1.0 - pan).sqrt());
        self.right.mix(signal, start, (1.0 + pan).sqrt());
    }

    pub fn mix(&mut self, other: &Self, start: usize, gain: f32) {
        self.left.mix(&other.left, start, gain);
        self.right.mix(&other.right, start, gain);
    }

    /// Treats both channels alike.
    pub fn map_channels(self, change: impl Fn(Signal) -> Signal) -> Self {
        Self { left: change(self.left), right: change(self.right) }
    }

    /// Makes a loop of `length` samples. What rings on past the end is added to the start, just
    /// where it would fall if the band played the piece again.
    pub fn wrapped(self, length: usize) -> Self {
        self.map_channels(|channel| {
            let mut looped = vec![0.0; length];
            for (index, sample) in channel.0.into_iter().enumerate() {
                looped[index % length] += sample;
            }
            Signal(looped)
        })
    }

    /// A loop at half the sample rate. The filter is symmetric, so that it delays nothing and the
    /// result stays in phase with the original.
    pub fn decimated(self) -> Self {
        const BINOMIAL: [f32; 9] = [1.0, 8.0, 28.0, 56.0, 70.0, 56.0, 28.0, 8.0, 1.0];
        self.map_channels(|Signal(full)| {
            let smoothed = |centre: usize| {
                let first = centre + full.len() - BINOMIAL.len() / 2;
                let taps =
                    (first..).zip(BINOMIAL).map(|(at, weight)| full[at % full.len()] * weight);
                taps.sum::<f32>() / BINOMIAL.iter().sum::<f32>()
            };
            Signal((0..full.len()).step_by(2).map(smoothed).collect())
        })
    }

    /// Fades out the tail once it is 54 dB below full scale, where it would only hold a voice.
    pub fn trimmed(self) -> Self {
        let last_heard = |channel: &Signal| channel.0.iter().rposition(|s| s.abs() > 0.002);
        let end = last_heard(&self.left).max(last_heard(&self.right)).unwrap_or(0);
        self.map_channels(|mut channel| {
            channel.0.truncate(end + samples(0.005));
            channel.envelope(1.0)
        })
    }

    pub fn interleaved(&self) -> impl Iterator<Item = f32> {
        self.left.0.iter().zip(&self.right.0).flat_map(|(left, right)| [*left, *right])
    }

    pub(super) fn mono(&self) -> Signal {
        (self.left.clone() + self.right.clone()).gain(0.5)
    }
}
