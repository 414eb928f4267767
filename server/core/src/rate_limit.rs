//! Token-bucket rate limiters.
//!
//! The time is a parameter, so that they can run on a room's ticks and on a test's virtual clock.

use std::collections::HashMap;
use std::time::Duration;

use crate::IpPrefix;

const SWEEP_INTERVAL: Duration = Duration::from_secs(10);

/// Allows `burst` events at once, and then one per `interval`.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub interval: Duration,
}

#[derive(Clone, Copy, Default)]
pub struct RateLimiter {
    /// When the whole burst will be available again.
    full_at: Duration,
}

impl RateLimiter {
    pub fn allows(self, rate: Rate, now: Duration) -> bool {
        self.full_at.saturating_sub(now) + rate.interval <= rate.interval * rate.burst
    }

    pub fn try_acquire(&mut self, rate: Rate, now: Duration) -> bool {
        let allowed = self.allows(rate, now);
        if allowed {
            self.full_at = self.full_at.max(now) + rate.interval;
        }
        allowed
    }
}

/// One limiter per address. Those that have refilled are dropped, to bound the memory.
pub struct AddressRateLimiter {
    rate: Rate,
    limiters: HashMap<IpPrefix, RateLimiter>,
    last_sweep: Duration,
}

impl AddressRateLimiter {
    pub fn new(rate: Rate) -> AddressRateLimiter {
        AddressRateLimiter { rate, limiters: HashMap::new(), last_sweep: Duration::ZERO }
    }

    pub fn allows(&self, prefix: IpPrefix, now: Duration) -> bool {
        self.limiters.get(&prefix).is_none_or(|limiter| limiter.allows(self.rate, now))
    }

    pub fn try_acquire(&mut self, prefix: IpPrefix, now: Duration) -> bool {
        if now >= self.last_sweep + SWEEP_INTERVAL {
            self.limiters.retain(|_, limiter| limiter.full_at > now);
            self.last_sweep = now;
        }
        self.limiters.entry(prefix).or_default().try_acquire(self.rate, now)
    }
}
