//! Holds something of the player's, and saves it on a thread of its own so that no frame waits for the disk.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use crate::StoreError;

pub trait Persistable: Clone + Default + PartialEq + Send + 'static {}

impl<T: Clone + Default + PartialEq + Send + 'static> Persistable for T {}

/// Implements `Deref` to the value.
pub struct Persisted<T: Persistable> {
    value: T,
    /// The value as it was last read, or handed to the writer.
    sent: T,
    error: Arc<Mutex<Option<StoreError>>>,
    writer: Option<(mpsc::Sender<T>, JoinHandle<()>)>,
}

impl<T: Persistable> Persisted<T> {
    /// `save` is given the value, and the one that was last read or saved.
    pub fn open(
        folder: Option<PathBuf>,
        read: fn(&Path) -> Result<T, StoreError>,
        save: fn(&T, &T, &Path) -> Result<(), StoreError>,
    ) -> Self {
        let error = Arc::default();
        let value =
            report(folder.as_deref().map_or(Ok(T::default()), read), &error).unwrap_or_default();
        let writer = folder.map(|folder| {
            let (sender, values) = mpsc::channel();
            let error = Arc::clone(&error);
            let mut saved = value.clone();
            let save = move |value: T| {
                if report(save(&value, &saved, &folder), &error).is_some() {
                    saved = value;
                }
            };
            (sender, thread::spawn(move || values.into_iter().for_each(save)))
        });
        Persisted { sent: value.clone(), value, error, writer }
    }

    /// Disables saving if the file could not be read. Otherwise, if the player repaired it while the
    /// game ran on defaults, a save would overwrite the repair.
    pub fn never_saved_if_unread(mut self) -> Self {
        if self.error().is_some() {
            self.writer = None;
        }
        self
    }

    /// Why the last read or save failed, if it did.
    pub fn error(&self) -> Option<StoreError> {
        self.error.lock().ok()?.clone()
    }

    pub fn save(&mut self) {
        if self.value != self.sent {
            self.send();
        }
    }

    fn send(&mut self) {
        self.sent = self.value.clone();
        self.writer.iter().for_each(|(sender, _)| drop(sender.send(self.value.clone())));
    }
}

fn report<T>(outcome: Result<T, StoreError>, error: &Mutex<Option<StoreError>>) -> Option<T> {
    // The screens say once, for all files, that they cannot be written.
    if let Err(error @ StoreError::Unusable { .. }) = &outcome {
        tracing::warn!("{error}");
    }
    *error.lock().ok()? = outcome.as_ref().err().cloned();
    outcome.ok()
}

impl<T: Persistable> Deref for Persisted<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Persistable> DerefMut for Persisted<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

impl<T: Persistable> Drop for Persisted<T> {
    fn drop(&mut self) {
        // A save that failed gets one more try.
        if self.error().is_some() && self.value != T::default() {
            self.send()
        } else {
            self.save()
        }
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
