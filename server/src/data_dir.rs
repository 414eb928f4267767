//! What the server keeps between runs.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use directories::ProjectDirs;
use gobsmack_server_core::{Database, KEY_FILE, KeyFileError, make_key, read_key};
use gobsmack_transport::ServerKey;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

pub const SOCKET: &str = "admin.sock";
const LOCK: &str = "server.lock";
/// An empty file, there if the server last ran with a password.
const HAD_PASSWORD: &str = "had-password";
const INVITES: &str = "invites.json";

/// The running server's invites, written at each start for `invite` and `health` to read.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Invites {
    pub local: String,
    pub public: Option<String>,
}

impl Invites {
    pub fn invite(&self) -> &str {
        self.public.as_ref().unwrap_or(&self.local)
    }
}

#[derive(Clone)]
pub struct DataDir(PathBuf);

impl fmt::Display for DataDir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

impl DataDir {
    pub fn new(chosen: Option<PathBuf>) -> Result<DataDir> {
        let default = || Some(ProjectDirs::from("", "", "gobsmack-server")?.data_dir().to_owned());
        let folder =
            chosen.or_else(default).context("there is no home folder, so give --data-dir")?;
        Ok(DataDir(path::absolute(folder)?))
    }

    pub fn config(&self) -> PathBuf {
        self.0.join("config.toml")
    }

    pub fn maps(&self) -> PathBuf {
        self.0.join("maps")
    }

    pub fn crash_report(&self) -> PathBuf {
        self.0.join(gobsmack_files::CRASH_REPORT)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Whether a file in the folder is the database's, or is made again at each start.
    pub fn is_working_file(name: &str) -> bool {
        name.starts_with(Database::FILE) || [LOCK, INVITES, SOCKET].contains(&name)
    }

    /// Keeps other servers out of the folder for as long as the file is held.
    pub fn lock(&self) -> Result<File> {
        let file =
            File::create(self.0.join(LOCK)).map_err(|error| self.explain("write to", &error))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!(
                "another server is using the data folder {self}. Give each its own with --data-dir."
            );
        }
        Ok(file)
    }

    /// Makes the database if there is none and the disk has room, and gives its path.
    pub fn prepare_database(&self) -> Result<PathBuf> {
        let path = self.0.join(Database::FILE);
        // SQLite would open a file that it cannot write, and fail only when a run had been played.
        let writable =
            NamedTempFile::new_in(&self.0).and_then(|_| File::options().write(true).open(&path));
        if let Err(error) = writable
            && matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
        {
            return Err(self.explain("write to", &error));
        }
        if let Err(why) = Database::open(&path) {
            tracing::error!("nothing can be saved for now: {why}");
        }
        Ok(path)
    }

    /// The database, checked for damage, if there is one yet.
    pub fn database(&self) -> Result<Option<Database>> {
        let path = self.0.join(Database::FILE);
        match File::open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => drop(opened.map_err(|error| self.explain("read", &error))?),
        }
        let database = Database::open_to_read(&path)?;
        database.check()?;
        Ok(Some(database))
    }

    /// The database, to change, beside any server that is using it.
    pub fn database_to_change(&self) -> Result<Database> {
        self.ensure_exists()?;
        let path = self.0.join(Database::FILE);
        ensure!(path.exists(), "the data folder {self} has no database, so it has no runs.");
        Ok(Database::open(&path)?)
    }

    pub fn ensure_exists(&self) -> Result<()> {
        ensure!(
            self.0.is_dir(),
            "there is no data folder at {self}. Give the server's with --data-dir."
        );
        Ok(())
    }

    /// Makes a key at the first start. Later, a missing key is an error, since it was probably
    /// lost.
    pub fn key(&self) -> Result<ServerKey> {
        if let Some(key) = self.stored_key()? {
            return Ok(key);
        }
        ensure!(
            !self.0.join(Database::FILE).exists(),
            "{} is missing, though a server has run from that folder. Restore it from a backup. Or \
             make another with `gobsmack-server new-key`: old invites and bans by key then stop \
             working.",
            self.0.join(KEY_FILE).display()
        );
        self.new_key()
    }

    pub fn stored_key(&self) -> Result<Option<ServerKey>> {
        read_key(&self.0).map_err(|error| self.explain_key(error))
    }

    pub fn new_key(&self) -> Result<ServerKey> {
        let path = self.0.join(KEY_FILE);
        ensure!(
            !path.exists(),
            "{} is there already. To replace it, remove it first.",
            path.display()
        );
        make_key(&self.0).map_err(|error| self.explain_key(error))
    }

    fn explain_key(&self, error: KeyFileError) -> Error {
        match error {
            KeyFileError::Read(_, why) => self.explain(&format!("read {KEY_FILE} in"), &why),
            KeyFileError::Write(_, why) => self.explain("write to", &why),
            KeyFileError::Damaged(..) => anyhow!("{error} with `gobsmack-server new-key`."),
        }
    }

    pub fn had_password(&self) -> bool {
        self.0.join(HAD_PASSWORD).exists()
    }

    pub fn set_had_password(&self, had: bool) -> Result<()> {
        let path = self.0.join(HAD_PASSWORD);
        let changed = match (self.had_password(), had) {
            (false, true) => File::create(path).map(drop),
            (true, false) => fs::remove_file(path),
            _ => Ok(()),
        };
        changed.map_err(|error| self.explain("write to", &error))
    }

    /// Writes only what has changed, so that a server can start again on a full disk.
    pub fn save_invites(&self, invites: &Invites) -> Result<()> {
        if self.invites().is_ok_and(|kept| kept == *invites) {
            return Ok(());
        }
        gobsmack_files::replace(&self.0.join(INVITES), &serde_json::to_vec(invites)?)
            .map_err(|error| self.explain("write to", &error))
    }

    pub fn invites(&self) -> Result<Invites> {
        let path = self.0.join(INVITES);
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
            let user = rustix::process::getuid().as_raw();
            let group = rustix::process::getgid().as_raw();
            return Error::msg(format!(
                "{problem}. Mend it with `chown -R {user}:{group} {folder}`; for a container, \
                 name the host's folder that is mounted there."
            ));
        }
        Error::msg(problem)
    }
}
