//! Schedules rooms' ticks. A wake-up costs more than a tick does, so rooms wake as seldom as they
//! can.
//!
//! Nobody sees a tick until the next snapshot, so a room wakes only for those and runs the tick
//! between just before. Rooms wake together, in a few phases.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use gobsmack_protocol::{SNAPSHOT_EVERY, Speed};
use gobsmack_transport::BatchedSocket;
use tokio::time::{Instant, sleep_until};

/// Rooms are spread over this many phases of the snapshot period. With one, a full server's rooms
/// would queue.
const PHASES: u32 = 4;
/// Ticks that are later than this are dropped instead of being run in a rush.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

pub struct TickScheduler {
    start: Instant,
    tick: Duration,
    rooms: AtomicU32,
    batched_socket: Option<Arc<BatchedSocket>>,
}

/// One room's ticks.
pub struct RoomTicker {
    scheduler: Arc<TickScheduler>,
    /// When the last tick was due.
    last: Instant,
}

impl TickScheduler {
    pub fn start(speed: Speed, batched_socket: Option<Arc<BatchedSocket>>) -> TickScheduler {
        TickScheduler {
            start: Instant::now(),
            tick: speed.tick(),
            rooms: AtomicU32::new(0),
            batched_socket,
        }
    }

    pub fn ticks(self: &Arc<Self>) -> RoomTicker {
        let phase = self.start
            + self.period() * (self.rooms.fetch_add(1, Ordering::Relaxed) % PHASES) / PHASES;
        RoomTicker { scheduler: Arc::clone(self), last: self.last_period_start(phase) }
    }

    fn period(&self) -> Duration {
        self.tick * SNAPSHOT_EVERY
    }

    /// The latest time so far that is a whole number of periods after `phase`.
    fn last_period_start(&self, phase: Instant) -> Instant {
        let period = self.period().as_nanos();
        phase + Duration::from_nanos_u128(phase.elapsed().as_nanos() / period * period)
    }
}

impl RoomTicker {
    /// Waits until `count` more ticks are due, and returns when the last was due. Cancel-safe.
    pub async fn wait_for(&mut self, count: u32) -> Instant {
        let due = self.last + self.scheduler.tick * count;
        sleep_until(due).await;
        self.last =
            if due.elapsed() > MAX_CATCH_UP { self.scheduler.last_period_start(due) } else { due };
        due
    }

    /// Takes in the packets that have been waiting for a tick.
    pub async fn read_packets(&self) {
        if let Some(batched_socket) = &self.scheduler.batched_socket {
            batched_socket.read_batch(self.last, self.scheduler.period()).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use gobsmack_gameplay::TICK;

    use super::*;

    const PERIOD: Duration = TICK.saturating_mul(SNAPSHOT_EVERY);

    #[tokio::test(start_paused = true)]
    async fn rooms_share_a_few_phases_whenever_they_open_and_keep_them_through_a_stall() {
        let scheduler = Arc::new(TickScheduler::start(Speed::FULL, None));
        let offset = |due: Instant| (due - scheduler.start).as_nanos() % PERIOD.as_nanos();
        for room in 0..3 * PHASES {
            tokio::time::sleep(Duration::from_millis(7)).await;
            let mut ticks = scheduler.ticks();
            let phase = (PERIOD * (room % PHASES) / PHASES).as_nanos();
            assert_eq!(offset(ticks.wait_for(SNAPSHOT_EVERY).await), phase);
            tokio::time::sleep(Duration::from_millis(1003)).await;
            ticks.wait_for(SNAPSHOT_EVERY).await;
            let due = ticks.wait_for(SNAPSHOT_EVERY).await;
            assert!(due.elapsed() < TICK && offset(due) == phase);
        }
    }
}
