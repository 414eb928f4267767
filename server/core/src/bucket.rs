//! Limits on how often something may happen.
//!
//! The caller gives the time, so that these run on a room's ticks and on a test's virtual clock.

use std::collections::HashMap;
use std::time::Duration;

use crate::Origin;

const SWEEP_EVERY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Rate {
    /// This many at once,
    pub burst: u32,
    /// and then one more after each of these.
    pub every: Duration,
}

#[derive(Clone, Copy, Default)]
pub struct Bucket {
    full_at: Duration,
}

impl Bucket {
    pub fn allows(self, rate: Rate, now: Duration) -> bool {
        self.full_at.saturating_sub(now) + rate.every <= rate.every * rate.burst
    }

    pub fn take(&mut self, rate: Rate, now: Duration) -> bool {
        let allowed = self.allows(rate, now);
        if allowed {
            self.full_at = self.full_at.max(now) + rate.every;
        }
        allowed
    }
}

/// A bucket for each address. Full ones are forgotten.
pub struct Buckets {
    rate: Rate,
    buckets: HashMap<Origin, Bucket>,
    swept: Duration,
}

impl Buckets {
    pub fn new(rate: Rate) -> Buckets {
        Buckets { rate, buckets: HashMap::new(), swept: Duration::ZERO }
    }

    pub fn allows(&self, origin: Origin, now: Duration) -> bool {
        self.buckets.get(&origin).is_none_or(|bucket| bucket.allows(self.rate, now))
    }

    pub fn take(&mut self, origin: Origin, now: Duration) -> bool {
        if now >= self.swept + SWEEP_EVERY {
            self.buckets.retain(|_, bucket| bucket.full_at > now);
            self.swept = now;
        }
        self.buckets.entry(origin).or_default().take(self.rate, now)
    }
}
