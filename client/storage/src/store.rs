//! The TOML files that a client keeps. Each has a version, and is replaced whole or not at all.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gobsmack_locale::tr;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::Value;

pub trait Stored: Serialize + DeserializeOwned + Default {
    /// The one that is written. Files of earlier versions are read too.
    const VERSION: u32;
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// It is damaged, or from a newer game, or may not be read.
    #[error("{}", tr!("file-unusable", path = path.display().to_string(), cause = cause))]
    Unusable { path: PathBuf, cause: String },
    /// As on a full or read-only disk.
    #[error("{}", tr!("file-unwritable", path = path.display().to_string(), cause = cause.to_string()))]
    Unwritable { path: PathBuf, cause: ErrorKind },
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

pub(crate) fn unusable<E: ToString>(path: &Path) -> impl Fn(E) -> StoreError {
    |cause| StoreError::Unusable { path: path.to_owned(), cause: cause.to_string() }
}

pub(crate) fn unwritable(path: &Path) -> impl Fn(io::Error) -> StoreError {
    |error| StoreError::Unwritable { path: path.to_owned(), cause: error.kind() }
}

/// Gives nothing if there is no such file, or its folder cannot be entered.
pub(crate) fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    if path.exists() { fs::read(path).map(Some).map_err(unusable(path)) } else { Ok(None) }
}

/// A file that does not exist reads as the default.
pub fn read<T: Stored>(path: &Path) -> Result<T, StoreError> {
    let Some(bytes) = read_bytes(path)? else { return Ok(T::default()) };
    // Notepad may have saved it with a byte order mark, or as UTF-16.
    let (text, _, damaged) = encoding_rs::UTF_8.decode(&bytes);
    if damaged {
        return Err(unusable(path)(tr!("file-not-utf8")));
    }
    let parse_error = |error: toml::de::Error| {
        let before = error.span().unwrap_or_default().start;
        let line = text.bytes().take(before).filter(|byte| *byte == b'\n').count() + 1;
        unusable(path)(tr!("file-bad-line", line = line, cause = error.message()))
    };
    match toml::from_str(&text).map_err(parse_error)? {
        Versioned { version } if (1..=T::VERSION).contains(&version) => {
            toml::from_str(&text).map_err(parse_error)
        }
        Versioned { version } => {
            Err(unusable(path)(tr!("file-other-version", found = version, known = T::VERSION)))
        }
    }
}

/// Saves what has changed from `before` to `after`, and keeps what another game has saved meanwhile.
pub fn amend<T: Stored>(path: &Path, before: &T, after: &T) -> Result<(), StoreError> {
    let value = |contents: &T| Value::try_from(contents).map_err(unusable(path));
    let mut saved = value(&read(path)?)?;
    carry_over(&value(before)?, value(after)?, &mut saved);
    write::<T>(path, &saved.try_into().map_err(unusable(path))?)
}

fn carry_over(before: &Value, after: Value, saved: &mut Value) {
    match (before, after, saved) {
        (before, after, _) if *before == after => {}
        (Value::Table(before), Value::Table(after), Value::Table(saved)) => {
            saved.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            let nothing = Value::Table(Default::default());
            for (key, after) in after {
                let saved = saved.entry(&key).or_insert(after.clone());
                carry_over(before.get(&key).unwrap_or(&nothing), after, saved);
            }
        }
        (Value::Array(before), Value::Array(mut after), Value::Array(saved)) => {
            after.retain(|item| saved.contains(item) || !before.contains(item));
            saved.retain(|item| !before.contains(item) && !after.contains(item));
            saved.splice(..0, after);
        }
        (_, after, saved) => *saved = after,
    }
}

pub fn write<T: Stored>(path: &Path, contents: &T) -> Result<(), StoreError> {
    let text =
        format!("version = {}\n{}", T::VERSION, toml::to_string(contents).map_err(unusable(path))?);
    gobsmack_files::replace(path, text.as_bytes()).map_err(unwritable(path))
}
