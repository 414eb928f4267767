//! Storing bans and mutes.

use std::time::{Duration, UNIX_EPOCH};

use rusqlite::{Connection, Result, Row};

use super::{Database, DatabaseError, parsed, unix_seconds};
use crate::{Ban, BanKind, BanTarget};

impl Database {
    /// Both kinds, each oldest first. Some may have run out.
    pub fn bans(&mut self) -> Result<Vec<Ban>, DatabaseError> {
        self.with(|sql| Ok([read(sql, BanKind::Play)?, read(sql, BanKind::Chat)?].concat()))
    }
}

fn table(kind: BanKind) -> &'static str {
    match kind {
        BanKind::Play => "bans",
        BanKind::Chat => "mutes",
    }
}

fn read(sql: &Connection, kind: BanKind) -> Result<Vec<Ban>> {
    let ban = |row: &Row| {
        let until: Option<i64> = row.get("until")?;
        let time =
            |seconds: i64| UNIX_EPOCH.checked_add(Duration::from_secs(seconds.max(0) as u64));
        Ok(Ban {
            kind,
            target: parsed(row, 0)?,
            names: row.get::<_, String>("names")?.into(),
            reason: row.get::<_, String>("reason")?.into(),
            until: until.and_then(time),
        })
    };
    let query = format!("SELECT target, names, reason, until FROM {} ORDER BY rowid", table(kind));
    sql.prepare(&query)?.query_map([], ban)?.collect()
}

/// Also forgets those that have run out, since they hold addresses.
pub fn insert(sql: &Connection, Ban { kind, target, names, reason, until }: &Ban) -> Result<()> {
    let table = table(*kind);
    sql.execute(&format!("DELETE FROM {table} WHERE until <= unixepoch()"), [])?;
    sql.execute(
        &format!("REPLACE INTO {table} (target, names, reason, until) VALUES (?, ?, ?, ?)"),
        (target.to_string(), names.as_str(), reason.as_str(), until.map(unix_seconds)),
    )?;
    Ok(())
}

pub fn delete(sql: &Connection, kind: BanKind, target: BanTarget) -> Result<()> {
    sql.execute(&format!("DELETE FROM {} WHERE target = ?", table(kind)), [target.to_string()])?;
    Ok(())
}
