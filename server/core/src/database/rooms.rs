//! Storing the rooms that are open.

use gobsmack_protocol::RoomName;
use rusqlite::{Connection, Result, Row};
use serde_json::Value;
use tracing::error;

use super::{Database, DatabaseError};
use crate::{RoomChange, SavedRoom};

impl Database {
    /// One that cannot be read is logged with its run and left as it is, so that it keeps no other from opening.
    pub fn saved_rooms(&mut self) -> Result<Vec<(RoomName, SavedRoom)>, DatabaseError> {
        let rows: Vec<(String, String)> = self.with(|sql| {
            let mut query = sql.prepare("SELECT name, saved FROM rooms ORDER BY rowid")?;
            query.query_map([], |row: &Row| row.try_into())?.collect()
        })?;
        let parse = |(name, json): (String, String)| {
            let saved = serde_json::from_str(&json).inspect_err(|why| {
                let run = serde_json::from_str(&json).map(|mut it: Value| it.get_mut("outcome").map(Value::take));
                error!(run = %run.ok().flatten().unwrap_or_default(), "a saved room cannot be read: {why}");
            });
            Some((name.parse().ok()?, saved.ok()?))
        };
        Ok(rows.into_iter().filter_map(parse).collect())
    }
}

pub fn change(sql: &Connection, (name, saved): &RoomChange) -> Result<()> {
    match saved {
        Some(saved) => sql.execute(
            "INSERT INTO rooms (name, run_key, saved) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET run_key = ?2, saved = ?3",
            (
                name.to_string(),
                saved.run.as_ref().map(|run| run.key),
                serde_json::to_string(saved).expect("a save is plain data"),
            ),
        )?,
        None => sql.execute("DELETE FROM rooms WHERE name = ?", [name.to_string()])?,
    };
    Ok(())
}

/// Call with the record of a run that is over, so that no crash can leave it to be played on.
pub fn forget_run(sql: &Connection, key: Option<i64>) -> Result<()> {
    sql.execute("DELETE FROM rooms WHERE run_key = ?", [key]).map(drop)
}
