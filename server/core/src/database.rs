//! The SQLite file that keeps runs, bans and open rooms. Every call here waits for the disk.
//!
//! It has a write-ahead log, so that a program that reads it never holds up a save. Open it for one
//! job at a time: closing it folds the log back into the file, and the next job finds whichever
//! file then has its name.

mod backup;
mod bans;
mod rooms;
mod runs;
mod schema;

use std::fmt;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use gobsmack_locale::tr;
use gobsmack_protocol::{Outcome, RecordedRun};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::ffi::SQLITE_IOERR_SHMSIZE;
use rusqlite::{Connection, ErrorCode, OpenFlags, Row, TransactionBehavior, types::Type};

use crate::{Ban, BanKind, BanTarget, RoomChange};
pub use backup::ArchivedFile;

#[derive(Clone, Debug)]
pub enum DbChange {
    /// With the time at which it ended.
    Run(Outcome, SystemTime),
    Ban(Ban),
    Unban(BanKind, BanTarget),
    Room(Box<RoomChange>),
}

pub struct Database {
    connection: Connection,
    path: PathBuf,
}

#[derive(Debug, thiserror::Error)]
pub struct DatabaseError {
    path: PathBuf,
    kind: ErrorKind,
}

#[derive(Debug)]
enum ErrorKind {
    Damaged,
    Newer { found: usize, known: usize },
    DiskFull,
    Sqlite(rusqlite::Error),
    Io(io::Error),
}

impl DatabaseError {
    pub fn is_damage(&self) -> bool {
        matches!(self.kind, ErrorKind::Damaged)
    }
}

impl fmt::Display for DatabaseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.display().to_string();
        f.write_str(&match &self.kind {
            ErrorKind::Damaged => tr!("database-damaged", path = path),
            ErrorKind::Newer { found, known } => {
                tr!("database-newer", path = path, found = found, known = known)
            }
            ErrorKind::DiskFull => tr!("database-disk-full", path = path),
            ErrorKind::Sqlite(cause) => {
                tr!("file-unusable", path = path, cause = cause.to_string())
            }
            ErrorKind::Io(cause) => tr!("file-unusable", path = path, cause = cause.to_string()),
        })
    }
}

impl From<io::Error> for ErrorKind {
    fn from(error: io::Error) -> ErrorKind {
        ErrorKind::Io(error)
    }
}

impl From<rusqlite::Error> for ErrorKind {
    fn from(error: rusqlite::Error) -> ErrorKind {
        // SQLite calls it an I/O error when the log's index has no room to grow.
        if error
            .sqlite_error()
            .is_some_and(|error| error.extended_code.get() == SQLITE_IOERR_SHMSIZE)
        {
            return ErrorKind::DiskFull;
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => ErrorKind::Damaged,
            _ => ErrorKind::Sqlite(error),
        }
    }
}

impl Database {
    /// Its name in a data folder.
    pub const FILE: &str = "gobsmack.db";

    /// Makes the file, or brings it up to this version's format.
    pub fn open(path: &Path) -> Result<Database, DatabaseError> {
        Database::connect(path, open_writable)
    }

    /// Changes nothing, so it works on a backup, and on a full or read-only disk.
    pub fn open_to_read(path: &Path) -> Result<Database, DatabaseError> {
        Database::connect(path, |path| {
            let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
            match schema::read_as_current(Connection::open_with_flags(path, flags)?) {
                // SQLite needs to write an index for the log. If there is no log, it can do
                // without.
                Err(ErrorKind::Sqlite(_) | ErrorKind::DiskFull) if !has_log(path) => {
                    schema::read_as_current(open_immutable(path)?)
                }
                outcome => outcome,
            }
        })
    }

    fn connect(
        path: &Path,
        open: impl FnOnce(&Path) -> Result<Connection, ErrorKind>,
    ) -> Result<Database, DatabaseError> {
        let connection =
            gobsmack_files::resolve(path).map_err(ErrorKind::Io).and_then(|real| open(&real));
        match connection {
            Ok(connection) => Ok(Database { connection, path: path.to_owned() }),
            Err(kind) => Err(DatabaseError { path: path.to_owned(), kind }),
        }
    }

    /// Looks for damage, which takes a read of the whole file.
    pub fn check(&self) -> Result<(), DatabaseError> {
        schema::check(&self.connection)
            .map_err(|kind| DatabaseError { path: self.path.clone(), kind })
    }

    /// Saves all the changes durably, or none. Returns the recorded run for each that is a run, unless the host has removed that.
    pub fn apply(
        &mut self,
        changes: &[DbChange],
    ) -> Result<Vec<Option<RecordedRun>>, DatabaseError> {
        self.with(|sql| {
            let transaction = sql.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let runs = changes.iter().map(|change| apply(&transaction, change));
            let runs = runs.collect::<Result<_, _>>()?;
            transaction.commit()?;
            // Closing does this only if no other program has the file open. They are saved either
            // way.
            sql.execute_batch("PRAGMA wal_checkpoint(PASSIVE)").ok();
            Ok(runs)
        })
    }

    fn with<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        work(&mut self.connection)
            .map_err(|error| DatabaseError { path: self.path.clone(), kind: error.into() })
    }
}

fn apply(sql: &Connection, change: &DbChange) -> rusqlite::Result<Option<RecordedRun>> {
    match change {
        DbChange::Run(outcome, ended) => {
            if outcome.completed {
                rooms::forget_run(sql, outcome.key)?;
            }
            if !runs::was_removed(sql, outcome.key)? {
                return runs::insert(sql, outcome, *ended).map(Some);
            }
        }
        DbChange::Ban(ban) => bans::insert(sql, ban)?,
        DbChange::Unban(kind, target) => bans::delete(sql, *kind, *target)?,
        DbChange::Room(change) => rooms::change(sql, change)?,
    }
    Ok(None)
}

fn open_writable(path: &Path) -> Result<Connection, ErrorKind> {
    create_private(path)?;
    let mut connection = Connection::open(path)?;
    schema::configure(&connection)?;
    schema::migrate(&mut connection, schema::MIGRATIONS)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    Ok(connection)
}

fn has_log(path: &Path) -> bool {
    fs::metadata(format!("{}-wal", path.display())).is_ok_and(|log| log.len() > 0)
}

fn open_immutable(path: &Path) -> rusqlite::Result<Connection> {
    let escaped = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)
}

/// Bans hold addresses, which are not for other users of the machine. SQLite would let all read.
fn create_private(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing a file that is already there would drop the locks of this process's other
    // connections.
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(()),
        created => drop(created?),
    }
    // Another program may still have a replaced file of this name open, and be using its WAL index.
    fs::remove_file(format!("{}-shm", path.display())).ok();
    Ok(())
}

fn parsed<T: std::str::FromStr<Err: ToString>>(row: &Row, column: usize) -> rusqlite::Result<T> {
    let unreadable = |error: T::Err| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.to_string().into())
    };
    row.get::<_, String>(column)?.parse().map_err(unreadable)
}

fn unix_seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
}
