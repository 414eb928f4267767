//! The maps that a server can play: the built-in ones, and its host's own.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gobsmack_protocol::{MapName, Mode, RoomSettings};
use gobsmack_sim::{ArenaMap, MapError, Setup};

/// The largest map or template that is read. Tile layers can be most of a map, though none is used.
pub const MAX_MAP_MIB: u64 = 16;
const MAX_CUSTOM_MAPS: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct MapCatalog {
    /// Every room has a copy of the catalog.
    custom: Arc<Vec<ArenaMap>>,
}

#[derive(Debug, thiserror::Error)]
pub enum MapFileError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("it is not named as a map is. Save it as TMX, with a name that ends in .tmx")]
    Misnamed,
    #[error(transparent)]
    Invalid(#[from] MapError),
    #[error("its file name has no letter or digit")]
    Nameless,
    #[error("there is already a map called {0}, so rename the file")]
    NameTaken(MapName),
    #[error("a server takes at most {MAX_CUSTOM_MAPS} maps of its own")]
    TooMany,
}

impl MapCatalog {
    /// Takes each `.tmx` file in a folder, if there is one, and names those that it had to skip.
    pub fn read(folder: &Path) -> (MapCatalog, Vec<(PathBuf, MapFileError)>) {
        let mut catalog = MapCatalog::default();
        let mut paths: Vec<_> = match fs::read_dir(folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => return (catalog, vec![(folder.to_owned(), error.into())]),
        };
        paths.retain(|path| has_ending(path, ".tmx") || is_misnamed(path));
        paths.sort();
        let mut skipped = Vec::new();
        for path in paths {
            if let Err(error) = catalog.add(&path) {
                skipped.push((path, error));
            }
        }
        (catalog, skipped)
    }

    pub fn custom_count(&self) -> usize {
        self.custom.len()
    }

    pub fn find(&self, name: &MapName) -> Option<ArenaMap> {
        let custom = self.custom.iter().find(|level| level.name == *name);
        custom.cloned().or_else(|| ArenaMap::built_in(name.as_str()))
    }

    /// `setup`, changed to play what a player has chosen. There is none if the mode has no such map.
    pub fn apply(&self, settings: &RoomSettings, setup: Setup) -> Option<Setup> {
        let level = match &settings.map {
            Some(map) => {
                // The host may have given a file from outside the catalog.
                let given = setup.level.filter(|level| level.name == *map);
                Some(
                    given
                        .or_else(|| self.find(map))
                        .filter(|level| level.mode() == settings.mode)?,
                )
            }
            None => setup.level,
        };
        let RoomSettings { mode, difficulty, challenge, .. } = *settings;
        Some(Setup { mode, difficulty, challenge, level, ..setup })
    }

    pub fn names(&self) -> impl Iterator<Item = (Mode, MapName)> {
        let of_mode =
            |&mode| ArenaMap::names(mode).into_iter().map(move |name| (mode, MapName::new(name)));
        let custom = self.custom.iter().map(|level| (level.mode(), level.name.clone()));
        Mode::ALL.iter().flat_map(of_mode).chain(custom)
    }

    fn add(&mut self, path: &Path) -> Result<(), MapFileError> {
        if self.custom.len() == MAX_CUSTOM_MAPS {
            return Err(MapFileError::TooMany);
        }
        if is_misnamed(path) {
            return Err(MapFileError::Misnamed);
        }
        let level = read_map(path)?;
        if self.names().any(|(_, name)| name == level.name) {
            return Err(MapFileError::NameTaken(level.name));
        }
        Arc::make_mut(&mut self.custom).push(level);
        Ok(())
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.to_string_lossy().to_lowercase().ends_with(ending)
}

/// As Notepad saves a map, or as Tiled does in JSON.
fn is_misnamed(path: &Path) -> bool {
    [".tmx.txt", ".tmj", ".json"].iter().any(|ending| has_ending(path, ending))
}

/// The map takes the name of its file, and the paths of its templates start from its folder.
pub fn read_map(path: &Path) -> Result<ArenaMap, MapFileError> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let tmx = gobsmack_files::read_limited(path, MAX_MAP_MIB)?;
    let template = |relative: &str| {
        let template = path.canonicalize()?.with_file_name(relative);
        // Opening a pipe would wait for ever.
        if !template.metadata()?.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        gobsmack_files::read_limited(&template, MAX_MAP_MIB)
    };
    let level = ArenaMap::read_with(&name, &tmx, &template)?;
    if level.name.as_str().is_empty() { Err(MapFileError::Nameless) } else { Ok(level) }
}
