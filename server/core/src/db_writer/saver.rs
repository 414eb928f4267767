//! One attempt to save, and what has to be remembered from one to the next.

use std::path::PathBuf;

use gobsmack_protocol::{Leaderboard, RecordedRun, SaveResult};
use tracing::warn;

use crate::{Ban, Database, DatabaseError, DbChange};

#[derive(Clone)]
pub struct Saver {
    path: PathBuf,
    /// The saved bans, to restore to a new file if this one is moved away.
    bans: Vec<Ban>,
    must_restore_bans: bool,
    /// The file is checked for damage before the first save, and after any failure.
    is_checked: bool,
}

impl Saver {
    pub fn new(path: PathBuf, bans: Vec<Ban>) -> Saver {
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
            database.apply(&self.bans.iter().cloned().map(DbChange::Ban).collect::<Vec<_>>())?;
            self.must_restore_bans = false;
        }
        let runs = database.apply(changes)?;
        self.is_checked = true;
        changes.iter().for_each(|change| self.update_bans(change));
        Ok(runs.into_iter().map(|run| Some(save_result(&mut database, run?))).collect())
    }

    fn update_bans(&mut self, change: &DbChange) {
        match change {
            DbChange::Ban(ban) => self.bans.push(ban.clone()),
            DbChange::Unban(target) => self.bans.retain(|ban| ban.target != *target),
            DbChange::Run(..) => {}
        }
    }
}

/// The run is saved, whether or not the others can be read.
fn save_result(database: &mut Database, run: RecordedRun) -> SaveResult {
    let board = run.outcome.board;
    let leaderboard = database.leaderboard(board).unwrap_or(Leaderboard::empty(board));
    SaveResult::Recorded { run, leaderboard }
}
