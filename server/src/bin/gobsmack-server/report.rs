//! Prints the commands' results, for people or as JSON.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;

use anyhow::Result;
use gobsmack_protocol::{Board, Outcome, Ranked, ServerStatus};
use gobsmack_server::admin::{Answer, BanRow, PlayerRow, RoomRow};
use serde::Serialize;
use serde_json::json;
use tabwriter::TabWriter;

use crate::data_dir::Whereabouts;

pub const LOCAL_INVITE: &str = "This invite is for this machine. For one that friends can use, give \
    the address that they reach it at with --public-address or GOBSMACK_PUBLIC_ADDRESS.";

pub fn invite(whereabouts: &Whereabouts) -> Result<()> {
    if whereabouts.public.is_none() {
        eprintln!("{LOCAL_INVITE}");
    }
    print(whereabouts.invite())
}

pub fn status(status: &ServerStatus, json: bool) -> Result<()> {
    let ServerStatus { name, version, players, max_players, rooms, password, draining } = status;
    let (password, draining) = (yes_or_no(*password), yes_or_no(*draining));
    if json {
        return print_json(status);
    }
    print(&format!(
        "name:\t{name}\nversion:\t{version}\nplayers:\t{players} of {max_players}\nrooms:\t{rooms}\n\
         password:\t{password}\ndraining:\t{draining}"
    ))
}

pub fn nearby(servers: &[SocketAddr], json: bool) -> Result<()> {
    if json {
        return print_json(&servers);
    }
    if servers.is_empty() {
        eprintln!("No server is announced on this network. Start one with --lan on.");
    }
    servers.iter().try_for_each(|server| print(&server.to_string()))
}

#[cfg_attr(not(unix), allow(dead_code))]
pub fn answer(answer: &Answer, json: bool) -> Result<()> {
    match answer {
        Answer::Rooms(rows) => {
            table(rows, json, "ROOM\tMODE\tMAP\tDIFFICULTY\tWAVE\tPLAYERS\tPRIVATE", room)
        }
        Answer::Players(rows) => table(rows, json, "KEY\tADDRESS\tROOM\tCONNECTED\tNAMES", player),
        Answer::Bans(rows) => table(rows, json, "KEY OR ADDRESS\tNAMES", ban),
        Answer::Done(done) if json => print_json(&json!({ "done": done })),
        Answer::Done(done) => print(done),
    }
}

/// The runs come board by board, best first.
pub fn scores(runs: &[Ranked], json: bool) -> Result<()> {
    if json {
        return print_json(&runs.iter().map(flat).collect::<Vec<_>>());
    }
    let boards =
        runs.chunk_by(|one, next| one.outcome.board == next.outcome.board).map(leaderboard);
    print(&if runs.is_empty() {
        "No run has been recorded yet.".into()
    } else {
        boards.collect::<Vec<_>>().join("\n\n")
    })
}

/// Lines up the columns that tabs part. A reader that has gone, as `head` does, is no error.
pub fn print(text: &str) -> Result<()> {
    let mut out = TabWriter::new(io::stdout());
    match writeln!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn print_json(value: &impl Serialize) -> Result<()> {
    print(&serde_json::to_string(value)?)
}

fn table<Row: Serialize>(
    rows: &Vec<Row>,
    json: bool,
    heading: &str,
    line: fn(&Row) -> String,
) -> Result<()> {
    let lines = [heading.to_owned()].into_iter().chain(rows.iter().map(line));
    if json { print_json(rows) } else { print(&lines.collect::<Vec<_>>().join("\n")) }
}

fn room(RoomRow { room, charter, wave, players, private }: &RoomRow) -> String {
    let (mode, map, difficulty) =
        (charter.mode.key(), or_dash(&charter.map), charter.difficulty.key());
    format!(
        "{room}\t{mode}\t{map}\t{difficulty}\t{}\t{players}\t{}",
        or_dash(wave),
        yes_or_no(*private)
    )
}

fn player(PlayerRow { key, address, room, connected, names }: &PlayerRow) -> String {
    let names = if names.is_empty() { "(watching)".into() } else { listed(names) };
    format!("{key}\t{address}\t{room}\t{}\t{names}", yes_or_no(*connected))
}

fn ban(BanRow { target, names }: &BanRow) -> String {
    format!("{target}\t{names}")
}

fn leaderboard(runs: &[Ranked]) -> String {
    let Board { mode, difficulty, party } = runs[0].outcome.board;
    let line = |Ranked { rank, ended, outcome }: &Ranked| {
        let Outcome { score, wave, seconds, map, players, .. } = outcome;
        let (map, names) = (or_dash(map), listed(players.iter().map(|share| &share.name)));
        format!(
            "\n{rank}\t{score}\t{wave}\t{}:{:02}\t{map}\t{ended:.10}\t{names}",
            seconds / 60,
            seconds % 60
        )
    };
    let lines: String = runs.iter().map(line).collect();
    format!(
        "{mode:?}, {}, party of {party}\nRANK\tSCORE\tWAVE\tTIME\tMAP\tDATE\tPLAYERS{lines}",
        difficulty.key()
    )
}

fn flat(Ranked { rank, ended, outcome }: &Ranked) -> serde_json::Value {
    let Outcome { board, map, score, wave, seconds, completed, players } = outcome;
    json!({
        "mode": board.mode, "difficulty": board.difficulty, "party": board.party, "rank": rank,
        "score": score, "wave": wave, "seconds": seconds, "map": map, "ended": ended,
        "completed": completed, "players": players,
    })
}

fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn or_dash(value: &Option<impl Display>) -> String {
    value.as_ref().map_or("-".into(), ToString::to_string)
}

fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}
