//! A backup: a copy of the database that also holds other files, in SQLite's own archive table.

use std::path::Path;

use rusqlite::Connection;

use super::{Database, DatabaseError};

/// A path with `/` between its parts, and the contents.
pub type ArchivedFile = (String, Vec<u8>);

impl Database {
    /// Writes the database as it is at one moment, and holds up no save. `to` must be empty.
    pub fn back_up(&mut self, to: &Path, files: &[ArchivedFile]) -> Result<(), DatabaseError> {
        self.with(|sql| {
            sql.execute("VACUUM INTO ?", [to.to_string_lossy()])?;
            let mut copy = Connection::open(to)?;
            let archive = copy.transaction()?;
            archive.execute_batch(
                "DROP TABLE IF EXISTS sqlar;
                 CREATE TABLE sqlar (name TEXT PRIMARY KEY, mode INT, mtime INT, sz INT, data BLOB)",
            )?;
            for (name, contents) in files {
                // The mode is that of a file that only its owner can use.
                let insert = "INSERT INTO sqlar VALUES (?1, 33152, unixepoch(), length(?2), ?2)";
                archive.execute(insert, (name, contents))?;
            }
            archive.commit()
        })
    }

    pub fn is_backup(&mut self) -> Result<bool, DatabaseError> {
        self.with(|sql| sql.table_exists(None, "sqlar"))
    }

    /// Turns a backup into a plain database.
    pub fn take_archived_files(&mut self) -> Result<Vec<ArchivedFile>, DatabaseError> {
        self.with(|sql| {
            let files = sql
                .prepare("SELECT name, data FROM sqlar")?
                .query_map([], |row| row.try_into())?
                .collect();
            sql.execute_batch("PRAGMA secure_delete = ON; DROP TABLE sqlar")?;
            files
        })
    }
}
