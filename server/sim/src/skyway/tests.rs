//! Skyway's rules, through the calls that a room makes.

mod crew;

use gobsmack_gameplay::skyway::Posture;
use gobsmack_gameplay::{Predicted, seconds};
use gobsmack_protocol::Difficulty;
use gobsmack_protocol::skyway::Phase;

use crate::Setup;
use crew::{Crew, Hand};

#[test]
fn the_run_waits_for_the_first_flap_and_then_takes_everyone_along() {
    let mut crew = Crew::of(&[Hand::Idle, Hand::Idle]);
    crew.run(seconds(30));
    assert_eq!((crew.status().clock, crew.postures()), (None, vec![Posture::Ready; 2]));
    crew.hands[1] = Hand::Steady;
    crew.run(seconds(1));
    assert_eq!(crew.postures(), [Posture::Escorted, Posture::Flying]);
    assert_eq!([crew.plane(0).time(), crew.plane(1).time()], [crew.time(); 2]);
}

#[test]
fn two_who_flap_at_nearly_the_same_time_end_up_on_one_clock() {
    let mut crew = Crew::of(&[Hand::Steady, Hand::Idle]);
    crew.run(8);
    crew.hands[1] = Hand::Steady;
    crew.run(5);
    assert!(crew.plane(1).is_airborne() && crew.plane(1).time() < crew.time());
    crew.run(30);
    assert_eq!(crew.plane(1).time(), crew.time());
}

#[test]
fn planes_pass_through_each_other_and_each_has_its_own_coins() {
    let mut alone = Crew::of(&[Hand::Steady]);
    let mut crew = Crew::of(&[Hand::Steady; 8]);
    alone.run(seconds(30));
    crew.run(seconds(30));
    assert_eq!(crew.postures(), [Posture::Flying; 8]);
    assert_eq!(crew.plane(0).record, alone.plane(0).record);
    assert!((0..8).all(|index| crew.plane(index).record.coins > 0));
    assert_eq!(crew.status().score(), (0..8).map(|index| crew.plane(index).record.score).sum());
}

#[test]
fn a_crashed_pilot_rejoins_when_a_survivor_reaches_the_next_level() {
    let mut crew = Crew::of(&[Hand::Steady; 2]);
    crew.run(seconds(6));
    let score = crew.crash(1).record.score;
    crew.run(seconds(12) - 1 - crew.time());
    assert!(crew.plane(1).is_down());
    crew.run(30);
    assert_eq!((crew.plane(1).posture(), crew.plane(1).time()), (Posture::Escorted, crew.time()));
    assert!(score > 0 && crew.plane(1).record.score == score);
}

#[test]
fn the_run_ends_when_all_are_down_and_the_next_knows_the_best_score() {
    let mut crew = Crew::of(&[Hand::Steady; 2]);
    crew.run(seconds(6));
    crew.crash(0);
    assert_eq!(crew.status().phase, Phase::Flight);
    crew.restart();
    crew.crash(1);
    let ended = crew.time();
    let course = crew.course();
    crew.run(30);
    crew.restart();
    assert_eq!(crew.status().phase, Phase::Over, "it is too soon");
    crew.run(seconds(30));
    assert_eq!((crew.time(), crew.postures()), (ended, vec![Posture::Wrecked; 2]));
    let score = crew.status().score();
    crew.restart();
    crew.run(30);
    let status = crew.status();
    assert_eq!((status.phase, status.clock, status.score()), (Phase::Flight, None, 0));
    assert!(score > 0 && crew.course() != course);
    assert_eq!(crew.postures(), [Posture::Ready; 2]);
}

#[test]
fn a_late_joiner_is_escorted_in_beside_the_others() {
    let mut crew = Crew::of(&[Hand::Steady]);
    crew.run(seconds(40));
    crew.join(1, Hand::Idle);
    crew.run(30);
    assert_eq!((crew.plane(1).posture(), crew.plane(1).time()), (Posture::Escorted, crew.time()));
}

#[test]
fn leaving_keeps_the_teams_score_and_coming_back_mends_no_wreck() {
    let mut crew = Crew::of(&[Hand::Steady; 2]);
    crew.run(seconds(6));
    let wreck = crew.crash(1);
    let score = crew.status().score();
    crew.leave(1);
    assert_eq!((crew.status().score(), crew.status().pilots.len()), (score, 1));
    crew.join(1, Hand::Steady);
    assert_eq!(crew.status().score(), score);
    crew.run(seconds(2));
    assert!(crew.plane(1).is_down() && crew.plane(1).record == wreck.record);
    crew.run(seconds(6));
    assert!(crew.plane(1).is_airborne());
}

