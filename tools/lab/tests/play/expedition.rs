//! A room that changes its stage and its mode in mid-run.

use gobsmack_gameplay::TICK;
use gobsmack_lab::{BotPlayer, ExpeditionFairness, ExpeditionTrial, Leg};
use gobsmack_protocol::expedition::STAGES;
use gobsmack_protocol::{Mode, PlayerInfo};

use super::fairness::assert_fair;

#[test]
fn eight_bots_win_over_the_bad_link_and_every_stage_is_fair() {
    let run = ExpeditionFairness::measure(ExpeditionTrial::on_the_bad_link(8), 1);
    assert!(run.journey.is_won(), "{:?}", run.journey.cleared);
    for stage in 1..=STAGES as u8 {
        let confirmed = run.legs[&Leg::Stage(stage)].percent_of_hits_confirmed();
        assert!(confirmed >= 99.0, "{confirmed} in stage {stage}");
    }
    let whole = run.whole();
    assert_eq!(whole.corrections, 0);
    assert!(whole.hurts > 50, "{} hurts are too few to judge", whole.hurts);
    assert_fair(&whole);
    assert!(run.legs[&Leg::Between].player_minutes < whole.player_minutes / 6.0);
}

#[test]
fn one_who_joins_at_any_moment_of_a_change_lands_in_the_stage_that_the_others_are_in() {
    let mut harness = ExpeditionTrial::on_the_bad_link(1).start(1);
    harness.until(|harness| harness.room.rules().stage_changes() == 1);
    // The map is up for a little over a second, so these come before, during and after the next change.
    for _ in 0..7 {
        let late = PlayerInfo { bot: true, ..PlayerInfo::named("Late") };
        harness.seat_as(late, |welcome| BotPlayer::new(welcome, 2));
        harness.run(0.45);
    }
    harness.until(|harness| harness.room.rules().stage_changes() == 2);
    harness.run(3.0);
    let stage = harness.room.rules().stage();
    for client in &harness.clients {
        assert_eq!(client.session.welcome().stage, stage);
        assert_eq!(client.stages.last(), Some(&Some(Mode::Siege)));
        assert!(client.session.snapshots() > 60 && client.tally().corrections == 0);
    }
}

#[test]
fn one_who_sleeps_through_two_changes_holds_nobody_up_and_catches_up() {
    let mut harness = ExpeditionTrial::on_the_bad_link(2).start(1);
    harness.run(5.0);
    harness.clients[1].frame = 5000 * TICK;
    harness.run(0.1);
    harness.clients[1].frame = TICK;
    harness.run(80.0);
    assert!(harness.room.rules().stage_changes() >= 2 && harness.clients[1].stages.len() == 1);
    harness.until(|harness| {
        harness.clients[1].session.snapshots() > 60 && harness.clients[1].stages.len() > 1
    });
    assert_eq!(harness.clients[1].session.welcome().stage, harness.room.rules().stage());
}
