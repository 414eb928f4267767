//! What the server keeps between runs.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{self, PathBuf};

use anyhow::{Context, Error, Result, bail, ensure};
use directories::ProjectDirs;
use gobsmack_link::ServerKey;
use gobsmack_protocol::Ranked;
use gobsmack_server::{Database, KEY_FILE, KeyFileError, kept_key, private_draft};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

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

    pub fn key(&self) -> Result<ServerKey> {
        kept_key(&self.0).map_err(|error| match error {
            KeyFileError::Unread(_, why) => self.explain(&format!("read {KEY_FILE} in"), &why),
            KeyFileError::Unwritten(_, why) => self.explain("write to", &why),
            KeyFileError::Damaged(..) => error.into(),
        })
    }

    /// Writes only what has changed, so that a server can start again on a full disk.
    pub fn keep_whereabouts(&self, whereabouts: &Whereabouts) -> Result<()> {
        if self.whereabouts().is_ok_and(|kept| kept == *whereabouts) {
            return Ok(());
        }
        private_draft(&self.0, &serde_json::to_string(whereabouts)?)
            .and_then(|draft| Ok(draft.persist(self.0.join(WHEREABOUTS))?))
            .map(drop)
            .map_err(|error| self.explain("write to", &error))
    }

    pub fn whereabouts(&self) -> Result<Whereabouts> {
        let path = self.0.join(WHEREABOUTS);
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(&path)?)?);
        read().with_context(|| {
            format!("start a server with this data folder first; cannot read {}", path.display())
        })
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
