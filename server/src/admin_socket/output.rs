//! Prints an admin command's output, as a table or as JSON.

use anyhow::Result;
use gobsmack_server::admin::{AdminOutput, BanRow, PlayerRow, RoomRow};
use serde::Serialize;

use crate::report::{comma_separated, done, or_dash, print, print_json, yes_or_no};

pub fn print_output(output: &AdminOutput, json: bool) -> Result<()> {
    match output {
        AdminOutput::Rooms(rows) => {
            table(rows, json, "ROOM\tMODE\tMAP\tDIFFICULTY\tWAVE\tPLAYERS\tPRIVATE", room)
        }
        AdminOutput::Players(rows) => {
            table(rows, json, "KEY\tADDRESS\tROOM\tCONNECTED\tNAMES", player)
        }
        AdminOutput::Bans(rows) => table(rows, json, "KEY OR ADDRESS\tNAMES\tUNTIL\tREASON", ban),
        AdminOutput::Done(text) => done(text, json),
    }
}

fn table<Row: Serialize>(
    rows: &[Row],
    json: bool,
    heading: &str,
    line: fn(&Row) -> String,
) -> Result<()> {
    let lines = [heading.to_owned()].into_iter().chain(rows.iter().map(line));
    if json { print_json(&rows) } else { print(&lines.collect::<Vec<_>>().join("\n")) }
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
    let names = if names.is_empty() { "(watching)".into() } else { comma_separated(names) };
    format!("{key}\t{address}\t{room}\t{}\t{names}", yes_or_no(*connected))
}

fn ban(BanRow { target, names, until, reason }: &BanRow) -> String {
    format!("{target}\t{names}\t{}\t{reason}", or_dash(until))
}
