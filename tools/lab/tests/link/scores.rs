//! Which runs are recorded, and what players are shown.

use std::path::{Path, PathBuf};

use gobsmack_gameplay::{Buttons, Controls};
use gobsmack_protocol::battle::Phase;
use gobsmack_protocol::{Board, Difficulty, Mode, RecordedRun, SaveResult};
use gobsmack_server_core::Database;
use tempfile::tempdir;

use super::*;

fn board(party: u8) -> Board {
    Board::current(Mode::Siege, Difficulty::Normal, party)
}

async fn scoring(database: PathBuf, setup: Setup, players: u64) -> Testbed {
    let mut testbed = Testbed::start(
        Config { database: Some(database), ..Config::new(setup) },
        LinkConditions::default(),
    );
    for seed in 0..players {
        testbed.join(testbed.connect_params(), InputSource::bot(seed)).await;
    }
    testbed
        .until(|testbed| {
            testbed.clients[0].game().status().players.iter().all(|player| player.score > 0)
        })
        .await;
    testbed
}

/// Gives the team's score, and what the players are told of it.
async fn lose_run(testbed: &mut Testbed) -> (u32, SaveResult) {
    testbed.clients.iter_mut().for_each(|client| client.input_source = InputSource::idle());
    testbed.until(|testbed| testbed.clients[0].game().status().phase == Phase::Over).await;
    testbed.run(1.0).await;
    (testbed.clients[0].game().status().score(), session(testbed, 0).save_result().unwrap().clone())
}

fn saved_runs(path: &Path) -> Vec<RecordedRun> {
    gobsmack_lab::recorded_runs(path.parent().unwrap())
}

#[tokio::test(start_paused = true)]
async fn a_finished_run_is_recorded_once_and_shown_to_its_players() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(Database::FILE);
    let mut testbed = scoring(path.clone(), Setup::default(), 2).await;
    let (score, SaveResult::Recorded { run, leaderboard }) = lose_run(&mut testbed).await else {
        panic!()
    };
    let outcome = &run.outcome;
    assert_eq!(
        (run.rank, outcome.board, outcome.score, outcome.completed),
        (Some(1), board(2), score, true)
    );
    assert_eq!(outcome.players.iter().map(|share| share.score).sum::<u32>(), score);
    assert_eq!(testbed.connect_params().leaderboard(board(2)).await.unwrap(), leaderboard);
    assert_eq!(testbed.connect_params().leaderboard(board(1)).await.unwrap().top, []);

    play_again(&mut testbed).await;
    assert_eq!(session(&mut testbed, 1).save_result(), None);
    testbed.stop_server().await;
    assert_eq!(saved_runs(&path), [run]);
}

#[tokio::test(start_paused = true)]
async fn a_run_is_recorded_as_it_stands_when_all_leave_or_the_server_stops() {
    for leave in [true, false] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(Database::FILE);
        let mut testbed = scoring(path.clone(), Setup::default(), 3).await;
        let score = testbed.clients[0].game().status().score();
        if leave {
            testbed.clients.clear();
            testbed.run(0.5).await;
        }
        testbed.stop_server().await;
        let [RecordedRun { outcome, .. }] = &saved_runs(&path)[..] else { panic!() };
        assert!(
            outcome.score >= score && !outcome.completed && outcome.board == board(3),
            "{outcome:?}"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn one_who_only_looks_in_does_not_change_the_party() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(Database::FILE);
    let mut testbed = scoring(path.clone(), Setup::default(), 1).await;
    testbed.join(testbed.connect_params(), InputSource::idle()).await;
    testbed.stop_server().await;
    assert_eq!(saved_runs(&path)[0].outcome.board, board(1));
}

#[tokio::test(start_paused = true)]
async fn one_who_plays_and_scores_nothing_is_in_the_party() {
    // One stands about for a while. The other walks for a moment, and both have left by the end.
    let walker = InputSource::Keys(Controls { buttons: Buttons::LEFT, ..Controls::default() });
    for (input_source, seconds) in [(InputSource::idle(), 3.5), (walker, 0.5)] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(Database::FILE);
        let mut testbed = scoring(path.clone(), Setup::default(), 1).await;
        let run = testbed.clients[0].game().run();
        assert_eq!(session(&mut testbed, 0).board(run), Some(board(1)));
        testbed.join(testbed.connect_params(), input_source).await;
        testbed.run(seconds).await;
        testbed.clients.pop();
        testbed.run(0.5).await;
        assert_eq!(session(&mut testbed, 0).board(run), Some(board(2)));
        testbed.stop_server().await;
        let outcome = &saved_runs(&path)[0].outcome;
        let last = outcome.players.last().unwrap();
        assert_eq!((outcome.board, last.name.as_str(), last.score), (board(2), "Player 1", 0));
    }
}

