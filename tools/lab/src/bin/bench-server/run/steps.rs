//! The CPU time of one room's ticks, with eight bots on the bad link and no QUIC.

use std::time::Duration;

use gobsmack_gameplay::{TICK, seconds};
use gobsmack_lab::{BattlePlayer, InputSource, RoomHarness, Scenario, TestMode};
use gobsmack_server_core::{Setup, mode_title};
use gobsmack_transport::LinkConditions;
use rustix::time::{ClockId, clock_gettime};

use super::Table;
use super::arenas::TestArena;

const WARM_UP: f64 = 10.0;
const MEASURED: u32 = seconds(60);
const SEED: u64 = 1;

pub fn horde<B: TestMode>(table: &mut Table) {
    for (load, what) in
        [(Scenario::BunchedHorde, "300 goblins"), (Scenario::LateGame, "a late game")]
    {
        let mut harness = RoomHarness::new(load.setup::<B>(SEED), LinkConditions::bad());
        harness.fill(load.input_sources::<B>(SEED));
        let mut times = time_ticks(harness).with_snapshots;
        times.sort();
        let mean = mean(&times);
        let p99 = times[times.len() * 99 / 100];
        let share = 100.0 * mean.div_duration_f64(TICK);
        let what = format!("{}: a step of {what}, with its snapshots", mode_title(B::MODE));
        let measured =
            format!("{share:.1} % of a tick: {} µs, p99 {} µs", mean.as_micros(), p99.as_micros());
        table.check(&what, measured, "under 3 %", share < 3.0);
    }
}

pub fn scale<B: TestMode>(table: &mut Table, arena: fn(i32) -> TestArena) {
    let [small, large] = [1, 10].map(|times| {
        let TestArena { level, posts } = arena(times);
        let level = Some(level);
        let practice = Some(100 * times as u16);
        let setup = Setup { level, practice, ..Scenario::BunchedHorde.setup::<B>(SEED) };
        let mut harness = RoomHarness::new(setup, LinkConditions::bad());
        let with_post =
            |(input_source, post): (InputSource<B>, _)| input_source.with_post(Some(post));
        harness.fill(Scenario::BunchedHorde.input_sources(SEED).zip(posts).map(with_post));
        let Ticks { with_snapshots, without } = time_ticks(harness);
        mean(&[with_snapshots, without].concat())
    });
    let ratio = large.div_duration_f64(small);
    let what =
        format!("{}: 1,000 goblins against 100, in ten times the arena", mode_title(B::MODE));
    let measured = format!(
        "{ratio:.1} times: {} µs a tick against {} µs",
        large.as_micros(),
        small.as_micros()
    );
    table.check(&what, measured, "at most 15 times", ratio <= 15.0);
}

#[derive(Default)]
struct Ticks {
    with_snapshots: Vec<Duration>,
    without: Vec<Duration>,
}

/// The bots play between ticks, so the room's caches are as cold as on a busy server.
fn time_ticks<B: TestMode>(mut harness: RoomHarness<BattlePlayer<B>>) -> Ticks {
    harness.run(WARM_UP);
    harness.until(|harness| harness.status().players.iter().all(|player| player.offer.is_none()));
    let mut ticks = Ticks::default();
    for _ in 0..MEASURED {
        let mut took = Duration::ZERO;
        let snapshots = harness.tick_with(|room| {
            let start = cpu_time();
            room.tick();
            took = cpu_time() - start;
        });
        if snapshots > 0 {
            ticks.with_snapshots.push(took);
        } else {
            ticks.without.push(took);
        }
        harness.clients.iter_mut().for_each(|client| client.cues.clear());
    }
    ticks
}

fn cpu_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().expect("it is not negative")
}

fn mean(times: &[Duration]) -> Duration {
    times.iter().sum::<Duration>() / times.len() as u32
}
