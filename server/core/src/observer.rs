//! Hooks for a server's metrics, and its log of refusals.

use std::fmt::Debug;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use crate::rate_limit::{Rate, RateLimiter};

/// So that strangers cannot fill the host's disk with refusals. All of them are counted.
const LOGGED_REFUSALS: Rate = Rate { burst: 100, interval: Duration::from_secs(5) };

/// Rooms call it on their ticks, so it must not wait. `()` ignores everything.
pub trait Observer: Debug + Send + Sync {
    fn tick(&self, _late_by: Duration, _took: Duration) {}

    fn snapshot_sent(&self, _bytes: usize) {}

    fn inputs_received(&self, _bytes: usize) {}

    /// A client was refused or disconnected.
    fn refused(&self, _reason: &'static str) {}
}

impl Observer for () {}

pub struct RefusalLog {
    observer: Arc<dyn Observer>,
    opened: Instant,
    logged: Mutex<RateLimiter>,
}

impl RefusalLog {
    pub fn new(observer: Arc<dyn Observer>) -> RefusalLog {
        RefusalLog { observer, opened: Instant::now(), logged: Mutex::default() }
    }

    pub fn record(&self, from: IpAddr, reason: &'static str) {
        self.observer.refused(reason);
        let now = self.opened.elapsed();
        if self.logged.lock().is_ok_and(|mut limiter| limiter.try_acquire(LOGGED_REFUSALS, now)) {
            tracing::info!(%from, reason, "refused");
        }
    }
}
