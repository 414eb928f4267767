//! Keeps the ticks of a server's rooms in step, so that one waking serves many.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use gobsmack_link::Postbox;
use gobsmack_motion::TICK;
use tokio::time::{Instant, Interval, interval_at};

/// Rooms take turns on this many beats of each tick. With one, a full server's rooms would queue.
const BEATS: u32 = 2;
/// Ticks that are later than this are dropped instead of being run in a rush.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

pub struct Metronome {
    start: Instant,
    rooms: AtomicU32,
    postbox: Option<Arc<Postbox>>,
}

/// One room's ticks.
pub struct Ticks {
    metronome: Arc<Metronome>,
    interval: Interval,
    beat: Instant,
}

impl Metronome {
    pub fn start(postbox: Option<Arc<Postbox>>) -> Metronome {
        Metronome { start: Instant::now(), rooms: AtomicU32::new(0), postbox }
    }

    pub fn ticks(self: &Arc<Self>) -> Ticks {
        let beat = self.start + TICK * (self.rooms.fetch_add(1, Ordering::Relaxed) % BEATS) / BEATS;
        Ticks { metronome: Arc::clone(self), interval: interval_at(next_after(beat), TICK), beat }
    }
}

impl Ticks {
    /// Gives the time at which the tick was due. Nothing is lost if this is dropped unfinished.
    pub async fn next(&mut self) -> Instant {
        let due = self.interval.tick().await;
        if due.elapsed() > LONGEST_CATCH_UP {
            self.interval.reset_at(next_after(self.beat));
        }
        due
    }

    /// Takes in the packets that have been waiting for a tick.
    pub async fn collect(&self, due: Instant) {
        if let Some(postbox) = &self.metronome.postbox {
            postbox.collect(due, TICK).await;
        }
    }
}

/// The next time that is a whole number of ticks after `beat`.
fn next_after(beat: Instant) -> Instant {
    beat + Duration::from_nanos_u128(beat.elapsed().as_nanos().next_multiple_of(TICK.as_nanos()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn rooms_share_a_few_beats_whenever_they_open_and_keep_them_through_a_stall() {
        let metronome = Arc::new(Metronome::start(None));
        let offset = |due: Instant| (due - metronome.start).as_nanos() % TICK.as_nanos();
        for room in 0..3 * BEATS {
            tokio::time::sleep(Duration::from_millis(7)).await;
            let (mut ticks, beat) = (metronome.ticks(), (TICK * (room % BEATS) / BEATS).as_nanos());
            assert_eq!(offset(ticks.next().await), beat);
            tokio::time::sleep(Duration::from_millis(1003)).await;
            ticks.next().await;
            let due = ticks.next().await;
            assert!(due.elapsed() < TICK && offset(due) == beat);
        }
    }
}
