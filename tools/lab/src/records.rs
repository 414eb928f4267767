//! What a database holds, for tests to look at.

use std::path::Path;

use gobsmack_protocol::{RecordedRun, Season};
use gobsmack_server_core::Database;

/// Board by board, best first.
pub fn recorded_runs(folder: &Path) -> Vec<RecordedRun> {
    let mut database = Database::open(&folder.join(Database::FILE)).expect("it can be opened");
    let mut runs = Vec::new();
    let read = database.for_each_run(Season::all(), u32::MAX, |run| {
        runs.push(run);
        true
    });
    read.expect("it can be read");
    runs
}
