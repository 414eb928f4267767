//! Does database work on other threads, so that no tick waits for the disk.
//!
//! A change that cannot be saved is logged, and is tried again for as long as the server runs.
//! Of a room's saves only the newest counts, and those of all rooms are written together.

mod saver;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use gobsmack_protocol::{Board, Leaderboard, Outcome, SaveResult};
use tokio::sync::{Notify, Semaphore, mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tracing::{error, info};

use crate::{BanList, Database, DbChange, RoomChange};
use saver::Saver;

const RETRY_INTERVAL: Duration = Duration::from_secs(5);
/// Between writes that only rooms have asked for. It is shorter than the lull after a wave.
const ROOM_INTERVAL: Duration = Duration::from_secs(1);
/// About 10 MB. Later changes that fail are only logged.
const MAX_BACKLOG: usize = 10_000;

/// A run's save result, `None` for a change to the bans, or why it was not saved.
type Saved = Result<Option<SaveResult>, String>;

/// With no database file it saves nothing, and every result is empty.
#[derive(Clone)]
pub struct DbWriter(Option<Arc<Shared>>);

struct Shared {
    path: PathBuf,
    backlog: Backlog,
    rooms: Arc<UnsavedRooms>,
    /// Requests a save attempt. The sender that is passed is dropped when the attempt ends.
    attempts: mpsc::UnboundedSender<oneshot::Sender<()>>,
    /// Limits leaderboard queries to one thread.
    readers: Semaphore,
}

/// The changes that are not yet on the disk, oldest first.
#[derive(Clone, Default)]
struct Backlog(Arc<Mutex<Vec<Pending>>>);

/// The newest change to each room that is not yet on the disk.
#[derive(Default)]
struct UnsavedRooms {
    /// By the room's name.
    changes: Mutex<BTreeMap<String, RoomChange>>,
    added: Notify,
}

struct Pending {
    change: DbChange,
    /// Taken after the first attempt, so `None` means that the change has already failed.
    reply: Option<oneshot::Sender<Saved>>,
}

impl DbWriter {
    pub fn start(path: Option<PathBuf>, bans: BanList) -> DbWriter {
        DbWriter(path.map(|path| {
            let backlog = Backlog::default();
            let (attempts, requests) = mpsc::unbounded_channel();
            let saver = Saver::new(path.clone(), bans);
            let rooms = Arc::default();
            tokio::spawn(write(saver, backlog.clone(), Arc::clone(&rooms), requests));
            Arc::new(Shared { path, backlog, rooms, attempts, readers: Semaphore::new(1) })
        }))
    }

    /// It is queued at once, whether or not the outcome of its first attempt is awaited.
    pub fn save(&self, change: DbChange) -> impl Future<Output = Option<Saved>> + use<> {
        let (reply, answer) = oneshot::channel();
        if let Some(shared) = &self.0 {
            shared.backlog.lock().push(Pending { change, reply: Some(reply) });
            shared.attempts.send(oneshot::channel().0).ok();
        }
        async { answer.await.ok() }
    }

    pub fn record(&self, outcome: Outcome) -> impl Future<Output = Option<SaveResult>> + use<> {
        let saved = self.save(DbChange::Run(outcome, SystemTime::now()));
        async { saved.await?.unwrap_or(Some(SaveResult::Unsaved)) }
    }

    /// Call after recording any run that it has ended, so that no crash can fall between the two.
    pub fn save_room(&self, change: RoomChange) {
        let Some(Shared { rooms, .. }) = self.0.as_deref() else { return };
        lock(&rooms.changes).insert(change.0.to_string(), change);
        rooms.added.notify_one();
    }

    /// Makes a last attempt. Whatever is not saved in time is in the log.
    pub async fn finish(&self, within: Duration) {
        let Some(shared) = &self.0 else { return };
        let (done, ended) = oneshot::channel();
        shared.attempts.send(done).ok();
        if timeout(within, ended).await.is_err() {
            shared.backlog.fail(usize::MAX, "the server stopped before the disk answered");
        }
    }

    pub fn unsaved_runs(&self) -> usize {
        let is_unsaved_run = |pending: &&Pending| {
            pending.reply.is_none() && matches!(pending.change, DbChange::Run(..))
        };
        self.0
            .as_ref()
            .map_or(0, |shared| shared.backlog.lock().iter().filter(is_unsaved_run).count())
    }

    pub async fn leaderboard(&self, board: Board) -> Option<Leaderboard> {
        let Some(shared) = self.0.as_ref().filter(|shared| shared.path.exists()) else {
            return Some(Leaderboard::empty(board));
        };
        let _turn = shared.readers.acquire().await;
        let path = shared.path.clone();
        let read = spawn_blocking(move || Database::open_to_read(&path)?.leaderboard(board));
        read.await.ok()?.inspect_err(|why| error!("the scores were not read: {why}")).ok()
    }
}

impl Backlog {
    fn lock(&self) -> MutexGuard<'_, Vec<Pending>> {
        lock(&self.0)
    }

    /// Removes the oldest changes, which have been saved.
    fn succeed(&self, save_results: Vec<Option<SaveResult>>) {
        for (pending, save_result) in self.lock().drain(..save_results.len()).zip(save_results) {
            if let Some(SaveResult::Recorded { run, .. }) = &save_result {
                let Outcome { board, score, wave, .. } = run.outcome;
                let mode = board.mode.key();
                let party = board.party;
                info!(mode, party, score, wave, rank = run.rank, id = run.id, "recorded a run");
            }
            if let Some(reply) = pending.reply {
                reply.send(Ok(save_result)).ok();
            }
        }
    }

    /// Reports that the oldest `count` changes were not saved. Each is logged only once.
    fn fail(&self, count: usize, why: &str) {
        for Pending { change, reply } in self.lock().iter_mut().take(count) {
            let Some(reply) = reply.take() else { continue };
            if let DbChange::Run(outcome, _) = change {
                let run = serde_json::to_string(outcome).unwrap_or_default();
                error!(%run, "a run was not saved: {why}");
            } else {
                error!("a change to the bans was not saved: {why}");
            }
            reply.send(Err(why.to_owned())).ok();
        }
    }

    fn truncate(&self) {
        let mut count = 0;
        self.lock().retain(|pending| {
            count += 1;
            count <= MAX_BACKLOG || pending.reply.is_some()
        });
    }
}

