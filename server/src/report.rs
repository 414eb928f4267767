//! Prints the commands' results, for people or as JSON.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;

use anyhow::Result;
use gobsmack_protocol::ServerStatus;
use serde::Serialize;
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
    let name = status.name.label();
    if json {
        let mut object = serde_json::to_value(status)?;
        object["name"] = name.as_str().into();
        return print_json(&object);
    }
    let ServerStatus { version, players, held, spectators, max_players, rooms, .. } = status;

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

/// Says what a command has done.
pub fn done(text: &str, json: bool) -> Result<()> {
    if json { print_json(&serde_json::json!({ "done": text })) } else { print(text) }
}

/// Aligns tab-separated columns.
pub fn print(text: &str) -> Result<()> {
    let mut out = TabWriter::new(io::stdout());
    ignore_broken_pipe(writeln!(out, "{text}").and_then(|()| out.flush()))
}

/// A reader that has gone, as `head` does, is no error.
pub fn ignore_broken_pipe(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    print(&serde_json::to_string(value)?)
}

pub fn comma_separated(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn or_dash(value: &Option<impl Display>) -> String {
    value.as_ref().map_or("-".into(), ToString::to_string)
}

pub fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}
