//! Once a room is warm, its ticks leave the heap alone.

use allocation_counter::measure;
use gobsmack_lab::{Bench, Load, Subject};
use gobsmack_link::Weather;
use gobsmack_motion::seconds;
use gobsmack_motion::siege::Arena;
use gobsmack_motion::warren::Cave;
use gobsmack_server::Room;

fn allocations<B: Subject>(load: Load) -> u64 {
    let mut bench = Bench::new(load.setup::<B>(1), Weather::bad());
    bench.fill(load.drivers::<B>(1));
    bench.run(60.0);
    let (mut allocations, mut snapshots) = (0, 0);
    for _ in 0..seconds(20) {
        let tick = |room: &mut Room| allocations += measure(|| room.tick()).count_total;
        snapshots += bench.tick_by(tick);
    }
    assert!(snapshots > 3000, "{snapshots}");
    allocations
}

#[test]
fn a_horde_and_its_snapshots_take_no_allocation() {
    assert_eq!(
        [allocations::<Arena>(Load::BunchedHorde), allocations::<Cave>(Load::BunchedHorde)],
        [0, 0]
    );
}

#[test]
fn nor_does_a_late_game() {
    assert_eq!([allocations::<Arena>(Load::LateGame), allocations::<Cave>(Load::LateGame)], [0, 0]);
}
