//! Recording runs, and ranking them.

use std::time::SystemTime;

use gobsmack_protocol::{
    Board, ClientId, Leaderboard, MapName, Outcome, RecordedRun, Season, Share,
};
use rusqlite::{
    Connection, OptionalExtension, Params, Result, Row, Statement, TransactionBehavior, params,
};

use super::{Database, DatabaseError, parsed, unix_seconds};

const COLUMNS: &str = "id, ended, season, mode, difficulty, challenge, party, map, score, wave,
    seconds, completed, bots_only, run_key";
const SHARES: &str = "SELECT name, score, bot FROM shares WHERE run = ? ORDER BY place";

impl Database {
    pub fn leaderboard(&mut self, board: Board) -> Result<Leaderboard, DatabaseError> {
        let top = self.with(|sql| {
            let mut top = Vec::new();
            visit(sql, board, false, Leaderboard::LENGTH, &mut |run| {
                top.push(run);
                true
            })?;
            Ok(top)
        })?;
        Ok(Leaderboard { board, top, played: self.played_boards(board)? })
    }

    /// Deletes a run, and returns it if there was one.
    pub fn remove_run(&mut self, id: i64) -> Result<Option<RecordedRun>, DatabaseError> {
        Ok(self.with(|sql| remove(sql, "id = ?", [id]))?.pop())
    }

    /// Deletes each run that an installation played in, and returns them.
    pub fn remove_runs_of(&mut self, key: ClientId) -> Result<Vec<RecordedRun>, DatabaseError> {
        let played_in = "id IN (SELECT run FROM player_keys WHERE key = ?)";
        self.with(|sql| remove(sql, played_in, [key.to_string()]))
    }

    /// It asks the index about each board, since `DISTINCT` would read every run.
    fn played_boards(&mut self, asked: Board) -> Result<Vec<Board>, DatabaseError> {
        let query = "SELECT 1 FROM runs
             WHERE (season, mode, difficulty, challenge, party, bots_only) = (?, ?, ?, ?, ?, 0)";
        self.with(|sql| {
            let mut has_run = sql.prepare(query)?;
            let mut played = Vec::new();
            let dailies = asked.for_each_party().filter(|board| board.challenge.day().is_some());
            for board in Season::all().flat_map(Board::all_in).chain(dailies) {
                let Board { season, mode, difficulty, challenge, party } = board;
                if has_run.exists((
                    season.0,
                    mode.key(),
                    difficulty.key(),
                    challenge.to_string(),
                    party,
                ))? {
                    played.push(board);
                }
            }
            Ok(played)
        })
    }

    /// Gives `each` the best runs of every board of these seasons, one at a time, until it returns
    /// false. A board's runs by bots alone follow its ranked ones, and have their own limit.
    pub fn for_each_run(
        &mut self,
        seasons: impl IntoIterator<Item = Season>,
        limit: u32,
        mut each: impl FnMut(RecordedRun) -> bool,
    ) -> Result<(), DatabaseError> {
        let query =
            "SELECT DISTINCT season, mode, difficulty, challenge, party, bots_only FROM runs
             WHERE season = ? ORDER BY mode, difficulty, challenge, party, bots_only";
        self.with(|sql| {
            let mut boards = sql.prepare(query)?;
            for season in seasons {
                let mut rows = boards.query([season.0])?;
                while let Some(row) = rows.next()? {
                    if !visit(sql, board(row, 0)?, row.get("bots_only")?, limit, &mut each)? {
                        return Ok(());
                    }
                }
            }
            Ok(())
        })
    }
}

fn remove(sql: &mut Connection, condition: &str, params: impl Params) -> Result<Vec<RecordedRun>> {
    let change = sql.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let runs: Vec<RecordedRun> = change
        .prepare(&format!("SELECT {COLUMNS} FROM runs WHERE {condition} ORDER BY id"))?
        .query_map(params, |row| read(row, &mut change.prepare(SHARES)?, None))?
        .collect::<Result<_>>()?;
    for run in &runs {
        change.execute("DELETE FROM runs WHERE id = ?", [run.id])?;
    }
    change.commit()?;
    Ok(runs)
}

/// Returns false if `each` did.
fn visit(
    sql: &Connection,
    Board { season, mode, difficulty, challenge, party }: Board,
    bots_only: bool,
    limit: u32,
    each: &mut impl FnMut(RecordedRun) -> bool,
) -> Result<bool> {
    let mut runs = sql.prepare(&format!(
        "SELECT {COLUMNS} FROM runs
         WHERE (season, mode, difficulty, challenge, party, bots_only) = (?, ?, ?, ?, ?, ?)
         ORDER BY score DESC, id LIMIT ?"
    ))?;
    let mut shares = sql.prepare(SHARES)?;
    let mut rows = runs.query((
        season.0,
        mode.key(),
        difficulty.key(),
        challenge.to_string(),
        party,
        bots_only,
        limit,
    ))?;
    let mut place = 0;
    while let Some(row) = rows.next()? {
        place += 1;
        if !each(read(row, &mut shares, (!bots_only).then_some(place))?) {
            return Ok(false);
        }
    }
    Ok(true)
}

