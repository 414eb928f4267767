//! Once a room is warm, its ticks leave the heap alone.

use allocation_counter::measure;
use gobsmack_gameplay::seconds;
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_lab::{BotPlayer, ExpeditionTrial, RoomHarness, Scenario, TestMode};
use gobsmack_protocol::expedition::STAGES;
use gobsmack_server_core::{Room, Setup};
use gobsmack_transport::LinkConditions;

fn allocations<B: TestMode>(load: Scenario) -> u64 {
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
    let load = Scenario::BunchedHorde;
    assert_eq!([allocations::<Arena>(load), allocations::<Cave>(load)], [0, 0]);
}

#[test]
fn nor_do_eight_late_builds_in_one() {
    let load = Scenario::LateGame;
    assert_eq!([allocations::<Arena>(load), allocations::<Cave>(load)], [0, 0]);
}

/// Eight bots who have played from `first_stage` on the worse link, until `is_warm`.
fn warm_expedition(
    first_stage: u8,
    is_warm: impl Fn(&mut RoomHarness<BotPlayer>) -> bool,
) -> RoomHarness<BotPlayer> {
    let trial = ExpeditionTrial::on_the_bad_link(8);
    let mut harness = trial.start_with(Setup { first_stage: Some(first_stage), ..trial.setup(1) });
    harness.conditions.delay *= 3;
    harness.until(is_warm);
    harness.conditions = LinkConditions::bad();
    harness.run(10.0);
    harness
}

fn stage(harness: &RoomHarness<BotPlayer>) -> usize {
    harness.room.rules().progress().wave.into()
}

/// Plays until `last` is cleared. Gives the stage of each tick that allocated, and how many ticks there were.
///
/// A tick that sends a reliable message is left out, as a long one owns its bytes. One goes out for a change
/// of stage, a vote or a card.
fn allocating_ticks(mut harness: RoomHarness<BotPlayer>, last: usize) -> (Vec<usize>, u32) {
    let mut allocating = Vec::new();
    let (mut ticks, mut left_out) = (0, 0);
    while stage(&harness) <= last {
        assert!(!harness.room.rules().progress().over, "the bots lost");
        assert!(ticks < seconds(60 * 60), "the run has hung");
        let messages = harness.messages;
        let mut allocations = 0;
        harness.tick_with(|room| allocations = measure(|| room.tick()).count_total);
        ticks += 1;
        if allocations > 0 && harness.messages > messages {
            left_out += 1;
        } else if allocations > 0 {
            allocating.push(stage(&harness));
        }
    }
    assert!(left_out < ticks / 100, "{left_out} of {ticks}");
    println!("{} of {ticks} ticks allocated, beside {left_out} with messages", allocating.len());
    (allocating, ticks)
}

#[test]
fn the_flight_and_its_airship_take_no_allocation() {
    let harness = warm_expedition(4, |harness| harness.room.world().tick.0 > seconds(20));
    assert_eq!(allocating_ticks(harness, 4).0, [0; 0]);
}

#[test]
fn nor_does_the_armed_warren() {
    let harness = warm_expedition(8, |harness| stage(harness) == 9);
    assert_eq!(allocating_ticks(harness, 9).0, [0; 0]);
}

#[test]
fn nor_does_the_king() {
    let harness = warm_expedition(8, |harness| stage(harness) == 9);
    assert_eq!(allocating_ticks(harness, STAGES).0, [0; 0]);
}

/// The codec's pools grow when new goblins take them to a new peak.
#[test]
fn a_room_that_has_met_only_the_first_goblins_allocates_in_under_one_tick_in_1000() {
    let (allocating, ticks) = allocating_ticks(warm_expedition(1, |it| stage(it) == 2), STAGES);
    assert!(allocating.len() < ticks as usize / 1000, "{allocating:?}");
}