/// Saves all that waits in one transaction, each time that it is asked to and after a failure.
async fn write(
    mut saver: Saver,
    backlog: Backlog,
    rooms: Arc<UnsavedRooms>,
    mut requests: mpsc::UnboundedReceiver<oneshot::Sender<()>>,
) {
    let mut failed = false;
    let mut rooms_due = Instant::now();
    loop {
        // Dropping a request tells its sender that the attempt has ended.
        let mut requests_in_progress = Vec::new();
        let room_changed = async {
            sleep_until(rooms_due).await;
            rooms.added.notified().await
        };
        tokio::select! {
            biased;
            count = requests.recv_many(&mut requests_in_progress, usize::MAX) => if count == 0 { return },
            () = sleep(RETRY_INTERVAL), if failed => {}
            () = room_changed, if !failed => {}
        }
        // The rooms are read first, so that the backlog has every run that their saves say has ended.
        let room_changes = lock(&rooms.changes).clone();
        let mut changes: Vec<_> =
            room_changes.values().map(|change| DbChange::Room(Box::new(change.clone()))).collect();
        changes.extend(backlog.lock().iter().map(|pending| pending.change.clone()));
        if changes.is_empty() {
            continue;
        }
        let count = changes.len() - room_changes.len();
        rooms_due = Instant::now() + ROOM_INTERVAL;
        let mut copy = saver.clone();
        let saved = match spawn_blocking(move || (copy.save(&changes), copy)).await {
            Ok((saved, after)) => {
                saver = after;
                saved.map_err(|error| error.to_string())
            }
            Err(panic) => Err(panic.to_string()),
        };
        let had_failed = std::mem::replace(&mut failed, saved.is_err());
        match saved {
            Ok(mut save_results) => {
                lock(&rooms.changes).retain(|name, change| room_changes.get(name) != Some(change));
                backlog.succeed(save_results.split_off(room_changes.len()));
            }
            Err(why) => {
                if !had_failed && !room_changes.is_empty() {
                    error!("the runs being played would not outlast a restart: {why}");
                }
                backlog.fail(count, &why);
            }
        }
        backlog.truncate();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
