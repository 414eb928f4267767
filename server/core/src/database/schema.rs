//! The database's format, and its migrations.

use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::ErrorKind;

/// "GOBS", which tells our file from another program's.
const APPLICATION_ID: i32 = 0x474f_4253;

/// How long a save waits for another that is under way. Readers keep nobody waiting.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

/// Format N is the first N of these. Once one has been released it never changes: add another.
pub const MIGRATIONS: &[&str] =
    &[include_str!("1.sql"), include_str!("2.sql"), include_str!("3.sql")];

pub fn configure(connection: &Connection) -> Result<(), ErrorKind> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // The first two make a commit outlast a power cut, on macOS too. A read-only container has
    // nowhere for scratch files. The last two let a migration rebuild a table, and keep the rows
    // and the host's own views that refer to it.
    Ok(connection.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY;
         PRAGMA foreign_keys = OFF; PRAGMA legacy_alter_table = ON",
    )?)
}

/// Lets a file of an earlier format be read as the current one, without changing it.
pub fn read_as_current(mut connection: Connection) -> Result<Connection, ErrorKind> {
    configure(&connection)?;
    let format = format(&connection, MIGRATIONS.len())?;
    if format == 0 {
        connection = Connection::open_in_memory()?;
        migrate(&mut connection, MIGRATIONS)?;
    }
    if format == 1 {
        connection.execute_batch(
            "CREATE TEMP VIEW runs AS
             SELECT *, coalesce((SELECT min(bot) FROM shares WHERE run = id), 0) AS bots_only,
             NULL AS run_key, 1 AS season, 'threat-1' AS challenge
             FROM main.runs",
        )?;
    }
    if let 1..=2 = format {
        connection.execute_batch(
            "CREATE TEMP VIEW bans AS SELECT rowid, *, NULL AS until, '' AS reason FROM main.bans;
             CREATE TEMP TABLE mutes (target, names, until, reason);
             CREATE TEMP TABLE rooms (name, run_key, saved)",
        )?;
    }
    Ok(connection)
}

/// Reads the whole file.
pub fn check(connection: &Connection) -> Result<(), ErrorKind> {
    let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if finding == "ok" { Ok(()) } else { Err(ErrorKind::Damaged) }
}

pub fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), ErrorKind> {
    if format(connection, migrations.len())? == migrations.len() {
        return Ok(());
    }
    check(connection)?;
    // Another process may have got there first, so look again with the lock held.
    let change = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let found = format(&change, migrations.len())?;
    migrations[found..].iter().try_for_each(|migration| change.execute_batch(migration))?;
    change.pragma_update(None, "application_id", APPLICATION_ID)?;
    change.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(change.commit()?)
}

/// The format of a file that is ours and can be read. A new file's is 0.
fn format(connection: &Connection, known: usize) -> Result<usize, ErrorKind> {
    let (application, found, tables): (i32, i32, i64) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, usize::try_from(found)) {
        (APPLICATION_ID, Ok(found)) if found > known => Err(ErrorKind::Newer { found, known }),
        (APPLICATION_ID, Ok(found @ 1..)) => Ok(found),
        (0, Ok(0)) if tables == 0 => Ok(0),
        _ => Err(ErrorKind::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_a_ban() -> Connection {
        let mut connection = Connection::open_in_memory().unwrap();
        configure(&connection).unwrap();
        migrate(&mut connection, MIGRATIONS).unwrap();
        connection
            .execute_batch("INSERT INTO bans (target, names) VALUES ('192.0.2.1', 'Tam')")
            .unwrap();
        connection
    }

    const NEXT: &str = "ALTER TABLE bans ADD note TEXT DEFAULT 'none'";

    #[test]
    fn a_migration_runs_once_and_keeps_what_was_there() {
        let mut connection = with_a_ban();
        let later = [MIGRATIONS, &[NEXT]].concat();
        (0..2).for_each(|_| migrate(&mut connection, &later).unwrap());
        let row = connection.query_one("SELECT names || note FROM bans", [], |row| row.get(0));
        assert_eq!(row, Ok("Tamnone".to_owned()));
        assert!(matches!(migrate(&mut connection, MIGRATIONS), Err(ErrorKind::Newer { .. })));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let mut connection = with_a_ban();
        assert!(migrate(&mut connection, &[MIGRATIONS, &[NEXT, "nonsense"]].concat()).is_err());
        assert_eq!(format(&connection, MIGRATIONS.len()).unwrap(), MIGRATIONS.len());
        assert!(connection.prepare("SELECT note FROM bans").is_err());
    }
}
