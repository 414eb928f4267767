//! How the menus name rooms, maps and boards.

use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::{Board, Difficulty, MapName, Mode, RoomSettings};

pub fn mode_name(mode: Mode) -> String {
    ContentText::new("mode", mode.key()).name()
}

/// A few words on what a mode is.
pub fn mode_pitch(mode: Mode) -> String {
    ContentText::new("pitch", mode.key()).name()
}

/// The line under a mode's page of How to Play.
pub fn mode_footnote(mode: Mode) -> String {
    ContentText::new("footnote", mode.key()).name()
}

/// What a mode counts its progress in: "Wave", "Level" or "Stage".
pub fn progress_heading(mode: Mode) -> String {
    match mode {
        Mode::Siege | Mode::Warren => tr!("progress-wave"),
        Mode::Skyway => tr!("progress-level"),
        Mode::Expedition => tr!("progress-stage"),
    }
}

/// "7:05".
pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "Wave 3" or "Level 3".
pub fn progress_title(mode: Mode, number: u32) -> String {
    match mode {
        Mode::Siege | Mode::Warren => tr!("progress-wave.numbered", number = number),
        Mode::Skyway => tr!("progress-level.numbered", number = number),
        Mode::Expedition => tr!("progress-stage.numbered", number = number),
    }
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

pub fn board_title(Board { mode, difficulty, party, .. }: Board) -> String {
    let party = tr!("player-count", count = party);
    format!("{} · {} · {party}", mode_name(mode), difficulty_name(difficulty))
}
