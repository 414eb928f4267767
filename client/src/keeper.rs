//! Holds the player's career, and saves it on a thread of its own so that no frame waits for the disk.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use directories::ProjectDirs;
use gobsmack_core::Career;

/// Where the game keeps its files, unless this user has no home folder.
pub fn data_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "gobsmack").map(|folders| folders.data_dir().to_owned())
}

pub struct Keeper {
    pub career: Career,
    /// Why the career could not be read, in which case it is not saved either.
    pub trouble: Option<String>,
    saved: Career,
    writer: Option<(mpsc::Sender<Career>, JoinHandle<()>)>,
}

impl Keeper {
    pub fn open() -> Keeper {
        let folder = data_folder();
        let read = folder.as_deref().map_or(Ok(Career::default()), Career::read);
        let trouble = read
            .as_ref()
            .err()
            .map(ToString::to_string)
            .inspect(|trouble| eprintln!("gobsmack: {trouble}"));
        let writer = folder.filter(|_| trouble.is_none()).map(|folder| {
            let (sender, careers) = mpsc::channel::<Career>();
            let save = move |career: Career| {
                career.save(&folder).unwrap_or_else(|error| eprintln!("gobsmack: {error}"))
            };
            (sender, thread::spawn(move || careers.into_iter().for_each(save)))
        });
        let career = read.unwrap_or_default();
        Keeper { saved: career.clone(), career, trouble, writer }
    }

    pub fn save(&mut self) {
        if let Some((sender, _)) = self.writer.as_ref().filter(|_| self.career != self.saved) {
            self.saved = self.career.clone();
            sender.send(self.career.clone()).ok();
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.save();
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
