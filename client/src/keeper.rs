//! Holds the player's career, and saves it on a thread of its own so that no frame waits for the disk.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use directories::ProjectDirs;
use gobsmack_core::{Career, StoreError};
use gobsmack_server::Database;

/// Where the game keeps its files, unless this user has no home folder.
pub fn data_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "gobsmack").map(|folders| folders.data_dir().to_owned())
}

/// Where solo keeps its runs.
pub fn database_file() -> Option<PathBuf> {
    data_folder().map(|folder| folder.join(Database::FILE))
}

pub struct Keeper {
    pub career: Career,
    /// The career as it was last read, or handed to the writer.
    sent: Career,
    trouble: Arc<Mutex<Option<String>>>,
    writer: Option<(mpsc::Sender<Career>, JoinHandle<()>)>,
}

impl Keeper {
    pub fn open() -> Keeper {
        let (folder, trouble) = (data_folder(), Arc::default());
        let read = folder.as_deref().map_or(Ok(Career::default()), Career::read);
        let career = report(read, &trouble).unwrap_or_default();
        let writer = folder.map(|folder| {
            let ((sender, careers), trouble) = (mpsc::channel::<Career>(), Arc::clone(&trouble));
            let save =
                move |career: Career| report(career.save(&folder), &trouble).unwrap_or_default();
            (sender, thread::spawn(move || careers.into_iter().for_each(save)))
        });
        Keeper { sent: career.clone(), career, trouble, writer }
    }

    /// Why the last read or save failed, if it did.
    pub fn trouble(&self) -> Option<String> {
        self.trouble.lock().ok()?.clone()
    }

    pub fn save(&mut self) {
        if self.career != self.sent {
            self.send();
        }
    }

    fn send(&mut self) {
        self.sent = self.career.clone();
        self.writer.iter().for_each(|(sender, _)| drop(sender.send(self.career.clone())));
    }
}

fn report<T>(outcome: Result<T, StoreError>, trouble: &Mutex<Option<String>>) -> Option<T> {
    let message = outcome.as_ref().err().map(ToString::to_string);
    message.iter().for_each(|message| eprintln!("gobsmack: {message}"));
    *trouble.lock().ok()? = message;
    outcome.ok()
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // A save that failed gets one more try.
        if self.trouble().is_some() && self.career != Career::default() {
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
