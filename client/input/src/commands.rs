//! The keys and buttons that are the same in every mode.

use crate::{Event, Glyphs, Key, PadButton, Source};

#[derive(Clone, Copy, PartialEq)]
pub struct Command {
    pub title: &'static str,
    key: Key,
    pad: Option<PadButton>,
}

pub const PAUSE: Command = Command::new("Pause", Key::ESCAPE, Some(PadButton::Start));
pub const CHAT: Command = Command::new("Chat", Key::T, None);
pub const SCOREBOARD: Command = Command::new("Scoreboard", Key::TAB, Some(PadButton::View));
pub const WATCH: Command = Command::new("Watch another", Key::Z, Some(PadButton::B));
pub const JOIN: Command = Command::new("Join the couch", Key::F2, Some(PadButton::Start));
/// Each of these says its title.
pub const HELP: Command = Command::new("Help!", Key::F, Some(PadButton::LeftStick));
pub const BOMB_NOW: Command = Command::new("Bomb now!", Key::G, Some(PadButton::RightStick));
pub const FOLLOW_ME: Command = Command::new("Follow me!", Key::V, Some(PadButton::LeftTrigger));
pub const NET_GRAPH: Command = Command::new("Gauges", Key::F3, None);
pub const FULLSCREEN: Command = Command::new("Fullscreen", Key::F11, None);
pub const SCREENSHOT: Command = Command::new("Screenshot", Key::F12, None);
/// These are not heard during play, so a hero's actions can share them.
pub const RESTART: Command = Command::new("Play again", Key::R, None);
pub const SELECT: Command = Command::new("Select", Key::RETURN, Some(PadButton::A));
pub const BACK: Command = Command::new("Back", Key::ESCAPE, Some(PadButton::B));

/// The Controls screen warns of an action that is put on one of these.
pub const DURING_PLAY: &[Command] = &[
    PAUSE, CHAT, SCOREBOARD, WATCH, JOIN, HELP, BOMB_NOW, FOLLOW_ME, NET_GRAPH, FULLSCREEN,
    SCREENSHOT,
];

impl Command {
    const fn new(title: &'static str, key: Key, pad: Option<PadButton>) -> Command {
        Command { title, key, pad }
    }

    pub fn is_on(self, source: Source) -> bool {
        source == Source::Key(self.key) || self.pad.map(Source::Pad) == Some(source)
    }

    pub fn is_given(self, event: &Event) -> bool {
        event.pressed().is_some_and(|source| self.is_on(source))
    }

    /// There is none if that device has no such button.
    pub fn label(self, glyphs: Glyphs) -> Option<String> {
        let source =
            if glyphs == Glyphs::Keyboard { Source::Key(self.key) } else { Source::Pad(self.pad?) };
        Some(source.label(glyphs))
    }
}
