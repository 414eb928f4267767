//! Works the database on another thread, one job at a time, so that no tick waits for the disk.

use std::path::PathBuf;

use gobsmack_protocol::{Board, Leaderboard, Outcome, Verdict};
use tokio::sync::{mpsc, oneshot};
use tokio::task::spawn_blocking;
use tracing::{error, info};

use crate::{Database, DatabaseError};

type Job = Box<dyn FnOnce(Result<&mut Database, DatabaseError>) + Send>;

/// A job is queued when it is asked for, whether or not its answer is awaited.
#[derive(Clone)]
pub struct Scribe(Option<mpsc::UnboundedSender<Job>>);

impl Scribe {
    /// With no file it keeps nothing, and every job's answer is nothing.
    pub fn start(path: Option<PathBuf>) -> Scribe {
        Scribe(path.map(|path| {
            let (jobs, queue) = mpsc::unbounded_channel();
            tokio::spawn(work(path, queue));
            jobs
        }))
    }

    /// Gives the verdict on the last of them.
    pub fn record(&self, outcomes: Vec<Outcome>) -> impl Future<Output = Option<Verdict>> + use<> {
        self.queue(move |database| {
            match database.and_then(|database| record(database, &outcomes)) {
                Ok(verdict) => verdict,
                Err(why) => {
                    for outcome in &outcomes {
                        let run = serde_json::to_string(outcome).unwrap_or_default();
                        error!(%run, "a run was not saved: {why}");
                    }
                    Some(Verdict::Unsaved)
                }
            }
        })
    }

    pub async fn leaderboard(&self, board: Board) -> Option<Leaderboard> {
        match self.edit(move |database| database.leaderboard(board)).await {
            None => Some(Leaderboard { board, top: Vec::new() }),
            Some(read) => read.inspect_err(|why| error!("the scores were not read: {why}")).ok(),
        }
    }

    pub fn edit<T: Send + 'static, F>(
        &self,
        job: F,
    ) -> impl Future<Output = Option<Result<T, DatabaseError>>> + use<T, F>
    where
        F: FnOnce(&mut Database) -> Result<T, DatabaseError> + Send + 'static,
    {
        self.queue(|database| Some(database.and_then(job)))
    }

    fn queue<T: Send + 'static, F>(&self, job: F) -> impl Future<Output = Option<T>> + use<T, F>
    where
        F: FnOnce(Result<&mut Database, DatabaseError>) -> Option<T> + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        if let Some(jobs) = &self.0 {
            jobs.send(Box::new(|database| drop(reply.send(job(database))))).ok();
        }
        async { answer.await.ok()? }
    }
}

/// A file that cannot be opened is tried again for each job.
async fn work(path: PathBuf, mut queue: mpsc::UnboundedReceiver<Job>) {
    let mut kept = None;
    while let Some(job) = queue.recv().await {
        let (path, mut database) = (path.clone(), kept.take());
        let done = spawn_blocking(move || {
            let opened = database.take().map_or_else(|| Database::open(&path), Ok);
            job(opened.map(|opened| database.insert(opened)));
            database
        });
        kept = done.await.ok().flatten();
    }
}

fn record(database: &mut Database, outcomes: &[Outcome]) -> Result<Option<Verdict>, DatabaseError> {
    let mut runs = database.record(outcomes)?;
    for run in &runs {
        let Outcome { board, score, wave, .. } = run.outcome;
        info!(
            mode = board.mode.key(),
            party = board.party,
            score,
            wave,
            rank = run.rank,
            "recorded a run"
        );
    }
    Ok(runs.pop().map(|run| {
        // The run is saved, whether or not the others can be read.
        let board = run.outcome.board;
        let leaderboard =
            database.leaderboard(board).unwrap_or(Leaderboard { board, top: Vec::new() });
        Verdict::Recorded { run, leaderboard }
    }))
}
