//! Reverb and echo. Each returns only the reflections, to be mixed with the dry sound.

use super::{Signal, Stereo, time_of};

/// In samples, 21 to 62 ms. They are primes, so that their echoes seldom coincide.
const DELAYS: [usize; 8] = [1009, 1259, 1511, 1777, 2063, 2357, 2663, 2971];

/// Of the one-pole low-pass filter in each delay line, which makes treble die first.
const DAMPING_COEFFICIENT: f32 = 0.62;

impl Stereo {
    /// A hall that takes `seconds` to fall by 60 dB: a feedback delay network.
    pub fn reverb(&self, seconds: f32) -> Self {
        // Bass in a reverb is mud.
        let input = self.mono().padded(seconds).high_pass(220.0);
        let input = [142, 379, 107, 277].into_iter().fold(input, all_pass);
        let mut lines = DELAYS.map(|delay| DelayLine::new(delay, seconds));
        let mut wet = Self::default();
        for (index, sample) in input.0.into_iter().enumerate() {
            let heard = lines.each_mut().map(|line| line.read(index));
            // A Householder matrix: every line feeds every other, and no energy is gained.
            let shared = heard.iter().sum::<f32>() * 2.0 / DELAYS.len() as f32;
            for (line, own) in lines.iter_mut().zip(heard) {
                line.write(index, sample + own - shared);
            }
            wet.left.0.push((heard[0] - heard[2] + heard[5] - heard[7]) * 0.4);
            wet.right.0.push((heard[1] - heard[3] + heard[4] - heard[6]) * 0.4);
        }
        wet
    }

    /// Four repeats, `delay` samples apart, from side to side and each duller than the last.
    pub fn echo(&self, delay: usize) -> Self {
        let mut repeat = self.mono().high_pass(300.0);
        let mut wet = Self::default();
        for (count, pan) in (1..).zip([-0.8, 0.8, -0.6, 0.6]) {
            repeat = repeat.low_pass(3500.0);
            wet.mix_mono(&repeat, count * delay, pan);
            repeat = repeat.gain(0.45);
        }
        wet
    }
}

struct DelayLine {
    line: Vec<f32>,
    feedback: f32,
    smoothed: f32,
}

impl DelayLine {
    fn new(delay: usize, reverb_seconds: f32) -> Self {
        let feedback = 0.001_f32.powf(time_of(delay) / reverb_seconds);
        Self { line: vec![0.0; delay], feedback, smoothed: 0.0 }
    }

    fn read(&mut self, index: usize) -> f32 {
        self.smoothed += (self.line[index % self.line.len()] - self.smoothed) * DAMPING_COEFFICIENT;
        self.smoothed * self.feedback
    }

    fn write(&mut self, index: usize, sample: f32) {
        let slot = index % self.line.len();
        self.line[slot] = sample;
    }
}

/// Diffuses transients, so that the reverb does not flutter.
fn all_pass(signal: Signal, delay: usize) -> Signal {
    const FEEDBACK: f32 = 0.65;
    let mut line = vec![0.0; delay];
    let mut slot = 0;
    signal.map(|_, sample| {
        let delayed = line[slot];
        let stored = sample + delayed * FEEDBACK;
        line[slot] = stored;
        slot = (slot + 1) % delay;
        delayed - stored * FEEDBACK
    })
}
