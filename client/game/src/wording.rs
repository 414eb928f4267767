//! How the menus name rooms, maps and boards.

use gobsmack_protocol::{Board, MapName, Mode, RoomSettings};

pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// What a mode counts its progress in.
pub fn stage_word(mode: Mode) -> &'static str {
    match mode {
        Mode::Siege | Mode::Warren => "Wave",
        Mode::Skyway => "Level",
    }
}

pub fn map_title(map: &MapName) -> String {
    let mut letters = map.as_str().chars().map(|c| if c == '-' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn room_settings_title(RoomSettings { mode, difficulty, map }: &RoomSettings) -> String {
    let map = map.as_ref().map_or(String::new(), |map| format!(" · {}", map_title(map)));
    format!("{mode:?} · {difficulty:?}{map}")
}

pub fn board_title(Board { mode, difficulty, party }: Board) -> String {
    format!("{mode:?} · {difficulty:?} · {}", counted(party.into(), "player"))
}

/// A number with commas between its thousands.
pub fn grouped(number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
