//! Keeps a server's key in a folder, where only its owner can read it.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use gobsmack_link::{KeyError, ServerKey};
use tempfile::NamedTempFile;

pub const KEY_FILE: &str = "key.pem";

#[derive(Debug, thiserror::Error)]
pub enum KeyFileError {
    #[error("cannot read {}", .0.display())]
    Unread(PathBuf, #[source] io::Error),
    #[error("cannot write {}", .0.display())]
    Unwritten(PathBuf, #[source] io::Error),
    #[error("restore {} from a backup, or delete it to get a new key and invite", .0.display())]
    Damaged(PathBuf, #[source] KeyError),
}

/// Reads the key, or makes it on the first run. A damaged key is never replaced.
pub fn kept_key(folder: &Path) -> Result<ServerKey, KeyFileError> {
    let path = folder.join(KEY_FILE);
    let pem = match fs::read_to_string(&path) {
        Ok(pem) => pem,
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let key = ServerKey::generate();
            let written = private_draft(folder, &key.to_pem())
                .and_then(|draft| Ok(draft.persist_noclobber(&path)?));
            return written.map(|_| key).map_err(|error| KeyFileError::Unwritten(path, error));
        }
        Err(error) => return Err(KeyFileError::Unread(path, error)),
    };
    make_private(&path).unwrap_or_else(|error| {
        tracing::warn!("other users may be able to read {KEY_FILE}: {error}")
    });
    ServerKey::from_pem(&pem).map_err(|error| KeyFileError::Damaged(path, error))
}

/// A file that only its owner can read, and that appears whole once it is persisted.
pub fn private_draft(folder: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// A key that was restored from a backup may have come back readable by all.
#[cfg_attr(not(unix), allow(unused_variables))]
fn make_private(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        if fs::metadata(path)?.permissions().mode() & 0o077 != 0 {
            fs::set_permissions(path, fs::Permissions::from_mode(0o600))?;
        }
    }
    Ok(())
}
