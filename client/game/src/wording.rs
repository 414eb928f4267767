//! How the menus name rooms, maps and boards.

use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::{Board, Challenge, Difficulty, MapName, Mode, RoomSettings, Threat};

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

/// A host's own map is called after its file.
pub fn map_title(map: &MapName) -> String {
    let built_in = ContentText::new("arena", map.as_str());
    if built_in.exists() {
        return built_in.name();
    }
    let mut letters = map.as_str().chars().map(|c| if c == '-' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "Threat 3" or "Daily 2027-01-31".
pub fn challenge_name(challenge: Challenge) -> String {
    match challenge {
        Challenge::Threat(threat) => tr!("challenge-threat", step = threat.step()),
        Challenge::Daily(day) => tr!("challenge-daily.dated", date = day.to_string()),
    }
}

/// "Threat 3" or "Daily". The first Threat goes without saying.
pub fn challenge_mark(challenge: Challenge) -> Option<String> {
    match challenge {
        Challenge::Daily(_) => Some(tr!("challenge-daily")),
        Challenge::Threat(threat) => (threat > Threat::FIRST).then(|| challenge_name(challenge)),
    }
}

/// The rule that a step adds to those below it.
pub fn threat_rule(threat: Threat) -> String {
    ContentText::new("threat", &threat.step().to_string()).name()
}

/// "Hard", "Hard · Threat 3" or "Daily 2027-01-31".
pub fn difficulty_title(difficulty: Difficulty, challenge: Challenge) -> String {
    match challenge {
        Challenge::Daily(_) => challenge_name(challenge),
        Challenge::Threat(Threat::FIRST) => difficulty_name(difficulty),
        _ => format!("{} · {}", difficulty_name(difficulty), challenge_name(challenge)),
    }
}

pub fn room_settings_title(settings: &RoomSettings) -> String {
    let RoomSettings { mode, difficulty, map, challenge } = settings;
    let map = map.as_ref().map_or(String::new(), |map| format!(" · {}", map_title(map)));
    format!("{} · {}{map}", mode_name(*mode), difficulty_title(*difficulty, *challenge))
}

pub fn board_title(Board { mode, difficulty, challenge, party, .. }: Board) -> String {
    let party = tr!("player-count", count = party);
    format!("{} · {} · {party}", mode_name(mode), difficulty_title(difficulty, challenge))
}
