//! Reads the runs that this machine's servers have recorded.

use std::path::Path;

use gobsmack_protocol::{Board, Leaderboard};
use gobsmack_server_core::Database;
use gobsmack_storage::{Career, StoreError};

/// It waits for the disk.
pub fn read_leaderboard(folder: &Path, board: Board) -> anyhow::Result<Leaderboard> {
    let file = folder.join(Database::FILE);
    if !file.exists() {
        return Ok(Leaderboard::empty(board));
    }
    let mut database = Database::open_to_read(&file)?;
    database.check()?;
    Ok(database.leaderboard(board)?)
}

/// Version 1 of the career kept no best for each board, so those come from this machine's leaderboards.
pub fn read_career(folder: &Path) -> Result<Career, StoreError> {
    let mut career = Career::read(folder)?;
    let file = folder.join(Database::FILE);
    if career.boards.is_empty() && file.exists() {
        let read = Database::open_to_read(&file).and_then(|mut database| {
            database.for_each_run(1, |run| {
                if run.rank.is_some() {
                    career.note_score(run.outcome.board, run.outcome.score);
                }
                true
            })
        });
        read.unwrap_or_else(|why| tracing::warn!("{why}"));
    }
    Ok(career)
}
