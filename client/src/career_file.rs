//! Reads the player's career, and brings one from 0.1.0 up to date.

use std::path::Path;

use gobsmack_server_core::Database;
use gobsmack_storage::{Career, StoreError};

use crate::console;

/// Version 1 kept no best for each board, so those come from this machine's leaderboards.
pub fn read(folder: &Path) -> Result<Career, StoreError> {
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
        read.unwrap_or_else(console::warn);
    }
    Ok(career)
}
