//! A look-ahead peak limiter. kira's compressor reacts after a peak, too late to stop it clipping.

use kira::effect::Effect;
use kira::info::Info;
use kira::{Decibels, Frame};

/// 1.3 ms at 48 kHz: long enough to turn down without a click, too short to feel as lag.
const LOOK_AHEAD: usize = 64;

/// The share of the way to its goal that the gain moves each frame: 99 % within the look-ahead.
const ATTACK: f32 = 5.0 / LOOK_AHEAD as f32;

/// Longer than a cycle of the deepest bass, which a quicker release would distort.
const RELEASE_SECONDS: f64 = 0.15;

pub struct Limiter {
    ceiling: f32,
    delay: [Frame; LOOK_AHEAD],
    cursor: usize,
    /// The highest recent peak, sinking back to the ceiling.
    held_peak: f32,
    gain: f32,
}

impl Limiter {
    pub fn boxed(ceiling: Decibels) -> Box<dyn Effect> {
        let ceiling = ceiling.as_amplitude();
        let delay = [Frame::ZERO; LOOK_AHEAD];
        Box::new(Self { ceiling, delay, cursor: 0, held_peak: ceiling, gain: 1.0 })
    }

    fn limit(&mut self, incoming: Frame, release: f32) -> Frame {
        self.held_peak = (self.held_peak * release).max(peak(incoming)).max(self.ceiling);
        self.gain += (self.ceiling / self.held_peak - self.gain) * ATTACK;

        let outgoing = std::mem::replace(&mut self.delay[self.cursor], incoming);
        self.cursor = (self.cursor + 1) % LOOK_AHEAD;
        // The smoothed gain only nears its goal; this takes off the last per cent.
        outgoing * self.gain.min(self.ceiling / peak(outgoing).max(self.ceiling))
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let release = (-dt / RELEASE_SECONDS).exp() as f32;
        for frame in frames {
            *frame = self.limit(*frame, release);
        }
    }
}

fn peak(frame: Frame) -> f32 {
    frame.left.abs().max(frame.right.abs())
}
