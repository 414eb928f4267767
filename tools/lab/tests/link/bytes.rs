//! What the bad link has to carry.

use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_lab::{ExpeditionTraffic, ExpeditionTrial, Leg, Scenario, TestMode, Traffic};
use gobsmack_protocol::expedition::STAGES;

/// Loss alone leaves 28 snapshots a second, so hardly any may be skipped.
async fn assert_within<B: TestMode>(load: Scenario, minutes: u32, max_down: f64) {
    let traffic @ Traffic { down, up, snapshots } = load.traffic::<B>(1, minutes).await;
    assert!(down <= max_down && up <= 2.0 && snapshots >= 27.5, "{traffic:?}");
}

#[tokio::test(start_paused = true)]
async fn ordinary_waves_take_4_kb_a_second_down_and_3_up() {
    assert_within::<Arena>(Scenario::Waves, 4, 4.0).await;
    assert_within::<Arena>(Scenario::LastWave, 1, 4.0).await;
}

#[tokio::test(start_paused = true)]
async fn a_bunched_horde_takes_10_kb_a_second_down_and_3_up() {
    assert_within::<Arena>(Scenario::BunchedHorde, 1, 10.0).await;
}

#[tokio::test(start_paused = true)]
async fn a_spread_horde_takes_10_kb_a_second_down_and_3_up() {
    assert_within::<Arena>(Scenario::SpreadHorde, 1, 10.0).await;
}

#[tokio::test(start_paused = true)]
async fn a_late_game_takes_no_more_than_a_horde() {
    assert_within::<Arena>(Scenario::LateGame, 1, 10.0).await;
    assert_within::<Cave>(Scenario::LateGame, 1, 16.0).await;
}

#[tokio::test(start_paused = true)]
async fn the_same_seed_sends_the_same_bytes() {
    let traffic = async || {
        let mut testbed =
            super::start_with_bots(gobsmack_transport::LinkConditions::bad(), 4).await;
        testbed.run(20.0).await;
        testbed.memory.traffic()
    };
    assert_eq!(traffic().await, traffic().await);
}

#[tokio::test(start_paused = true)]
async fn warrens_horde_in_the_halls_or_at_a_doorway_takes_at_most_16_kb_a_second() {
    assert_within::<Cave>(Scenario::BunchedHorde, 1, 16.0).await;
    assert_within::<Cave>(Scenario::Doorway, 1, 16.0).await;
}

#[tokio::test(start_paused = true)]
async fn no_stage_or_minute_of_an_expedition_takes_more_than_10_kb_a_second_down_and_3_up() {
    let traffic = ExpeditionTraffic::measure(ExpeditionTrial::on_the_bad_link(8), 1).await;
    for leg in (1..=STAGES as u8).map(Leg::Stage).chain([Leg::Between]) {
        let rates = traffic.mean(leg).expect("the bots reach the King");
        assert!(rates.down <= 10.0 && rates.up <= 2.0, "{leg:?}: {rates:?}");
    }
    let worst = traffic.worst_minute();
    assert!(worst.down <= 10.0 && worst.up <= 2.0, "{worst:?}");
}
