//! Lists the player's music, and remembers which files cannot be played.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::SystemTime;

use super::SkippedFile;

/// Only the first five can be played. The others are tried so that the player is told, whereas
/// covers and notes are passed over in silence.
const EXTENSIONS: [&str; 9] = ["mp3", "wav", "ogg", "oga", "flac", "m4a", "aac", "opus", "wma"];

/// Enough for a link to a collection of artists and albums. It also ends a loop of links.
const MAX_DEPTH: u8 = 4;

pub struct Folder {
    path: PathBuf,
    /// Each file's size and time when it failed, so that one that was still being copied is
    /// retried.
    failed: HashMap<PathBuf, Option<(u64, SystemTime)>>,
    skipped: Sender<SkippedFile>,
}

impl Folder {
    pub fn new(path: PathBuf, skipped: Sender<SkippedFile>) -> Folder {
        Folder { path, failed: HashMap::new(), skipped }
    }

    /// Makes the folder if there is none, so that the player can find it.
    pub fn files(&self) -> Vec<PathBuf> {
        fs::create_dir_all(&self.path).ok();
        let mut files = Vec::new();
        list(&self.path, MAX_DEPTH, &mut files);
        files.retain(|file| self.failed.get(file).is_none_or(|then| *then != size_and_mtime(file)));
        files.sort_by_cached_key(|file| file.to_string_lossy().to_lowercase());
        files
    }

    /// Each file is reported once.
    pub fn skip(&mut self, file: PathBuf, cause: String) {
        if self.failed.insert(file.clone(), size_and_mtime(&file)).is_none() {
            self.skipped.send(SkippedFile { file, cause }).ok();
        }
    }
}

fn list(folder: &Path, depth: u8, files: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let extension = path.extension().unwrap_or_default();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if path.is_dir() {
            if let Some(depth) = depth.checked_sub(1) {
                list(&path, depth, files);
            }
        } else if EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            files.push(path);
        }
    }
}

fn size_and_mtime(file: &Path) -> Option<(u64, SystemTime)> {
    let facts = fs::metadata(file).ok()?;
    Some((facts.len(), facts.modified().ok()?))
}
