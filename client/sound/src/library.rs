//! The embedded files by name. Short sounds are decoded once, and kept until the program ends.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use gobsmack_assets::{AUDIO, Dir};

use crate::SoundError;
use crate::clip::Clip;

struct Entry {
    ogg: &'static [u8],
    clip: OnceLock<Result<Clip, symphonia::core::errors::Error>>,
}

static ENTRIES: LazyLock<HashMap<&str, Entry>> = LazyLock::new(|| {
    let mut entries = HashMap::new();
    list(&AUDIO, &mut entries);
    entries
});

/// Decodes a file, named by its path in `assets/audio` without `.ogg`.
pub fn load(name: &str) -> Result<&'static Clip, SoundError> {
    let entry = ENTRIES.get(name).ok_or_else(|| SoundError::Missing(name.into()))?;
    let clip = entry.clip.get_or_init(|| Clip::decode(entry.ogg));
    clip.as_ref().map_err(|why| SoundError::Decode(name.into(), why))
}

/// A file as it is stored, for one too long to keep decoded.
pub fn ogg(name: &str) -> Option<&'static [u8]> {
    ENTRIES.get(name).map(|entry| entry.ogg)
}

pub fn has(name: &str) -> bool {
    ENTRIES.contains_key(name)
}

/// The names of the folders in a folder.
pub fn folders(parent: &str) -> impl Iterator<Item = &'static str> {
    let folders = AUDIO.get_dir(parent).into_iter().flat_map(Dir::dirs);
    folders.filter_map(|folder| folder.path().file_name()?.to_str())
}

fn list(folder: &'static Dir, entries: &mut HashMap<&str, Entry>) {
    for file in folder.files() {
        if let Some(name) = file.path().to_str().and_then(|path| path.strip_suffix(".ogg")) {
            entries.insert(name, Entry { ogg: file.contents(), clip: OnceLock::new() });
        }
    }
    folder.dirs().for_each(|inner| list(inner, entries));
}
