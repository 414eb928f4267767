//! How the menus name rooms, maps and boards.

use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::{Board, Difficulty, MapName, Mode, RoomSettings};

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

pub fn mode_name(mode: Mode) -> String {
    ContentText::new("mode", mode.key()).name()
}

pub fn difficulty_name(difficulty: Difficulty) -> String {
    ContentText::new("difficulty", difficulty.key()).name()
}

pub fn map_title(map: &MapName) -> String {
    let mut letters = map.as_str().chars().map(|c| if c == '-' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn room_settings_title(RoomSettings { mode, difficulty, map }: &RoomSettings) -> String {
    let map = map.as_ref().map_or(String::new(), |map| format!(" · {}", map_title(map)));
    format!("{} · {}{map}", mode_name(*mode), difficulty_name(*difficulty))
}

pub fn board_title(Board { mode, difficulty, party }: Board) -> String {
    let party = tr!("player-count", count = party);
    format!("{} · {} · {party}", mode_name(mode), difficulty_name(difficulty))
}
