//! The `scores` command. It prints each run as it is read, so any number of them fits in memory.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use gobsmack_protocol::{Board, Challenge, Mode, Outcome, RecordedRun, Season};
use gobsmack_server_core::mode_title;
use serde_json::json;
use tabwriter::TabWriter;

use crate::data_dir::DataDir;
use crate::report::{comma_separated, ignore_broken_pipe, or_dash};

const DEFAULT_TOP: u32 = 10;
/// A table's columns are lined up this many rows at a time.
const ROWS_PER_FLUSH: usize = 1000;

/// With no `season` it prints them all, so that an upgrade seems to lose nothing.
pub fn print(
    data_dir: &DataDir,
    season: Option<Season>,
    top: Option<u32>,
    json: bool,
) -> Result<()> {
    data_dir.ensure_exists()?;
    let out = BufWriter::new(io::stdout().lock());
    if json {
        print_with(JsonArray { out, is_open: false }, data_dir, season, top.unwrap_or(u32::MAX))
    } else {
        let tables = Tables { out: TabWriter::new(out), season, heading: None, rows: 0 };
        print_with(tables, data_dir, season, top.unwrap_or(DEFAULT_TOP))
    }
}

fn print_with(
    mut printer: impl Printer,
    data_dir: &DataDir,
    only: Option<Season>,
    limit: u32,
) -> Result<()> {
    let seasons = Season::all().rev().filter(|season| only.is_none_or(|only| only == *season));
    let mut written = Ok(());
    if let Some(mut database) = data_dir.database()? {
        database.for_each_run(seasons, limit, |run| {
            written = printer.run(&run);
            written.is_ok()
        })?;
    }
    ignore_broken_pipe(written.and_then(|()| printer.finish()))
}

trait Printer {
    fn run(&mut self, run: &RecordedRun) -> io::Result<()>;
    fn finish(self) -> io::Result<()>;
}

struct JsonArray<W> {
    out: W,
    is_open: bool,
}

impl<W: Write> Printer for JsonArray<W> {
    fn run(&mut self, RecordedRun { id, rank, ended, outcome }: &RecordedRun) -> io::Result<()> {
        let Outcome { board, map, score, wave, seconds, completed, players, .. } = outcome;
        let run = json!({
            "id": id, "season": board.season,
            "mode": board.mode, "difficulty": board.difficulty, "party": board.party,
            "threat": (board.mode == Mode::Expedition).then_some(board.challenge.threat()),
            "daily": board.challenge.day().map(|day| day.to_string()),
            "rank": rank, "score": score, "wave": wave, "seconds": seconds, "map": map,
            "ended": ended, "completed": completed, "players": players,
        });
        self.out.write_all(if self.is_open { b"," } else { b"[" })?;
        self.is_open = true;
        Ok(serde_json::to_writer(&mut self.out, &run)?)
    }

    fn finish(mut self) -> io::Result<()> {
        writeln!(self.out, "{}", if self.is_open { "]" } else { "[]" })?;
        self.out.flush()
    }
}

struct Tables<W> {
    out: TabWriter<W>,
    /// The one that was asked for.
    season: Option<Season>,
    /// The board of the table being printed, and whether its runs are by bots alone.
    heading: Option<(Board, bool)>,
    rows: usize,
}

impl<W: Write> Printer for Tables<W> {
    fn run(&mut self, RecordedRun { id, rank, ended, outcome }: &RecordedRun) -> io::Result<()> {
        let Outcome { board, score, wave, seconds, map, bots_only, players, .. } = outcome;
        let before = self.heading.replace((*board, *bots_only));
        if before != self.heading {
            let gap = if before.is_some() { "\n" } else { "" };
            let note = if *bots_only { ", bots alone (not ranked)" } else { "" };
            let mode = mode_title(board.mode);
            let difficulty = board.difficulty.key();
            let challenge = match board.challenge {
                Challenge::Daily(day) => format!(", the daily of {day}"),
                Challenge::Threat(threat) if board.mode == Mode::Expedition => {
                    format!(", Threat {}", threat.step())
                }
                Challenge::Threat(_) => String::new(),
            };
            let party = board.party;
            let season = board.season.0;
            let past = if board.season.is_past() { " (past)" } else { "" };
            writeln!(
                self.out,
                "{gap}Season {season}{past}: {mode}, {difficulty}{challenge}, party of {party}{note}"
            )?;
            writeln!(self.out, "RANK\tSCORE\tWAVE\tTIME\tMAP\tDATE\tID\tPLAYERS")?;
        }
        let rank = or_dash(rank);
        let map = or_dash(map);
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let names = comma_separated(players.iter().map(|share| &share.name));
        writeln!(self.out, "{rank}\t{score}\t{wave}\t{time}\t{map}\t{ended:.10}\t{id}\t{names}")?;
        self.rows += 1;
        if self.rows.is_multiple_of(ROWS_PER_FLUSH) { self.out.flush() } else { Ok(()) }
    }

    fn finish(mut self) -> io::Result<()> {
        if self.heading.is_none() {
            match self.season {
                Some(Season(season)) => writeln!(
                    self.out,
                    "Season {season} has no runs. Leave out --season to see every season."
                )?,
                None => writeln!(self.out, "No run has been recorded yet.")?,
            }
        }
        self.out.flush()
    }
}