pub fn was_removed(sql: &Connection, key: Option<i64>) -> Result<bool> {
    sql.prepare("SELECT 1 FROM removed_runs WHERE run_key = ?")?.exists([key])
}

/// A run that was recorded before it was continued keeps its one row and its id.
pub fn insert(sql: &Connection, outcome: &Outcome, ended: SystemTime) -> Result<RecordedRun> {
    let query = format!("SELECT {COLUMNS} FROM runs WHERE run_key = ?");
    let earlier =
        sql.query_one(&query, [outcome.key], |row| read(row, &mut sql.prepare(SHARES)?, None));
    let Some(earlier) = earlier.optional()? else {
        return write(sql, None, outcome.clone(), ended);
    };
    let whole = outcome.clone().after(earlier.outcome.clone());
    // As when a server stops twice before the party is back. The run still ended when it did.
    if earlier.outcome == (Outcome { player_keys: Vec::new(), ..whole.clone() }) {
        return Ok(RecordedRun { rank: rank(sql, &whole)?, ..earlier });
    }
    write(sql, Some(earlier.id), whole, ended)
}

fn write(
    sql: &Connection,
    id: Option<i64>,
    outcome: Outcome,
    ended: SystemTime,
) -> Result<RecordedRun> {
    let Outcome { key, board, map, score, wave, seconds, completed, bots_only, .. } = &outcome;
    // REPLACE sets off no trigger, so the run keeps the keys of its earlier players.
    let (id, ended): (i64, String) = sql.query_one(
        "REPLACE INTO runs (id, ended, season, mode, difficulty, challenge, party, map, score, wave,
                           seconds, completed, bots_only, run_key)
         VALUES (?, strftime('%Y-%m-%dT%H:%M:%SZ', ?, 'unixepoch'), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         RETURNING id, ended",
        params![
            id,
            unix_seconds(ended),
            board.season.0,
            board.mode.key(),
            board.difficulty.key(),
            board.challenge.to_string(),
            board.party,
            map.as_ref().map(MapName::as_str),
            score,
            wave,
            seconds,
            completed,
            bots_only,
            key
        ],
        |row| row.try_into(),
    )?;
    sql.execute("DELETE FROM shares WHERE run = ?", [id])?;
    for (place, Share { name, score, bot }) in (1..).zip(&outcome.players) {
        sql.execute(
            "INSERT INTO shares VALUES (?, ?, ?, ?, ?)",
            params![id, place, name.as_str(), score, bot],
        )?;
    }
    for key in &outcome.player_keys {
        sql.execute("INSERT OR IGNORE INTO player_keys VALUES (?, ?)", (id, key.to_string()))?;
    }
    let outcome = Outcome { player_keys: Vec::new(), ..outcome };
    Ok(RecordedRun { id, rank: rank(sql, &outcome)?, ended: ended.into(), outcome })
}

fn rank(
    sql: &Connection,
    Outcome { board, score, bots_only, .. }: &Outcome,
) -> Result<Option<u32>> {
    if *bots_only {
        return Ok(None);
    }
    sql.query_one(
        "SELECT count(*) FROM runs
         WHERE (season, mode, difficulty, challenge, party, bots_only) = (?, ?, ?, ?, ?, 0) AND score >= ?",
        params![board.season.0, board.mode.key(), board.difficulty.key(), board.challenge.to_string(), board.party, score],
        |row| row.get(0),
    )
}

/// From a row of [`COLUMNS`].
fn read(row: &Row, shares: &mut Statement, rank: Option<u32>) -> Result<RecordedRun> {
    let share = |row: &Row| {
        Ok(Share { name: row.get::<_, String>(0)?.into(), score: row.get(1)?, bot: row.get(2)? })
    };
    let id: i64 = row.get("id")?;
    let outcome = Outcome {
        key: row.get("run_key")?,
        board: board(row, 2)?,
        map: row.get::<_, Option<String>>("map")?.map(MapName::from),
        score: row.get("score")?,
        wave: row.get("wave")?,
        seconds: row.get("seconds")?,
        completed: row.get("completed")?,
        bots_only: row.get("bots_only")?,
        players: shares.query_map([id], share)?.collect::<Result<_>>()?,
        player_keys: Vec::new(),
    };
    Ok(RecordedRun { id, rank, ended: row.get::<_, String>("ended")?.into(), outcome })
}

fn board(row: &Row, first: usize) -> Result<Board> {
    Ok(Board {
        season: Season(row.get(first)?),
        mode: parsed(row, first + 1)?,
        difficulty: parsed(row, first + 2)?,
        challenge: parsed(row, first + 3)?,
        party: row.get(first + 4)?,
    })
}
