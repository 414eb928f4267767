//! On the bad link, what a player sees is what happens.

use gobsmack_gameplay::siege::Arena;
use gobsmack_lab::{Fairness, LagCompensation, Scenario, TestMode};

pub fn assert_fair(fairness: &Fairness) {
    let confirmed = fairness.percent_of_hits_confirmed();
    assert!(confirmed >= 99.0, "{confirmed}");
    assert!(fairness.corrections_a_minute() < 1.0, "{}", fairness.corrections_a_minute());
    let taken_back = fairness.percent_of_deaths_taken_back();
    assert!(taken_back < 1.0, "{taken_back}");
    assert!(fairness.percent_of_hurts_unseen() < 1.0, "{}", fairness.percent_of_hurts_unseen());
    assert!(fairness.error(0.99) <= 2.0, "{}", fairness.error(0.99));
}

pub fn assert_as_fair_as_waves<B: TestMode>(load: Scenario, minutes: u32) {
    assert_fair(&Fairness::measure::<B>(load, LagCompensation::On, 1, minutes));
}

pub fn assert_late_game_fair<B: TestMode>() {
    let fairness = Fairness::measure::<B>(Scenario::LateGame, LagCompensation::On, 1, 3);
    assert!(fairness.hurts > 100, "enough to tell 1 % from none");
    assert_fair(&fairness);
}

#[test]
fn ordinary_waves_are_fair() {
    assert_as_fair_as_waves::<Arena>(Scenario::Waves, 3);
}

#[test]
fn a_bunched_horde_is_fair() {
    let fairness = Fairness::measure::<Arena>(Scenario::BunchedHorde, LagCompensation::On, 1, 3);
    assert!(fairness.hurts > 100, "enough to tell 1 % from none");
    assert_fair(&fairness);
}

#[test]
fn a_spread_horde_is_fair() {
    let fairness = Fairness::measure::<Arena>(Scenario::SpreadHorde, LagCompensation::On, 1, 4);
    assert!(fairness.hurts > 100, "enough to tell 1 % from none");
    assert_fair(&fairness);
}

#[test]
fn a_late_game_with_every_enemy_and_a_boss_is_fair() {
    assert_late_game_fair::<Arena>();
}

#[test]
fn so_is_the_last_wave() {
    assert_as_fair_as_waves::<Arena>(Scenario::LastWave, 1);
}

#[test]
fn without_compensation_hits_go_unconfirmed() {
    let fairness = Fairness::measure::<Arena>(Scenario::Waves, LagCompensation::Off, 1, 1);
    assert!(fairness.percent_of_hits_confirmed() < 99.0);
}

#[test]
fn without_compensation_heroes_are_hurt_by_what_they_dodged() {
    let fairness = Fairness::measure::<Arena>(Scenario::SpreadHorde, LagCompensation::Off, 1, 1);
    assert!(fairness.percent_of_hurts_unseen() > 1.0);
}
