//! Follows a remote clock, by its offset from this machine's. All times are in ticks.

use std::collections::VecDeque;

/// Half a second of readings: enough for their median to ignore a late packet.
const READINGS: usize = 15;
/// Nobody notices a game that runs this much fast or slow.
const MOST_STEER: f64 = 0.03;
/// The part of the error that is mended in each tick, up to that limit.
const GAIN: f64 = 0.02;
/// An error that would take this long to steer out is jumped instead.
const JUMP: f64 = 8.0;

#[derive(Default)]
pub struct Clock {
    pub offset: f64,
    readings: VecDeque<(f64, f64)>,
}

impl Clock {
    pub fn starting_at(offset: f64) -> Clock {
        Clock { offset, readings: VecDeque::new() }
    }

    /// Notes what the offset should have been. Of readings that come at once, the last counts.
    pub fn read(&mut self, now: f64, offset: f64) {
        self.readings.pop_back_if(|(at, _)| *at == now);
        if self.readings.len() == READINGS {
            self.readings.pop_front();
        }
        self.readings.push_back((now, offset));
    }

    /// The reading that this share of the others lie below.
    pub fn quantile(&self, share: f64) -> Option<f64> {
        let mut offsets: Vec<_> = self.readings.iter().map(|(_, offset)| *offset).collect();
        offsets.sort_by(f64::total_cmp);
        offsets.get((offsets.len() as f64 * share) as usize).copied()
    }

    pub fn steer(&mut self, goal: f64, passed: f64) {
        let error = goal - self.offset;
        if error.abs() > JUMP {
            self.offset = goal;
        } else {
            self.offset += (error * GAIN).clamp(-MOST_STEER, MOST_STEER) * passed.min(1.0 / GAIN);
        }
    }
}
