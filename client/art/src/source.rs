//! The text of an embedded art file.

use gobsmack_assets::ART;
use serde::de::DeserializeOwned;

use crate::ArtError;

/// A file's text, kept with its path so that errors can name it.
pub(crate) struct Source {
    pub path: String,
    pub text: String,
}

impl Source {
    /// Reads the file at `path` under `assets/art`.
    pub fn read(path: String) -> Result<Self, ArtError> {
        let file = ART.get_file(&path).ok_or_else(|| ArtError::new(&path, "no such file"))?;
        let text = file.contents_utf8().ok_or_else(|| ArtError::new(&path, "not UTF-8 text"))?;
        Ok(Self { path, text: text.to_owned() })
    }

    pub fn parse_toml<T: DeserializeOwned>(&self) -> Result<T, ArtError> {
        toml::from_str(&self.text).map_err(|cause| self.error(cause))
    }

    pub fn error(&self, cause: impl ToString) -> ArtError {
        ArtError::new(&self.path, cause)
    }
}
