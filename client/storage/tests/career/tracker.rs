//! How one run is counted: its score, its Threat and its place in the history.

use super::*;

fn after_three_waves() -> Standing {
    let new = Standing::new(Seat::try_from(0).unwrap(), Build::default());
    Standing { waves: 3, score: 500, ..new }
}

fn board(mode: Mode) -> Board {
    Board::current(mode, Difficulty::Normal, 1)
}

fn progress(mode: Mode, run: u16, score: u32) -> RunProgress<'static> {
    let standings = vec![after_three_waves()];
    RunProgress { mode, run: Run(run), score, counts: true, standings, ..RunProgress::default() }
}

/// Halfway through a run that has beaten a best of 100 and done a feat.
fn under_way() -> (CareerTracker, Career) {
    let mut tracker = CareerTracker::default();
    let mut career = Career::default();
    career.note_score(board(Mode::Siege), 100);
    let new_feats = tracker.update(
        &progress(Mode::Siege, 0, 500),
        Some(board(Mode::Siege)),
        day("2027-01-31"),
        &mut career,
    );
    assert_eq!(new_feats.len(), 1);
    (tracker, career)
}

#[test]
fn a_run_that_goes_on_keeps_the_earlier_best_and_the_feat_just_done() {
    let (mut tracker, mut career) = under_way();
    let new_feats = tracker.update(
        &progress(Mode::Siege, 0, 600),
        Some(board(Mode::Siege)),
        day("2027-01-31"),
        &mut career,
    );
    assert_eq!(tracker.best(), Some(100));
    assert!(new_feats.is_empty());
    assert!(matches!(tracker.new_feats[..], [feat] if feat.key == "hold"));
    assert!(tracker.feats.is_done(&FEATS[0]));
}

#[test]
fn a_run_is_compared_only_with_those_of_its_difficulty_and_party_size() {
    let alone = board(Mode::Siege);
    for other in [Board { party: 2, ..alone }, Board { difficulty: Difficulty::Hard, ..alone }] {
        let (mut tracker, mut career) = under_way();
        tracker.update(&progress(Mode::Siege, 1, 0), None, day("2027-01-31"), &mut career);
        assert_eq!(tracker.best(), None);
        tracker.update(
            &progress(Mode::Siege, 1, 9000),
            Some(other),
            day("2027-01-31"),
            &mut career,
        );
        assert_eq!(tracker.best(), Some(0));
        assert_eq!([alone, other].map(|board| career.best_on(board)), [500, 9000]);
    }
}

#[test]
fn a_run_that_does_not_count_changes_nothing() {
    let mut career = Career::default();
    let unranked = RunProgress { counts: false, ..progress(Mode::Siege, 0, 500) };
    CareerTracker::default().update(
        &unranked,
        Some(board(Mode::Siege)),
        day("2027-01-31"),
        &mut career,
    );
    assert_eq!(career, Career::default());
}

#[test]
fn another_run_room_or_mode_starts_afresh() {
    for (mode, run, score, best) in
        [(Mode::Siege, 1, 500, 500), (Mode::Siege, 0, 0, 500), (Mode::Warren, 0, 500, 0)]
    {
        let (mut tracker, mut career) = under_way();
        tracker.update(
            &progress(mode, run, score),
            Some(board(mode)),
            day("2027-01-31"),
            &mut career,
        );
        assert!(
            tracker.best() == Some(best) && tracker.new_feats.is_empty(),
            "{mode:?} {run} {score}"
        );
    }
}

#[test]
fn a_run_that_is_continued_or_rejoined_adds_only_what_is_new_to_a_total() {
    let mut career = Career::default();
    for waves in [[0, 3], [3, 5]] {
        let mut tracker = CareerTracker::default();
        for waves in waves {
            let standings = vec![Standing { waves, ..after_three_waves() }];
            let progress = RunProgress { standings, ..progress(Mode::Siege, 0, 500) };
            tracker.update(&progress, Some(board(Mode::Siege)), day("2027-01-31"), &mut career);
        }
    }
    assert_eq!(career.feats.progress(feat("waves_total")), 5);
}

#[test]
fn a_win_opens_one_step_of_threat_and_is_kept_as_its_heros_best() {
    let mut career = Career::default();
    // The third is in a friend's room.
    for (won_at, open, best) in [(1, 2, 1), (1, 2, 1), (6, 3, 6), (3, 4, 6)] {
        Played::won_at(won_at).play(&mut career);
        assert_eq!(career.open_threat, threat(open));
        assert_eq!(
            [Kit::Gunner, Kit::Warden].map(|kit| career.best_threat(kit)),
            [Some(threat(best)), None]
        );
    }
}

#[test]
fn a_loss_a_daily_and_a_win_on_easy_open_no_threat() {
    let won = Played::won_at(1);
    let daily = Board { challenge: Challenge::Daily(won.today), ..won.board };
    let easy = Board { difficulty: Difficulty::Easy, ..won.board };
    let others = [daily, easy].map(|board| Played { board, ..won.clone() });
    for run in others.iter().chain([&Played { cleared: 9, ..won }]) {
        let mut career = Career::default();
        run.play(&mut career);
        assert!(career.open_threat == Threat::FIRST && career.best_threats.is_empty());
    }
}

#[test]
fn a_clock_that_jumps_about_changes_only_the_dates_in_the_history() {
    let career_on = |dates: [&str; 3]| {
        let mut career = Career::default();
        for (step, date) in (1..).zip(dates) {
            Played { today: day(date), ..Played::won_at(step) }.play(&mut career);
        }
        let history = std::mem::take(&mut career.history);
        let runs =
            history.runs().iter().map(|run| (run.date.as_str(), run.challenge.threat().step()));
        assert!(runs.eq(dates.into_iter().zip(1..)));
        career
    };
    assert_eq!(career_on(["2099-12-31", "1970-01-01", "2027-01-31"]), career_on(["2027-01-31"; 3]));
}

#[test]
fn the_history_keeps_the_latest_runs() {
    let mut career = Career::default();
    for number in 0..210 {
        Played { today: day("2027-01-01").plus(number), ..Played::new() }.play(&mut career);
    }
    let runs = career.history.runs();
    assert_eq!((runs.len(), runs[0].date.as_str()), (200, "2027-01-11"));
}

#[test]
fn one_who_joins_after_the_king_has_fallen_has_won_nothing() {
    let (won, mut career) = (Played::won_at(8), Career::default());
    let journey = won.journey();
    let mut tracker = CareerTracker::default();
    for _ in 0..3 {
        let stage =
            RunProgress { counts: true, standings: vec![won.own], ..RunProgress::default() };
        tracker.update(&stage.within(&journey), Some(won.board), won.today, &mut career);
    }
    assert_eq!(career, Career::default());
}
