//! Limits a client's bandwidth, and backs off on a thin link.
//! Loss alone is no sign of one, but a swelling round trip is.

use gobsmack_gameplay::{TICKS_PER_SECOND, Tick, seconds};
use gobsmack_protocol::SNAPSHOT_EVERY;

const SNAPSHOTS_PER_SECOND: f32 = (TICKS_PER_SECOND / SNAPSHOT_EVERY) as f32;
/// Bytes of QUIC around each snapshot.
const WRAPPING: f32 = 32.0;
/// In bytes a second.
const LOWEST_RATE: f32 = 2_000.0;
/// With the savings, this keeps any minute within 10 kB/s of UDP payload, whatever is on the field.
const HIGHEST_RATE: f32 = 9_900.0;
/// Bytes that a quiet spell saves up for a busy moment, such as the start of a surge.
const SAVINGS: f32 = 6_000.0;
const RECOVERY_PER_SECOND: f32 = 600.0;
const CUT: f32 = 0.7;
/// A round trip this many ticks above the calm one means a queue. Jitter stays below it.
const SWOLLEN: f32 = 7.0;
/// A long route has more jitter, so it is allowed this share of itself if that is more.
const SWOLLEN_SHARE: f32 = 0.5;
const BETWEEN_CUTS: u32 = 15;
/// The calm round trip is the shortest of this period and the last, so that it follows a new route.
const CALM_PERIOD: u32 = seconds(10);
/// A snapshot repeats all that has changed since its baseline, so fewer are better than smaller.
const FEWEST_PER_SECOND: f32 = 9.0;

pub struct BandwidthBudget {
    rate: f32,
    /// Bytes that may be sent now. One snapshot can overdraw it.
    credit: f32,
    /// The rate at which bytes have lately been spent.
    spending: f32,
    rtt: Option<f32>,
    shortest: [f32; 2],
    period_start: Tick,
    /// When the rate was last cut, and the round trip then.
    last_cut: (Tick, f32),
}

impl Default for BandwidthBudget {
    fn default() -> BandwidthBudget {
        BandwidthBudget {
            rate: HIGHEST_RATE,
            credit: 0.0,
            spending: 0.0,
            rtt: None,
            shortest: [f32::INFINITY; 2],
            period_start: Tick(0),
            last_cut: (Tick(0), 0.0),
        }
    }
}

impl BandwidthBudget {
    /// Takes the time from sending a snapshot to hearing that it arrived.
    pub fn measure(&mut self, now: Tick, ticks: u32) {
        let sample = ticks as f32;
        if now.since(self.period_start) > CALM_PERIOD {
            self.shortest = [sample, self.shortest[0]];
            self.period_start = now;
        }
        self.shortest[0] = self.shortest[0].min(sample);
        // A queue lengthens every trip, so one short trip is enough to say that there is none.
        let rtt = self.rtt.map_or(sample, |old| sample.min(old + (sample - old) / 4.0));
        self.rtt = Some(rtt);
        let (cut_at, cut_from) = self.last_cut;
        if !self.is_swollen() {
            self.last_cut.1 = 0.0;
        } else if now.since(cut_at) >= BETWEEN_CUTS && rtt >= cut_from {
            self.rate = (self.rate.min(self.spending) * CUT).max(LOWEST_RATE);
            self.last_cut = (now, rtt);
        }
    }

    /// Called when a snapshot is due: the most that it may hold, or nothing if it must be skipped.
    pub fn next_budget(&mut self) -> Option<usize> {
        if !self.is_swollen() {
            self.rate = (self.rate + RECOVERY_PER_SECOND / SNAPSHOTS_PER_SECOND).min(HIGHEST_RATE);
        }
        self.spending -= self.spending / SNAPSHOTS_PER_SECOND;
        let savings = if self.rate == HIGHEST_RATE { SAVINGS } else { 0.0 };
        self.credit = self.credit.min(savings) + self.rate / SNAPSHOTS_PER_SECOND;
        (self.credit > 0.0).then_some((self.rate / FEWEST_PER_SECOND) as usize)
    }

    pub fn spend(&mut self, bytes: usize) {
        self.credit -= bytes as f32 + WRAPPING;
        self.spending += bytes as f32 + WRAPPING;
    }

    fn is_swollen(&self) -> bool {
        let calm = self.shortest[0].min(self.shortest[1]);
        self.rtt.is_some_and(|trip| trip > calm + SWOLLEN.max(calm * SWOLLEN_SHARE))
    }
}
