//! Recording runs, and ranking them.

use gobsmack_protocol::{Board, Leaderboard, MapName, Outcome, Ranked, Share};
use rusqlite::{Connection, Result, Row, params};

use super::{Database, DatabaseError, parsed};

const COLUMNS: &str = "id, ended, mode, difficulty, party, map, score, wave, seconds, completed";

impl Database {
    /// Saves all of them or none. When this returns they are on the disk.
    pub fn record(&mut self, outcomes: &[Outcome]) -> Result<Vec<Ranked>, DatabaseError> {
        self.with(|sql| {
            let change = sql.transaction()?;
            let runs =
                outcomes.iter().map(|outcome| insert(&change, outcome)).collect::<Result<_>>()?;
            change.commit()?;
            Ok(runs)
        })
    }

    pub fn leaderboard(&mut self, board: Board) -> Result<Leaderboard, DatabaseError> {
        Ok(Leaderboard { board, top: self.best(board, Leaderboard::LENGTH)? })
    }

    /// Those that have a run on them.
    pub fn boards(&mut self) -> Result<Vec<Board>, DatabaseError> {
        let query = "SELECT DISTINCT mode, difficulty, party FROM runs ORDER BY 1, 2, 3";
        self.with(|sql| sql.prepare(query)?.query_map([], |row| board(row, 0))?.collect())
    }

    pub fn best(&mut self, board: Board, most: u32) -> Result<Vec<Ranked>, DatabaseError> {
        let query = format!(
            "SELECT {COLUMNS} FROM runs WHERE (mode, difficulty, party) = (?, ?, ?)
             ORDER BY score DESC, id LIMIT ?"
        );
        self.with(|sql| {
            let (values, mut ranks) =
                ((board.mode.key(), board.difficulty.key(), board.party, most), 1..);
            let ranked = |row: &Row| read(sql, row, ranks.next().unwrap_or_default());
            sql.prepare(&query)?.query_map(values, ranked)?.collect()
        })
    }
}

fn insert(sql: &Connection, outcome: &Outcome) -> Result<Ranked> {
    let Outcome { board, map, score, wave, seconds, completed, players } = outcome;
    let (mode, difficulty, party) = (board.mode.key(), board.difficulty.key(), board.party);
    let (id, ended): (i64, String) = sql.query_one(
        "INSERT INTO runs (mode, difficulty, party, map, score, wave, seconds, completed)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id, ended",
        params![
            mode,
            difficulty,
            party,
            map.as_ref().map(MapName::as_str),
            score,
            wave,
            seconds,
            completed
        ],
        |row| row.try_into(),
    )?;
    for (place, Share { name, score, bot }) in (1..).zip(players) {
        sql.execute(
            "REPLACE INTO shares VALUES (?, ?, ?, ?, ?)",
            params![id, place, name.as_str(), score, bot],
        )?;
    }
    let rank = sql.query_one(
        "SELECT count(*) FROM runs WHERE (mode, difficulty, party) = (?, ?, ?) AND score >= ?",
        params![mode, difficulty, party, score],
        |row| row.get(0),
    )?;
    Ok(Ranked { rank, ended: ended.into(), outcome: outcome.clone() })
}

/// From a row of [`COLUMNS`].
fn read(sql: &Connection, row: &Row, rank: u32) -> Result<Ranked> {
    let share = |row: &Row| {
        Ok(Share { name: row.get::<_, String>(0)?.into(), score: row.get(1)?, bot: row.get(2)? })
    };
    let mut shares =
        sql.prepare("SELECT name, score, bot FROM shares WHERE run = ? ORDER BY place")?;
    let outcome = Outcome {
        board: board(row, 2)?,
        map: row.get::<_, Option<String>>("map")?.map(MapName::from),
        score: row.get("score")?,
        wave: row.get("wave")?,
        seconds: row.get("seconds")?,
        completed: row.get("completed")?,
        players: shares.query_map([row.get::<_, i64>("id")?], share)?.collect::<Result<_>>()?,
    };
    Ok(Ranked { rank, ended: row.get::<_, String>("ended")?.into(), outcome })
}

fn board(row: &Row, first: usize) -> Result<Board> {
    Ok(Board {
        mode: parsed(row, first)?,
        difficulty: parsed(row, first + 1)?,
        party: row.get(first + 2)?,
    })
}
