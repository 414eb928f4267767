//! Where the game keeps its files.

use std::path::PathBuf;

use directories::ProjectDirs;
use gobsmack_server_core::Database;

/// Each is nothing for a user who has no home folder.
pub fn data_folder() -> Option<PathBuf> {
    folders().map(|folders| folders.data_dir().to_owned())
}

pub fn config_folder() -> Option<PathBuf> {
    folders().map(|folders| folders.config_dir().to_owned())
}

/// Where the player can put their own.
pub fn music_folder() -> Option<PathBuf> {
    data_folder().map(|folder| folder.join("music"))
}

/// Where solo keeps its runs.
pub fn database_file() -> Option<PathBuf> {
    data_folder().map(|folder| folder.join(Database::FILE))
}

fn folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "gobsmack")
}
