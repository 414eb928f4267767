//! Where the game keeps its files.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// Each is `None` for a user who has no home folder.
#[derive(Clone, Default)]
pub struct Folders {
    pub data: Option<PathBuf>,
    pub config: Option<PathBuf>,
}

impl Folders {
    pub fn of_user() -> Folders {
        let Some(folders) = ProjectDirs::from("", "", "gobsmack") else {
            return Folders::default();
        };
        Folders { data: Some(folders.data_dir().into()), config: Some(folders.config_dir().into()) }
    }

    /// Where the player can put their own.
    pub fn music(&self) -> Option<PathBuf> {
        self.data.as_ref().map(|folder| folder.join("music"))
    }
}

/// A path as its owner would type it.
pub fn short_path(path: &Path) -> String {
    let home = std::env::home_dir().filter(|_| cfg!(unix));
    let within = home.and_then(|home| Some(Path::new("~").join(path.strip_prefix(home).ok()?)));
    within.as_deref().unwrap_or(path).display().to_string()
}
