//! What the server keeps between runs.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Error, Result};
use directories::ProjectDirs;
use gobsmack_link::ServerKey;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const KEY: &str = "key.pem";
const WHEREABOUTS: &str = "invites.json";

/// The running server's invites, written anew at each start for `invite` and `health` to read.
#[derive(Serialize, Deserialize)]
pub struct Whereabouts {
    pub local: String,
    pub public: Option<String>,
}

pub struct DataDir(PathBuf);

impl DataDir {
    pub fn new(chosen: Option<PathBuf>) -> Result<DataDir> {
        let usual = || Some(ProjectDirs::from("", "", "gobsmack-server")?.data_dir().to_owned());
        chosen.or_else(usual).map(DataDir).context("there is no home folder, so give --data-dir")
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
        ServerKey::from_pem(&read).with_context(|| {
            format!(
                "restore {} from a backup, or delete it to get a new key and invite",
                path.display()
            )
        })
    }

    pub fn keep_whereabouts(&self, whereabouts: &Whereabouts) -> Result<()> {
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
        persist: impl FnOnce(NamedTempFile) -> Result<fs::File, tempfile::PersistError>,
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
