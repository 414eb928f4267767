//! One attempt to save, and what has to be remembered from one to the next.

use std::path::PathBuf;

use gobsmack_protocol::{Leaderboard, RecordedRun, SaveResult};
use tracing::warn;

use crate::{BanList, Database, DatabaseError, DbChange};

#[derive(Clone)]
pub struct Saver {
    path: PathBuf,
    /// To restore to a new file, if this one is moved away.
    bans: BanList,
    must_restore_bans: bool,
    /// The file is checked for damage before the first save, and after any failure.
    is_checked: bool,
}

impl Saver {
    pub fn new(path: PathBuf, bans: BanList) -> Saver {
        Saver { path, bans, must_restore_bans: false, is_checked: false }
    }

    /// Waits for the disk. Gives a save result for each change that is a run.
    pub fn save(&mut self, changes: &[DbChange]) -> Result<Vec<Option<SaveResult>>, DatabaseError> {
        if !self.must_restore_bans && !self.path.exists() {
            warn!(file = &*self.path.to_string_lossy(), "found no database, and is starting one");
            self.must_restore_bans = true;
        }
        let was_checked = std::mem::take(&mut self.is_checked);
        let mut database = Database::open(&self.path)?;
        if !was_checked {
            database.check()?;
        }
        if self.must_restore_bans {
            database.apply(&self.bans.all().into_iter().map(DbChange::Ban).collect::<Vec<_>>())?;
            self.must_restore_bans = false;
        }
        let runs = database.apply(changes)?;
        self.is_checked = true;
        Ok(runs.into_iter().map(|run| Some(save_result(&mut database, run?))).collect())
    }
}

/// The run is saved, whether or not the others can be read.
fn save_result(database: &mut Database, run: RecordedRun) -> SaveResult {
    let board = run.outcome.board;
    let leaderboard = database.leaderboard(board).unwrap_or(Leaderboard::empty(board));
    SaveResult::Recorded { run, leaderboard }
}
