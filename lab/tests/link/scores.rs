//! Which runs are recorded, and what players are shown.

use std::path::{Path, PathBuf};

use gobsmack_protocol::battle::Phase;
use gobsmack_protocol::{Board, Difficulty, Mode, Ranked, Verdict};
use gobsmack_server::Database;
use tempfile::tempdir;

use super::*;

fn board(party: u8) -> Board {
    Board { mode: Mode::Siege, difficulty: Difficulty::Normal, party }
}

async fn scoring(database: PathBuf, setup: Setup, players: u64) -> Site {
    let mut site =
        Site::open(Config { database: Some(database), ..Config::new(setup) }, Weather::default());
    for seed in 0..players {
        site.admit(site.ticket(), Driver::bot(seed)).await;
    }
    site.until(|site| {
        site.visitors[0].game().status().players.iter().all(|player| player.score > 0)
    })
    .await;
    site
}

/// Gives the team's score, and what the players are told of it.
async fn fall(site: &mut Site) -> (u32, Verdict) {
    site.visitors.iter_mut().for_each(|visitor| visitor.driver = Driver::idle());
    site.until(|site| site.visitors[0].game().status().phase == Phase::Over).await;
    site.run(1.0).await;
    (site.visitors[0].game().status().score(), session(site, 0).verdict().unwrap().clone())
}

fn kept(path: &Path) -> Vec<Ranked> {
    let mut database = Database::open(path).unwrap();
    database
        .boards()
        .unwrap()
        .into_iter()
        .flat_map(|board| database.best(board, 99).unwrap())
        .collect()
}

#[tokio::test(start_paused = true)]
async fn a_finished_run_is_recorded_once_and_shown_to_its_players() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(Database::FILE);
    let mut site = scoring(path.clone(), Setup::default(), 2).await;
    let (score, Verdict::Recorded { run, leaderboard }) = fall(&mut site).await else { panic!() };
    let outcome = &run.outcome;
    assert_eq!(
        (run.rank, outcome.board, outcome.score, outcome.completed),
        (1, board(2), score, true)
    );
    assert_eq!(outcome.players.iter().map(|share| share.score).sum::<u32>(), score);
    assert_eq!(site.ticket().leaderboard(board(2)).await.unwrap(), leaderboard);
    assert_eq!(site.ticket().leaderboard(board(1)).await.unwrap().top, []);

    tell(&mut site, 0, ClientMessage::Restart).await;
    assert_eq!(session(&mut site, 1).verdict(), None);
    site.stop_server().await;
    assert_eq!(kept(&path), [run]);
}

#[tokio::test(start_paused = true)]
async fn a_run_is_recorded_as_it_stands_when_all_leave_or_the_server_stops() {
    for leave in [true, false] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(Database::FILE);
        let mut site = scoring(path.clone(), Setup::default(), 3).await;
        let score = site.visitors[0].game().status().score();
        if leave {
            site.visitors.clear();
            site.run(0.5).await;
        }
        site.stop_server().await;
        let [Ranked { outcome, .. }] = &kept(&path)[..] else { panic!() };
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
    let mut site = scoring(path.clone(), Setup::default(), 1).await;
    site.admit(site.ticket(), Driver::idle()).await;
    site.stop_server().await;
    assert_eq!(kept(&path)[0].outcome.board, board(1));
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
        assert_eq!(kept(&path), []);
    }
}

#[tokio::test(start_paused = true)]
async fn a_run_that_cannot_be_saved_is_not_shown_as_recorded_and_play_goes_on() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(Database::FILE);
    std::fs::write(&path, "not a database").unwrap();
    let mut site = scoring(path.clone(), Setup::default(), 1).await;
    assert_eq!(fall(&mut site).await.1, Verdict::Unsaved);
    tell(&mut site, 0, ClientMessage::Restart).await;
    assert_eq!(site.visitors[0].game().status().phase, Phase::Lull);
    assert_eq!(std::fs::read(&path).unwrap(), b"not a database");
}
