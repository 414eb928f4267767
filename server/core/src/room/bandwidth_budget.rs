//! Limits a client's bandwidth, with delay-based congestion control: it backs off when the
//! round-trip time (RTT) rises, and ignores loss.

use gobsmack_gameplay::{TICKS_PER_SECOND, Tick, seconds};
use gobsmack_protocol::SNAPSHOT_EVERY;

const SNAPSHOTS_PER_SECOND: f32 = (TICKS_PER_SECOND / SNAPSHOT_EVERY) as f32;
/// Bytes of QUIC around each snapshot.
const QUIC_OVERHEAD: f32 = 32.0;
/// In bytes a second.
const MIN_RATE: f32 = 2_000.0;
/// With the burst, this keeps any minute within 10 kB/s of UDP payload, whatever is on the field.
const MAX_RATE: f32 = 9_900.0;
/// Unused credit is kept up to this, for a busy moment such as the start of a surge.
const BURST_BYTES: f32 = 6_000.0;
/// Snapshots are made smaller once less than this share of it is left.
const RESERVE: f32 = 0.4;
/// Above this rate every other snapshot is made smaller, which keeps a busy wave within 4 kB/s.
const BUSY_RATE: f32 = 3_000.0;
const RECOVERY_PER_SECOND: f32 = 600.0;
const BACKOFF_FACTOR: f32 = 0.7;
/// An RTT this many ticks above the minimum means a queue. Jitter stays below it.
const CONGESTION_DELAY: f32 = 7.0;
/// A long route has more jitter, so this fraction of its minimum RTT is allowed if that is more.
const CONGESTION_DELAY_RATIO: f32 = 0.5;
const BACKOFF_INTERVAL: u32 = 15;
/// The minimum RTT is taken over this window and the last, so that it follows a new route.
const MIN_RTT_WINDOW: u32 = seconds(10);
/// A snapshot repeats all that has changed since its baseline, so fewer are better than smaller.
const MIN_SNAPSHOTS_PER_SECOND: f32 = 12.0;

pub struct BandwidthBudget {
    rate: f32,
    /// Bytes that may be sent now. One snapshot can overdraw it.
    credit: f32,
    /// A moving average, in bytes a second.
    send_rate: f32,
    /// Smoothed, in ticks.
    rtt: Option<f32>,
    /// Of this window and the last.
    min_rtt: [f32; 2],
    window_start: Tick,
    backoff_tick: Tick,
    /// The RTT at the last backoff. While the RTT is below it, the queue is already draining.
    backoff_rtt: f32,
}

impl Default for BandwidthBudget {
    fn default() -> BandwidthBudget {
        BandwidthBudget {
            rate: MAX_RATE,
            credit: 0.0,
            send_rate: 0.0,
            rtt: None,
            min_rtt: [f32::INFINITY; 2],
            window_start: Tick(0),
            backoff_tick: Tick(0),
            backoff_rtt: 0.0,
        }
    }
}

impl BandwidthBudget {
    /// Takes the time from sending a snapshot to hearing that it arrived.
    pub fn on_rtt_sample(&mut self, now: Tick, ticks: u32) {
        let sample = ticks as f32;
        if now.since(self.window_start) > MIN_RTT_WINDOW {
            self.min_rtt = [sample, self.min_rtt[0]];
            self.window_start = now;
        }
        self.min_rtt[0] = self.min_rtt[0].min(sample);
        // A queue lengthens every trip, so one short trip is enough to say that there is none.
        let rtt = self.rtt.map_or(sample, |old| sample.min(old + (sample - old) / 4.0));
        self.rtt = Some(rtt);
        if !self.is_congested() {
            self.backoff_rtt = 0.0;
        } else if now.since(self.backoff_tick) >= BACKOFF_INTERVAL && rtt >= self.backoff_rtt {
            self.rate = (self.rate.min(self.send_rate) * BACKOFF_FACTOR).max(MIN_RATE);
            self.backoff_tick = now;
            self.backoff_rtt = rtt;
        }
    }

    /// Call when a snapshot is due. Returns its size limit, or `None` if it must be skipped.
    pub fn next_budget(&mut self) -> Option<usize> {
        if !self.is_congested() {
            self.rate = (self.rate + RECOVERY_PER_SECOND / SNAPSHOTS_PER_SECOND).min(MAX_RATE);
        }
        self.send_rate -= self.send_rate / SNAPSHOTS_PER_SECOND;
        self.credit = self.credit.min(self.burst()) + self.rate / SNAPSHOTS_PER_SECOND;
        (self.credit > 0.0).then_some((self.rate / MIN_SNAPSHOTS_PER_SECOND) as usize)
    }

    /// Whether the snapshot of this tick should be chained to the last.
    pub fn wants_chain(&self, now: Tick) -> bool {
        let is_its_turn = (now.0 / SNAPSHOT_EVERY).is_multiple_of(2);
        self.is_running_low() || self.send_rate > BUSY_RATE && is_its_turn
    }

    /// Whether snapshots will soon be skipped, unless they get smaller.
    fn is_running_low(&self) -> bool {
        self.credit < RESERVE * self.burst() + self.rate / SNAPSHOTS_PER_SECOND
    }

    pub fn on_sent(&mut self, bytes: usize) {
        self.credit -= bytes as f32 + QUIC_OVERHEAD;
        self.send_rate += bytes as f32 + QUIC_OVERHEAD;
    }

    fn burst(&self) -> f32 {
        if self.rate == MAX_RATE { BURST_BYTES } else { 0.0 }
    }

    fn is_congested(&self) -> bool {
        let min_rtt = self.min_rtt[0].min(self.min_rtt[1]);
        self.rtt.is_some_and(|rtt| {
            rtt > min_rtt + CONGESTION_DELAY.max(min_rtt * CONGESTION_DELAY_RATIO)
        })
    }
}
