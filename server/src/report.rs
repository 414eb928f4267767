//! Prints the commands' results, for people or as JSON.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;

use anyhow::Result;
use gobsmack_protocol::ServerStatus;
use gobsmack_server::admin::{Answer, BanRow, PlayerRow, RoomRow};
use serde::Serialize;
use serde_json::json;
use tabwriter::TabWriter;

use crate::data_dir::Invites;

pub const LOCAL_INVITE: &str = "This invite is for this machine. For one that friends can use, give \
    the address that they reach it at with --public-address or GOBSMACK_PUBLIC_ADDRESS.";

pub fn invite(invites: &Invites) -> Result<()> {
    if invites.public.is_none() {
        eprintln!("{LOCAL_INVITE}");
    }
    print(invites.invite())
}

pub fn status(status: &ServerStatus, json: bool) -> Result<()> {
    if json {
        return print_json(status);
    }
    let ServerStatus { name, version, players, held, spectators, max_players, rooms, .. } = status;

    let lines = [
        format!("name:\t{name}"),
        format!("version:\t{version}"),
        format!("players:\t{players} of {max_players}"),
        format!("held places:\t{held}"),
        format!("spectators:\t{spectators}"),
        format!("free places:\t{}", status.free_places()),
        format!("rooms:\t{rooms}"),
        format!("password:\t{}", yes_or_no(status.password)),
        format!("draining:\t{}", yes_or_no(status.draining)),
        format!("unsaved runs:\t{}", status.unsaved_runs),
    ];
    print(&lines.join("\n"))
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

/// Lines up the columns that tabs part.
pub fn print(text: &str) -> Result<()> {
    let mut out = TabWriter::new(io::stdout());
    unless_reader_left(writeln!(out, "{text}").and_then(|()| out.flush()))
}

/// A reader that has gone, as `head` does, is no error.
pub fn unless_reader_left(written: io::Result<()>) -> Result<()> {
    match written {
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

fn room(RoomRow { room, room_settings, wave, players, private }: &RoomRow) -> String {
    let mode = room_settings.mode.key();
    let map = or_dash(&room_settings.map);
    let difficulty = room_settings.difficulty.key();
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

pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn or_dash(value: &Option<impl Display>) -> String {
    value.as_ref().map_or("-".into(), ToString::to_string)
}

fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}
