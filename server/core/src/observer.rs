//! What a server reports of its work, for whoever wants to count it.

use std::fmt::Debug;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use crate::bucket::{Bucket, Rate};

/// So that strangers cannot fill the host's disk with refusals. All of them are counted.
const LOGGED_REFUSALS: Rate = Rate { burst: 100, every: Duration::from_secs(5) };

/// Rooms call it on their ticks, so it must not wait. `()` ignores everything.
pub trait Observer: Debug + Send + Sync {
    fn tick(&self, _late_by: Duration, _took: Duration) {}

    fn snapshot_sent(&self, _bytes: usize) {}

    fn inputs_received(&self, _bytes: usize) {}

    /// A caller was turned away or disconnected.
    fn refused(&self, _reason: &'static str) {}
}

impl Observer for () {}

pub struct RefusalLog {
    observer: Arc<dyn Observer>,
    opened: Instant,
    logged: Mutex<Bucket>,
}

impl RefusalLog {
    pub fn new(observer: Arc<dyn Observer>) -> RefusalLog {
        RefusalLog { observer, opened: Instant::now(), logged: Mutex::default() }
    }

    pub fn note(&self, from: IpAddr, reason: &'static str) {
        self.observer.refused(reason);
        let now = self.opened.elapsed();
        if self.logged.lock().is_ok_and(|mut bucket| bucket.take(LOGGED_REFUSALS, now)) {
            tracing::info!(%from, reason, "refused");
        }
    }
}
