//! The runs that can be continued: one file for each mode.

use std::fs;
use std::path::{Path, PathBuf};

use gobsmack_protocol::{Mode, SaveChange, SavedRun};

use crate::store::{self, StoreError, Stored, unwritable};

impl Stored for SavedRun {
    const VERSION: u32 = 1;
}

fn path(folder: &Path, mode: Mode) -> PathBuf {
    folder.join(format!("saved-{}.toml", mode.key()))
}

/// One result for each of these modes that has a save, the latest first.
pub fn read_saves(folder: &Path, modes: &[Mode]) -> Vec<Result<SavedRun, StoreError>> {
    let modified =
        |mode: &Mode| Some((fs::metadata(path(folder, *mode)).ok()?.modified().ok(), *mode));
    let mut found: Vec<_> = modes.iter().filter_map(modified).collect();
    found.sort();
    found.into_iter().rev().map(|(_, mode)| store::read(&path(folder, mode))).collect()
}

/// A file that cannot be read is left as it is, and so is another run's when one ends.
pub fn change_save(folder: &Path, change: &SaveChange) -> Result<(), StoreError> {
    match change {
        SaveChange::Keep(run) => {
            let path = path(folder, run.mode);
            store::read::<SavedRun>(&path)?;
            store::write(&path, &**run)
        }
        SaveChange::Discard(mode, key) => {
            let path = path(folder, *mode);
            let is_this_run = path.exists() && store::read::<SavedRun>(&path)?.key == *key;
            if is_this_run { fs::remove_file(&path).map_err(unwritable(&path)) } else { Ok(()) }
        }
    }
}
