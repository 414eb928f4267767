//! What the server's log says has happened.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::net::IpAddr;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use gobsmack_lab::live::Role;

pub struct ServerLog {
    /// Errors, and whatever is not a line of the log, such as a panic.
    pub errors: Vec<String>,
    /// Those of the bots that stay. One that silently reconnects is counted again.
    pub stayers_joins: usize,
    /// Killed bots that the server found to be gone.
    pub missed: usize,
    pub runs: usize,
    pub rooms: usize,
    /// Each mode that a room was opened for, and whether that room was private.
    pub kinds_of_room: HashSet<(String, bool)>,
    /// By their keys.
    connected: HashMap<String, IpAddr>,
    file: BufReader<File>,
    line: Vec<u8>,
}

impl ServerLog {
    pub fn open(path: &Path) -> Result<ServerLog> {
        Ok(ServerLog {
            errors: Vec::new(),
            stayers_joins: 0,
            missed: 0,
            runs: 0,
            rooms: 0,
            kinds_of_room: HashSet::new(),
            connected: HashMap::new(),
            file: BufReader::new(File::open(path)?),
            line: Vec::new(),
        })
    }

    /// A line that is half written waits for the next call.
    pub fn catch_up(&mut self) -> Result<()> {
        while self.file.read_until(b'\n', &mut self.line)? > 0 && self.line.ends_with(b"\n") {
            let line = std::mem::take(&mut self.line);
            match serde_json::from_slice::<Value>(&line) {
                Ok(entry) if entry["level"] != "ERROR" => self.handle(&entry)?,
                _ => self.errors.push(String::from_utf8_lossy(&line).trim_end().to_owned()),
            }
        }
        Ok(())
    }

    /// Leaves out killed bots, whose connections take a while to time out.
    pub fn honest_players(&self, killed: &HashSet<IpAddr>) -> usize {
        let counts = |from: &&IpAddr| !Role::BadClient.has(**from) && !killed.contains(from);
        self.connected.values().filter(counts).count()
    }

    fn handle(&mut self, entry: &Value) -> Result<()> {
        let text = |field: &str| entry[field].as_str().unwrap_or_default();
        match text("message") {
            "recorded a run" => self.runs += 1,
            "opened a room" => {
                self.rooms += 1;
                self.kinds_of_room.insert((text("mode").to_owned(), entry["private"] == true));
            }
            "joined" => {
                let from = text("from").parse()?;
                self.stayers_joins += usize::from(Role::Staying.has(from));
                self.connected.insert(text("key").to_owned(), from);
            }
            "left" => {
                let killed =
                    self.connected.remove(text("key")).is_some_and(|from| Role::Killed.has(from));
                self.missed += usize::from(killed && entry["lost"] == true);
            }
            _ => {}
        }
        Ok(())
    }
}
