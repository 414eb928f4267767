//! Simulates latency, jitter and loss, from a seed.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// Bytes of IP and UDP header, which a bottleneck has to carry too.
const HEADER_BYTES: usize = 28;
/// A home router's queue: it holds seconds of packets before it drops any.
const MAX_QUEUE_DELAY: Duration = Duration::from_secs(3);

/// The conditions in one direction. The default is a perfect link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinkConditions {
    pub delay: Duration,
    /// Each packet's delay differs by up to this much either way, which can reorder them.
    pub jitter: Duration,
    /// The chance that a packet starts a loss.
    pub loss: f64,
    /// The chance that a loss takes the next packet too.
    pub burst: f64,
    pub duplicates: f64,
    pub bits_per_second: Option<u32>,
    pub max_payload: Option<usize>,
}

impl LinkConditions {
    /// A link with this round trip, jitter of 2/15 of it, and this chance of loss each way.
    pub fn lagging(rtt: Duration, loss: f64) -> LinkConditions {
        LinkConditions { delay: rtt / 2, jitter: rtt * 2 / 15, loss, ..LinkConditions::default() }
    }

    /// The link that the game is measured on: 150 ms, ±20 ms of jitter and 5 % loss each way.
    pub fn bad() -> LinkConditions {
        LinkConditions::lagging(Duration::from_millis(150), 0.05)
    }
}

/// One direction of one link.
#[derive(Debug)]
pub struct SimulatedLink {
    rng: ChaCha8Rng,
    losing: bool,
    busy_until: Duration,
}

impl SimulatedLink {
    pub fn new(seed: u64) -> SimulatedLink {
        SimulatedLink {
            rng: ChaCha8Rng::seed_from_u64(seed),
            losing: false,
            busy_until: Duration::ZERO,
        }
    }

    /// When each copy of a packet that is sent at `now` arrives: never, once or twice.
    pub fn arrivals(
        &mut self,
        conditions: &LinkConditions,
        now: Duration,
        payload: usize,
    ) -> Vec<Duration> {
        self.losing = (self.losing && self.rng.random_bool(conditions.burst))
            || self.rng.random_bool(conditions.loss);
        let too_large = conditions.max_payload.is_some_and(|largest| payload > largest);
        if self.losing || too_large || self.busy_until > now + MAX_QUEUE_DELAY {
            return Vec::new();
        }
        let bits = Duration::from_secs(8 * (payload + HEADER_BYTES) as u64);
        let sending = conditions.bits_per_second.map_or(Duration::ZERO, |rate| bits / rate);
        self.busy_until = self.busy_until.max(now) + sending;
        let earliest = self.busy_until + conditions.delay.saturating_sub(conditions.jitter);
        let copies = 1 + usize::from(self.rng.random_bool(conditions.duplicates));
        (0..copies)
            .map(|_| earliest + conditions.jitter.mul_f64(2.0 * self.rng.random::<f64>()))
            .collect()
    }
}
