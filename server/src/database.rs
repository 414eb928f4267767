//! The SQLite file that keeps runs and bans. Every call here waits for the disk.

mod runs;
mod schema;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use gobsmack_protocol::Remark;
use rusqlite::{Connection, ErrorCode, Row, types::Type};

use crate::{Ban, Target};

pub struct Database {
    connection: Connection,
    path: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("{} {fault}", path.display())]
pub struct DatabaseError {
    path: PathBuf,
    fault: Fault,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "is damaged, and has been left as it is. Restore it from a backup, or move it away to start afresh"
    )]
    Damaged,
    #[error(
        "is in format {found}, and this version of Gobsmack reads up to {known}. It has been left \
         as it is. Update Gobsmack, or restore an older backup"
    )]
    Newer { found: usize, known: usize },
    #[error("cannot be used: {0}")]
    Sqlite(rusqlite::Error),
    #[error("cannot be used: {0}")]
    Io(#[from] io::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Fault::Damaged,
            _ => Fault::Sqlite(error),
        }
    }
}

impl Database {
    /// Its name in a data folder.
    pub const FILE: &str = "gobsmack.db";

    /// Makes the file, or checks it and brings it up to this version's format.
    pub fn open(path: &Path) -> Result<Database, DatabaseError> {
        let open = || {
            create_private(path)?;
            let mut connection = Connection::open(path)?;
            schema::prepare(&mut connection, schema::MIGRATIONS)?;
            Ok(Database { connection, path: path.to_owned() })
        };
        open().map_err(|fault| DatabaseError { path: path.to_owned(), fault })
    }

    pub fn bans(&mut self) -> Result<Vec<Ban>, DatabaseError> {
        let ban = |row: &Row| {
            Ok(Ban { target: parsed(row, 0)?, names: Remark::from(row.get::<_, String>(1)?) })
        };
        self.with(|sql| {
            sql.prepare("SELECT target, names FROM bans ORDER BY rowid")?
                .query_map([], ban)?
                .collect()
        })
    }

    pub fn ban(&mut self, ban: &Ban) -> Result<(), DatabaseError> {
        let values = (ban.target.to_string(), ban.names.as_str());
        self.with(|sql| {
            sql.execute("REPLACE INTO bans (target, names) VALUES (?, ?)", values).map(drop)
        })
    }

    pub fn unban(&mut self, target: Target) -> Result<(), DatabaseError> {
        self.with(|sql| {
            sql.execute("DELETE FROM bans WHERE target = ?", [target.to_string()]).map(drop)
        })
    }

    fn with<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        work(&mut self.connection)
            .map_err(|error| DatabaseError { path: self.path.clone(), fault: error.into() })
    }
}

/// Bans hold addresses, which are not for other users of the machine. SQLite would let all read.
fn create_private(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing a file that is already there would drop the locks of this process's other connections.
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

fn parsed<T: std::str::FromStr<Err: ToString>>(row: &Row, column: usize) -> rusqlite::Result<T> {
    let unreadable = |error: T::Err| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.to_string().into())
    };
    row.get::<_, String>(column)?.parse().map_err(unreadable)
}
