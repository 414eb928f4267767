//! What goes wrong when art is loaded.

/// An art file that is missing or malformed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("assets/art/{file}: {cause}")]
pub struct ArtError {
    /// The file's path under `assets/art`.
    pub file: String,
    /// What is wrong with it, in words for whoever edits it.
    pub cause: String,
}

impl ArtError {
    pub(crate) fn new(file: &str, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), cause: cause.to_string() }
    }
}
