//! Keeps a server's key in a folder, where only its owner can read it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use gobsmack_locale::tr;
use gobsmack_transport::{KeyError, ServerKey};

pub const KEY_FILE: &str = "key.pem";

#[derive(Debug, thiserror::Error)]
pub enum KeyFileError {
    #[error("{}", tr!("key-file-unreadable", path = _0.display().to_string()))]
    Read(PathBuf, #[source] io::Error),
    #[error("{}", tr!("key-file-unwritable", path = _0.display().to_string()))]
    Write(PathBuf, #[source] io::Error),
    #[error("{}", tr!("key-file-damaged", path = _0.display().to_string()))]
    Damaged(PathBuf, #[source] KeyError),
}

/// Gives nothing if there is no such file.
pub fn read_key(folder: &Path) -> Result<Option<ServerKey>, KeyFileError> {
    let path = folder.join(KEY_FILE);
    if !path.exists() {
        return Ok(None);
    }
    let pem = fs::read(&path).map_err(|error| KeyFileError::Read(path.clone(), error))?;
    #[cfg(unix)]
    make_private(&path).unwrap_or_else(|error| {
        tracing::warn!("other users may be able to read {KEY_FILE}: {error}")
    });
    let (pem, ..) = encoding_rs::UTF_8.decode(&pem);
    ServerKey::from_pem(&pem).map(Some).map_err(|error| KeyFileError::Damaged(path, error))
}

/// Makes a key and keeps it. One that is already there is never replaced.
pub fn make_key(folder: &Path) -> Result<ServerKey, KeyFileError> {
    let path = folder.join(KEY_FILE);
    let key = ServerKey::generate();
    let created = gobsmack_files::create(&path, key.to_pem().as_bytes());
    created.map(|()| key).map_err(|error| KeyFileError::Write(path, error))
}

/// A key that was restored from a backup may have come back readable by all.
#[cfg(unix)]
fn make_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    if fs::metadata(path)?.permissions().mode() & 0o077 != 0 {
        fs::set_permissions(path, fs::Permissions::from_mode(0o600))?;
    }
    Ok(())
}
