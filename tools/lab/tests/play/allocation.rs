//! Once a room is warm, its ticks leave the heap alone.

use allocation_counter::measure;
use gobsmack_gameplay::seconds;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_lab::{RoomHarness, Scenario, TestMode};
use gobsmack_server_core::Room;
use gobsmack_transport::LinkConditions;

fn allocations<B: TestMode>() -> u64 {
    let load = Scenario::BunchedHorde;
    let mut harness = RoomHarness::new(load.setup::<B>(1), LinkConditions::bad());
    harness.fill(load.input_sources::<B>(1));
    // Buffers grow to the most that they have had to hold, so the warm-up has the worse link.
    harness.conditions.delay *= 3;
    harness.run(50.0);
    harness.conditions = LinkConditions::bad();
    harness.run(10.0);
    let mut allocations = 0;
    let mut snapshots = 0;
    for _ in 0..seconds(20) {
        let tick = |room: &mut Room| allocations += measure(|| room.tick()).count_total;
        snapshots += harness.tick_with(tick);
    }
    assert!(snapshots > 3000, "{snapshots}");
    allocations
}

#[test]
fn a_horde_and_its_snapshots_take_no_allocation() {
    assert_eq!([allocations::<Arena>(), allocations::<Cave>()], [0, 0]);
}
