//! A room that changes its stage and its mode in mid-run.

use gobsmack_gameplay::TICK;
use gobsmack_lab::{BotPlayer, ExpeditionTrial};
use gobsmack_protocol::{Difficulty, Mode, PlayerInfo};
use gobsmack_transport::LinkConditions;

fn on_the_bad_link(players: u8) -> ExpeditionTrial {
    ExpeditionTrial { players, difficulty: Difficulty::Easy, conditions: LinkConditions::bad() }
}

#[test]
fn eight_bots_win_over_the_bad_link_with_no_correction_and_little_time_in_menus() {
    let result = on_the_bad_link(8).play(1);
    assert!(result.journey.is_won() && !result.hung, "{:?}", result.journey.cleared);
    assert_eq!(result.tally.corrections, 0);
    assert!(result.minutes_in_menus < result.minutes / 6.0);
}

#[test]
fn one_who_joins_at_any_moment_of_a_change_lands_in_the_stage_that_the_others_are_in() {
    let mut harness = on_the_bad_link(1).start(1);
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
    let mut harness = on_the_bad_link(2).start(1);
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
