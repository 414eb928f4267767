//! Reads the runs that this machine's servers have recorded.

use std::path::Path;

use gobsmack_protocol::{Board, Leaderboard};
use gobsmack_server_core::Database;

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
