//! The keys and buttons that are the same in every mode.

use gobsmack_locale::Message;
use gobsmack_protocol::QuickCall;

use crate::{Event, Glyphs, Key, PadButton, Source};

#[derive(Clone, Copy, PartialEq)]
pub struct Command {
    name: Message,
    key: Key,
    pad: Option<PadButton>,
}

pub const PAUSE: Command =
    Command::new(Message("command-pause"), Key::ESCAPE, Some(PadButton::Start));
pub const CHAT: Command = Command::new(Message("command-chat"), Key::T, None);
pub const SCOREBOARD: Command =
    Command::new(Message("command-scoreboard"), Key::TAB, Some(PadButton::View));
pub const WATCH: Command = Command::new(Message("command-watch"), Key::Z, Some(PadButton::B));
pub const JOIN: Command = Command::new(Message("command-join"), Key::F2, Some(PadButton::Start));
pub const HELP: Command = Command::new(Message("call-help"), Key::F, Some(PadButton::LeftStick));
pub const BOMB_NOW: Command =
    Command::new(Message("call-bomb-now"), Key::G, Some(PadButton::RightStick));
/// On a pad it has the button of [`WATCH`], which is of use only to a player who is down.
pub const FOLLOW_ME: Command = Command::new(Message("call-follow-me"), Key::V, Some(PadButton::B));
pub const NET_GRAPH: Command = Command::new(Message("command-net-graph"), Key::F3, None);
pub const FULLSCREEN: Command = Command::new(Message("command-fullscreen"), Key::F11, None);
pub const SCREENSHOT: Command = Command::new(Message("command-screenshot"), Key::F12, None);
/// These are not read during play, so a hero's actions can share them.
pub const RESTART: Command = Command::new(Message("command-restart"), Key::R, None);
pub const SELECT: Command =
    Command::new(Message("command-select"), Key::RETURN, Some(PadButton::A));
pub const BACK: Command = Command::new(Message("command-back"), Key::ESCAPE, Some(PadButton::B));

/// The Controls screen warns of an action that is put on one of these.
pub const DURING_PLAY: &[Command] = &[
    PAUSE, CHAT, SCOREBOARD, WATCH, JOIN, HELP, BOMB_NOW, FOLLOW_ME, NET_GRAPH, FULLSCREEN,
    SCREENSHOT,
];

/// The command that makes a quick-chat call.
pub fn for_call(call: QuickCall) -> Command {
    match call {
        QuickCall::Help => HELP,
        QuickCall::BombNow => BOMB_NOW,
        QuickCall::FollowMe => FOLLOW_ME,
    }
}

impl Command {
    const fn new(name: Message, key: Key, pad: Option<PadButton>) -> Command {
        Command { name, key, pad }
    }

    pub fn name(self) -> String {
        self.name.text()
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
