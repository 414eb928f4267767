//! Holds something of the player's, and saves it on a thread of its own so that no frame waits for the disk.

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use gobsmack_storage::StoreError;

use crate::console;

pub trait Persistable: Clone + Default + PartialEq + Send + 'static {}

impl<T: Clone + Default + PartialEq + Send + 'static> Persistable for T {}

/// Implements `Deref` to the value.
pub struct Persisted<T: Persistable> {
    value: T,
    /// The value as it was last read, or handed to the writer.
    sent: T,
    trouble: Arc<Mutex<Option<StoreError>>>,
    writer: Option<(mpsc::Sender<T>, JoinHandle<()>)>,
}

impl<T: Persistable> Persisted<T> {
    /// `save` is given the value, and the one that was last read or saved.
    pub fn open(
        folder: Option<PathBuf>,
        read: fn(&Path) -> Result<T, StoreError>,
        save: fn(&T, &T, &Path) -> Result<(), StoreError>,
    ) -> Self {
        let trouble = Arc::default();
        let value =
            report(folder.as_deref().map_or(Ok(T::default()), read), &trouble).unwrap_or_default();
        let writer = folder.map(|folder| {
            let (sender, values) = mpsc::channel();
            let trouble = Arc::clone(&trouble);
            let mut saved = value.clone();
            let save = move |value: T| {
                if report(save(&value, &saved, &folder), &trouble).is_some() {
                    saved = value;
                }
            };
            (sender, thread::spawn(move || values.into_iter().for_each(save)))
        });
        Persisted { sent: value.clone(), value, trouble, writer }
    }

    /// If a file's owner mends it while the game runs on defaults, a save could undo what it says.
    pub fn never_saved_if_unread(mut self) -> Self {
        if self.trouble().is_some() {
            self.writer = None;
        }
        self
    }

    /// Why the last read or save failed, if it did.
    pub fn trouble(&self) -> Option<StoreError> {
        self.trouble.lock().ok()?.clone()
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

fn report<T>(outcome: Result<T, StoreError>, trouble: &Mutex<Option<StoreError>>) -> Option<T> {
    // The screens say once, for all files, that they cannot be written.
    if let Err(error @ StoreError::Unusable { .. }) = &outcome {
        console::warn(error);
    }
    *trouble.lock().ok()? = outcome.as_ref().err().cloned();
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
        if self.trouble().is_some() && self.value != T::default() {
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
