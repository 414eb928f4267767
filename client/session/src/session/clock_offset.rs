//! Follows a remote clock, by its offset from this machine's. All times are in ticks.

use std::collections::VecDeque;

/// Half a second of samples: enough for their median to ignore a late packet.
const SAMPLES: usize = 15;
/// Nobody notices a game that runs this much fast or slow.
const MAX_SLEW: f64 = 0.03;
/// The part of the error that is corrected in each tick, up to that limit.
const GAIN: f64 = 0.02;
/// An error that would take this long to steer out is stepped instead.
const STEP_THRESHOLD: f64 = 8.0;

#[derive(Default)]
pub struct ClockOffset {
    pub offset: f64,
    samples: VecDeque<(f64, f64)>,
}

impl ClockOffset {
    pub fn starting_at(offset: f64) -> ClockOffset {
        ClockOffset { offset, samples: VecDeque::new() }
    }

    /// Records what the offset should have been. Of samples with the same time, the last counts.
    pub fn add_sample(&mut self, now: f64, offset: f64) {
        self.samples.pop_back_if(|(at, _)| *at == now);
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back((now, offset));
    }

    /// The sample that this share of the others lie below.
    pub fn quantile(&self, share: f64) -> Option<f64> {
        let mut offsets: Vec<_> = self.samples.iter().map(|(_, offset)| *offset).collect();
        offsets.sort_by(f64::total_cmp);
        offsets.get((offsets.len() as f64 * share) as usize).copied()
    }

    /// Slews toward `goal`, or steps to it if it is far off.
    pub fn steer(&mut self, goal: f64, passed: f64) {
        let error = goal - self.offset;
        if error.abs() > STEP_THRESHOLD {
            self.offset = goal;
        } else {
            self.offset += (error * GAIN).clamp(-MAX_SLEW, MAX_SLEW) * passed.min(1.0 / GAIN);
        }
    }
}
