//! What the server keeps between runs.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Error, Result, bail, ensure};
use directories::ProjectDirs;
use gobsmack_link::ServerKey;
use gobsmack_protocol::Ranked;
use gobsmack_server::Database;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const KEY: &str = "key.pem";
const LOCK: &str = "server.lock";
const WHEREABOUTS: &str = "invites.json";

/// The running server's invites, written at each start for `invite` and `health` to read.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    pub local: String,
    pub public: Option<String>,
}

impl Whereabouts {
    pub fn invite(&self) -> &str {
        self.public.as_ref().unwrap_or(&self.local)
    }
}

pub struct DataDir(PathBuf);

impl fmt::Display for DataDir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

impl DataDir {
    pub fn new(chosen: Option<PathBuf>) -> Result<DataDir> {
        let usual = || Some(ProjectDirs::from("", "", "gobsmack-server")?.data_dir().to_owned());
        let folder =
            chosen.or_else(usual).context("there is no home folder, so give --data-dir")?;
        Ok(DataDir(path::absolute(folder)?))
    }

    pub fn config(&self) -> PathBuf {
        self.0.join("config.toml")
    }

    pub fn maps(&self) -> PathBuf {
        self.0.join("maps")
    }

    #[cfg(unix)]
    pub fn enter(&self) -> io::Result<()> {
        std::env::set_current_dir(&self.0)
    }

    /// Keeps other servers out of the folder for as long as the file is held.
    pub fn claim(&self) -> Result<File> {
        let file =
            File::create(self.0.join(LOCK)).map_err(|error| self.explain("write to", &error))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!(
                "another server is using the data folder {self}. Give each its own with --data-dir."
            );
        }
        Ok(file)
    }

    /// SQLite would open a file that it cannot write, and fail only when a run had been played.
    pub fn database(&self) -> Result<PathBuf> {
        let path = self.0.join(Database::FILE);
        let writable =
            NamedTempFile::new_in(&self.0).and_then(|_| File::options().write(true).open(&path));
        match writable {
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem
                ) =>
            {
                Err(self.explain("write to", &error))
            }
            _ => Ok(path),
        }
    }

    /// The best of each leaderboard, or all.
    pub fn runs(&self, most: Option<u32>) -> Result<Vec<Ranked>> {
        ensure!(
            self.0.is_dir(),
            "there is no data folder at {self}. Give the server's with --data-dir."
        );
        let (path, mut runs) = (self.0.join(Database::FILE), Vec::new());
        if path.try_exists().map_err(|error| self.explain("read", &error))? {
            let mut database = Database::open(&path)?;
            for board in database.boards()? {
                runs.extend(database.best(board, most.unwrap_or(u32::MAX))?);
            }
        }
        Ok(runs)
    }

    /// Reads the key, or makes it on the first run. A damaged key is never replaced.
    pub fn key(&self) -> Result<ServerKey> {
        let path = self.0.join(KEY);
        let read = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let key = ServerKey::generate();
                self.write(&key.to_pem(), |file| file.persist_noclobber(&path))?;
                return Ok(key);
            }
            read => read.map_err(|error| self.explain(&format!("read {KEY} in"), &error))?,
        };
        make_private(&path).unwrap_or_else(|error| {
            tracing::warn!("other users may be able to read {KEY}: {error}")
        });
        ServerKey::from_pem(&read).with_context(|| {
            format!(
                "restore {} from a backup, or delete it to get a new key and invite",
                path.display()
            )
        })
    }

    /// Writes only what has changed, so that a server can start again on a full disk.
    pub fn keep_whereabouts(&self, whereabouts: &Whereabouts) -> Result<()> {
        if self.whereabouts().is_ok_and(|kept| kept == *whereabouts) {
            return Ok(());
        }
        self.write(&serde_json::to_string(whereabouts)?, |file| {
            file.persist(self.0.join(WHEREABOUTS))
        })
    }

    pub fn whereabouts(&self) -> Result<Whereabouts> {
        let path = self.0.join(WHEREABOUTS);
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(&path)?)?);
        read().with_context(|| {
            format!("start a server with this data folder first; cannot read {}", path.display())
        })
    }

    /// Writes a file that only its owner can read, which appears whole or not at all.
    fn write(
        &self,
        text: &str,
        persist: impl FnOnce(NamedTempFile) -> Result<File, tempfile::PersistError>,
    ) -> Result<()> {
        let write = || -> io::Result<()> {
            fs::create_dir_all(&self.0)?;
            let mut file = NamedTempFile::new_in(&self.0)?;
            file.write_all(text.as_bytes())?;
            file.as_file().sync_all()?;
            persist(file)?;
            Ok(())
        };
        write().map_err(|error| self.explain("write to", &error))
    }

    fn explain(&self, attempt: &str, error: &io::Error) -> Error {
        let folder = self.0.display();
        let problem = format!("cannot {attempt} the data folder {folder}: {}", error.kind());
        #[cfg(unix)]
        if error.kind() == ErrorKind::PermissionDenied {
            let (user, group) =
                (rustix::process::getuid().as_raw(), rustix::process::getgid().as_raw());
            return Error::msg(format!(
                "{problem}. Mend it with `chown -R {user}:{group} {folder}`; for a container, \
                 name the host's folder that is mounted there."
            ));
        }
        Error::msg(problem)
    }
}

/// A key that was restored from a backup may have come back readable by all.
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
