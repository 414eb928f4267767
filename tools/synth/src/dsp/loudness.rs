//! Sets levels by how loud a sound seems, so that changing a timbre does not upset the mix.
//!
//! Levels are in LUFS, with ITU-R BS.1770's weighting for the ear and without its gating.

use super::{Signal, Stereo, samples};

/// The ear sums energy over about 0.2 s, so a shorter sound seems quieter than its peak suggests.
const BLOCKS_PER_WINDOW: usize = 20;
const BLOCK_SECONDS: f32 = 0.01;

impl Stereo {
    /// Scales the sound so that its loudest moment is at this level.
    pub fn normalise_peak_loudness(self, lufs: f32) -> Self {
        let mut powers = self.block_powers();
        powers.extend([0.0; BLOCKS_PER_WINDOW]);
        let loudest = powers.windows(BLOCKS_PER_WINDOW).map(mean).fold(0.0, f32::max);
        self.scaled(loudest, lufs)
    }

    /// Scales the sound so that on average it is at this level.
    pub fn normalise_loudness(self, lufs: f32) -> Self {
        let average = mean(&self.block_powers());
        self.scaled(average, lufs)
    }

    fn scaled(self, power: f32, lufs: f32) -> Self {
        let gain = (10.0_f32.powf((lufs + 0.691) / 10.0) / power).sqrt();
        self.map_channels(|channel| channel.gain(gain))
    }

    /// The weighted power of each block, summed over both channels.
    fn block_powers(&self) -> Vec<f32> {
        let squared = |channel: &Signal| {
            channel.clone().high_shelf(1682.0, 1.585).high_pass(55.0).map(|_, s| s * s)
        };
        let power = squared(&self.left) + squared(&self.right);
        power.0.chunks_exact(samples(BLOCK_SECONDS)).map(mean).collect()
    }
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}