#[tokio::test(start_paused = true)]
async fn a_run_by_bots_alone_is_recorded_but_on_no_board() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(Database::FILE);
    let mut testbed = Testbed::start(
        Config { database: Some(path.clone()), ..config() },
        LinkConditions::default(),
    );
    let players = vec![PlayerInfo { bot: true, ..PlayerInfo::named("Tin") }];
    testbed.join(ConnectParams { players, ..testbed.connect_params() }, InputSource::bot(0)).await;
    testbed.until(|testbed| testbed.clients[0].game().status().score() > 0).await;
    let (score, SaveResult::Recorded { run, leaderboard }) = lose_run(&mut testbed).await else {
        panic!()
    };
    assert_eq!((run.rank, run.outcome.score, leaderboard.top), (None, score, Vec::new()));
    assert_eq!(saved_runs(&path), [run]);
}

#[tokio::test(start_paused = true)]
async fn one_who_takes_a_bots_seat_is_listed_and_has_the_run_ranked_only_by_playing() {
    let walker = InputSource::Keys(Controls { buttons: Buttons::LEFT, ..Controls::default() });
    for (input_source, rank) in [(InputSource::idle(), None), (walker, Some(1))] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(Database::FILE);
        let mut testbed = Testbed::start(
            Config { database: Some(path.clone()), ..config() },
            LinkConditions::default(),
        );
        for seed in 0..8 {
            let players = vec![PlayerInfo { bot: true, ..PlayerInfo::named("Tin") }];
            testbed
                .join(ConnectParams { players, ..testbed.connect_params() }, InputSource::bot(seed))
                .await;
        }
        testbed.until(|testbed| testbed.clients[0].game().status().score() > 0).await;
        testbed.join(testbed.connect_params(), input_source).await;
        testbed.run(4.0).await;
        testbed.stop_server().await;
        let [run] = &saved_runs(&path)[..] else { panic!() };
        assert_eq!((run.rank, run.outcome.board), (rank, board(8)));
        assert!(run.outcome.players.iter().any(|share| !share.bot));
    }
}

#[tokio::test(start_paused = true)]
async fn a_database_that_is_moved_away_is_whole_and_another_takes_its_place() {
    let folder = tempdir().unwrap();
    let elsewhere = tempdir().unwrap();
    let path = folder.path().join(Database::FILE);
    let moved = elsewhere.path().join(Database::FILE);
    let mut testbed = scoring(path.clone(), Setup::default(), 1).await;
    let SaveResult::Recorded { run, .. } = lose_run(&mut testbed).await.1 else { panic!() };
    std::fs::rename(&path, &moved).unwrap();
    send_message(&mut testbed, 0, ClientMessage::Restart).await;
    testbed.clients[0].input_source = InputSource::bot(0);
    testbed.until(|testbed| testbed.clients[0].game().status().score() > 0).await;
    testbed.stop_server().await;
    assert_eq!((saved_runs(&moved), saved_runs(&path).len()), (vec![run], 1));
}

#[tokio::test(start_paused = true)]
async fn practice_and_a_late_start_record_nothing() {
    for setup in [
        Setup { practice: Some(9), ..Setup::default() },
        Setup { first_wave: Some(2), ..Setup::default() },
    ] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(Database::FILE);
        scoring(path.clone(), setup, 1).await.stop_server().await;
        assert_eq!(saved_runs(&path), []);
    }
}

#[tokio::test(start_paused = true)]
async fn a_run_that_cannot_be_saved_is_not_shown_as_recorded_and_play_goes_on() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(Database::FILE);
    std::fs::write(&path, "not a database").unwrap();
    let mut testbed = scoring(path.clone(), Setup::default(), 1).await;
    assert_eq!(lose_run(&mut testbed).await.1, SaveResult::Unsaved);
    send_message(&mut testbed, 0, ClientMessage::Restart).await;
    assert_eq!(testbed.clients[0].game().status().phase, Phase::Lull);
    assert_eq!(std::fs::read(&path).unwrap(), b"not a database");

    assert!(testbed.metrics().await.contains("gobsmack_unsaved_runs 1\n"));
    std::fs::remove_file(&path).unwrap();
    testbed.run(6.0).await;
    assert_eq!(testbed.lobby().status().await.unwrap().unsaved_runs, 0);
    assert!(matches!(&saved_runs(&path)[..], [run] if run.outcome.completed));
}
