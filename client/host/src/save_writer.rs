//! Writes one server's saved runs in order, and off the room's thread.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use gobsmack_protocol::SaveChange;
use gobsmack_storage::{StoreError, change_save};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::spawn_blocking;

/// Holds why a run could not be saved, until the player has been told.
#[derive(Clone, Default)]
pub struct SaveFailure(Arc<Mutex<Option<StoreError>>>);

impl SaveFailure {
    pub fn take(&self) -> Option<StoreError> {
        self.0.lock().ok()?.take()
    }

    fn set(&self, why: StoreError) {
        if let Ok(mut failure) = self.0.lock() {
            *failure = Some(why);
        }
    }
}

/// Returns once the server has `stopped` and all that it sent has been written. Only the first failure
/// goes to `failure`, since each checkpoint would repeat it.
pub async fn write_saves(
    folder: PathBuf,
    mut changes: UnboundedReceiver<SaveChange>,
    failure: SaveFailure,
    stopped: impl Future<Output = ()>,
) {
    let mut stopped = std::pin::pin!(stopped);
    let mut has_failed = false;
    loop {
        let change = tokio::select! {
            biased;
            Some(change) = changes.recv() => change,
            () = &mut stopped => return,
        };
        let folder = folder.clone();
        if let Ok(Err(why)) = spawn_blocking(move || change_save(&folder, &change)).await {
            tracing::warn!("{why}");
            if !has_failed {
                has_failed = true;
                failure.set(why);
            }
        }
    }
}