#[test]
fn the_run_ends_when_its_last_survivor_leaves() {
    let mut crew = Crew::of(&[Hand::Steady; 2]);
    crew.run(seconds(2));
    crew.crash(0);
    crew.leave(1);
    crew.run(1);
    assert_eq!(crew.status().phase, Phase::Over);
}

#[test]
fn with_nobody_present_the_course_stands_still() {
    let mut crew = Crew::of(&[Hand::Steady]);
    crew.run(seconds(5));
    let time = crew.time();
    crew.hands[0] = Hand::Away;
    crew.run(seconds(60));
    assert_eq!((crew.time(), crew.status().phase), (time, Phase::Flight));
    crew.hands[0] = Hand::Idle;
    crew.run(30);
    assert_eq!((crew.plane(0).posture(), crew.plane(0).time()), (Posture::Escorted, crew.time()));
}

#[test]
fn the_run_waits_10_s_for_a_pilot_who_is_away() {
    for comes_back in [true, false] {
        let mut crew = Crew::of(&[Hand::Steady; 2]);
        crew.run(seconds(5));
        crew.hands[1] = Hand::Away;
        crew.crash(0);
        let time = crew.time();
        crew.run(seconds(9) + 30);
        assert_eq!((crew.status().phase, crew.time()), (Phase::Waiting { seconds: 1 }, time));
        crew.hands[1] = if comes_back { Hand::Steady } else { Hand::Away };
        crew.run(seconds(8));
        assert_eq!(crew.status().phase, if comes_back { Phase::Flight } else { Phase::Over });
        assert_eq!(crew.plane(0).is_down(), !comes_back);
        assert_eq!(crew.plane(1).posture() == Posture::Absent, !comes_back);
    }
}

#[test]
fn a_plane_that_misses_inputs_is_brought_in_afresh() {
    let mut crew = Crew::of(&[Hand::Steady]);
    crew.run(seconds(5));
    crew.hands[0] = Hand::Unheard;
    crew.run(10);
    crew.hands[0] = Hand::Idle;
    crew.run(30);
    assert_eq!((crew.plane(0).posture(), crew.plane(0).time()), (Posture::Escorted, crew.time()));
}

#[test]
fn a_host_chooses_the_difficulty_the_first_level_and_practice() {
    let level = |setup| Crew::on(setup, &[]).course().level(0);
    let speeds = Difficulty::ALL.map(|difficulty| Setup { difficulty, ..Setup::default() });
    assert!(speeds.map(level).is_sorted_by(|easier, harder| easier.speed() < harder.speed()));
    assert_eq!(level(Setup { first_wave: Some(9), ..Setup::default() }).number, 9);

    let mut crew = Crew::on(Setup { practice: Some(0), ..Setup::default() }, &[Hand::Steady]);
    crew.run(seconds(1));
    crew.hands[0] = Hand::Idle;
    crew.run(seconds(60));
    assert_eq!((crew.status().phase, crew.postures()), (Phase::Flight, vec![Posture::Flying]));
    assert!(!crew.stage().ranked && Crew::of(&[]).stage().ranked);
}

#[test]
fn a_run_continues_from_its_level_with_its_scores_and_the_next_starts_from_the_first() {
    let mut crew = Crew::of(&[Hand::Steady, Hand::Steady]);
    let first = crew.rules.checkpoint();
    crew.run(seconds(14));
    assert_ne!(crew.rules.checkpoint(), first);
    let progress = crew.rules.progress();
    assert!(progress.wave == 2 && progress.score > 0);

    let saved = Some(Box::new(crew.rules.save().unwrap()));
    let mut again = Crew::on(Setup { saved, ..Setup::default() }, &[Hand::Steady]);
    assert_eq!((again.rules.progress().wave, again.rules.progress().score), (2, progress.score));
    assert_eq!(again.plane(0).record.score, crew.plane(0).record.score);
    again.run(30);
    again.crash(0);
    again.run(seconds(2));
    again.restart();
    assert_eq!((again.rules.progress().wave, again.rules.progress().score), (1, 0));
    assert_eq!(again.rules.stage_changes(), 1);
}
