//! Schedules rooms' ticks. A wake-up costs more than a tick does, so rooms wake as seldom as they can.
//!
//! Nobody sees a tick until the next snapshot, so a room wakes only for those and runs the tick
//! between just before. Rooms wake together, in a few phases.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use gobsmack_gameplay::TICK;
use gobsmack_protocol::SNAPSHOT_EVERY;
use gobsmack_transport::BatchedSocket;
use tokio::time::{Instant, sleep_until};

const PERIOD: Duration = TICK.saturating_mul(SNAPSHOT_EVERY);
/// Rooms are spread over this many phases of the snapshot period. With one, a full server's rooms would queue.
const PHASES: u32 = 4;
/// Ticks that are later than this are dropped instead of being run in a rush.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

pub struct TickScheduler {
    start: Instant,
    rooms: AtomicU32,
    batched_socket: Option<Arc<BatchedSocket>>,
}

/// One room's ticks.
pub struct Ticks {
    scheduler: Arc<TickScheduler>,
    /// When the last was due.
    last: Instant,
}

impl TickScheduler {
    pub fn start(batched_socket: Option<Arc<BatchedSocket>>) -> TickScheduler {
        TickScheduler { start: Instant::now(), rooms: AtomicU32::new(0), batched_socket }
    }

    pub fn ticks(self: &Arc<Self>) -> Ticks {
        let phase =
            self.start + PERIOD * (self.rooms.fetch_add(1, Ordering::Relaxed) % PHASES) / PHASES;
        Ticks { scheduler: Arc::clone(self), last: latest_after(phase) }
    }
}

impl Ticks {
    /// Waits until the last of so many more is due, and says when that was.
    /// Nothing is lost if this is dropped unfinished.
    pub async fn wait_for(&mut self, count: u32) -> Instant {
        let due = self.last + TICK * count;
        sleep_until(due).await;
        self.last = if due.elapsed() > LONGEST_CATCH_UP { latest_after(due) } else { due };
        due
    }

    /// Takes in the packets that have been waiting for a tick.
    pub async fn read_packets(&self) {
        if let Some(batched_socket) = &self.scheduler.batched_socket {
            batched_socket.read_batch(self.last, PERIOD).await;
        }
    }
}

/// The latest time so far that is a whole number of periods after `phase`.
fn latest_after(phase: Instant) -> Instant {
    phase
        + Duration::from_nanos_u128(
            phase.elapsed().as_nanos() / PERIOD.as_nanos() * PERIOD.as_nanos(),
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn rooms_share_a_few_phases_whenever_they_open_and_keep_them_through_a_stall() {
        let scheduler = Arc::new(TickScheduler::start(None));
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
