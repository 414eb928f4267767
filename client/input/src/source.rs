//! Anything that can be pressed, with its name on the screen and in the settings file.

use serde::{Deserialize, Serialize};

use crate::Key;

/// With their names in the settings file, which never change.
const BUTTONS: [(Source, &str); 21] = [
    (Source::Mouse(MouseButton::Left), "Mouse Left"),
    (Source::Mouse(MouseButton::Right), "Mouse Right"),
    (Source::Mouse(MouseButton::Middle), "Mouse Middle"),
    (Source::Mouse(MouseButton::X1), "Mouse X1"),
    (Source::Mouse(MouseButton::X2), "Mouse X2"),
    (Source::Pad(PadButton::A), "Pad A"),
    (Source::Pad(PadButton::B), "Pad B"),
    (Source::Pad(PadButton::X), "Pad X"),
    (Source::Pad(PadButton::Y), "Pad Y"),
    (Source::Pad(PadButton::View), "Pad View"),
    (Source::Pad(PadButton::Start), "Pad Start"),
    (Source::Pad(PadButton::LeftBumper), "Pad LeftBumper"),
    (Source::Pad(PadButton::RightBumper), "Pad RightBumper"),
    (Source::Pad(PadButton::LeftTrigger), "Pad LeftTrigger"),
    (Source::Pad(PadButton::RightTrigger), "Pad RightTrigger"),
    (Source::Pad(PadButton::LeftStick), "Pad LeftStick"),
    (Source::Pad(PadButton::RightStick), "Pad RightStick"),
    (Source::Pad(PadButton::Up), "Pad Up"),
    (Source::Pad(PadButton::Down), "Pad Down"),
    (Source::Pad(PadButton::Left), "Pad Left"),
    (Source::Pad(PadButton::Right), "Pad Right"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Source {
    Key(Key),
    Mouse(MouseButton),
    Pad(PadButton),
    /// The left stick, as eight ways: a diagonal leans two.
    Lean(Direction),
    /// The same as four ways, for what a glancing lean must not set off.
    Push(Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
    X1,
    X2,
}

/// By their names on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    View,
    Start,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

/// What is printed on a device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glyphs {
    #[default]
    Keyboard,
    Xbox,
    PlayStation,
}

impl Source {
    pub fn is_on(self, glyphs: Glyphs) -> bool {
        matches!(self, Source::Key(_) | Source::Mouse(_)) == (glyphs == Glyphs::Keyboard)
    }

    pub fn is_on_dpad(self) -> bool {
        use PadButton::{Down, Left, Right, Up};
        matches!(self, Source::Pad(Up | Down | Left | Right))
    }

    /// The stick's actions are fixed.
    pub fn can_be_bound(self) -> bool {
        !matches!(self, Source::Lean(_) | Source::Push(_))
    }

    /// What is printed on it. For a key, that is in the player's own layout.
    pub fn label(self, glyphs: Glyphs) -> String {
        match self {
            Source::Key(key) => key.label(),
            Source::Mouse(MouseButton::Left) => "Click".into(),
            Source::Mouse(MouseButton::X1) => "Mouse 4".into(),
            Source::Mouse(MouseButton::X2) => "Mouse 5".into(),
            Source::Mouse(button) => format!("{button:?} click"),
            Source::Pad(button) => button.label(glyphs).into(),
            Source::Lean(_) => "Left stick".into(),
            Source::Push(way) => format!("Stick {}", format!("{way:?}").to_lowercase()),
        }
    }
}

impl PadButton {
    fn label(self, glyphs: Glyphs) -> &'static str {
        let (xbox, play_station) = match self {
            PadButton::A => ("A", "✕"),
            PadButton::B => ("B", "○"),
            PadButton::X => ("X", "□"),
            PadButton::Y => ("Y", "△"),
            PadButton::View => ("View", "Share"),
            PadButton::Start => ("Start", "Options"),
            PadButton::LeftBumper => ("LB", "L1"),
            PadButton::RightBumper => ("RB", "R1"),
            PadButton::LeftTrigger => ("LT", "L2"),
            PadButton::RightTrigger => ("RT", "R2"),
            PadButton::LeftStick => ("LS", "L3"),
            PadButton::RightStick => ("RS", "R3"),
            PadButton::Up => return "D-pad ↑",
            PadButton::Down => return "D-pad ↓",
            PadButton::Left => return "D-pad ←",
            PadButton::Right => return "D-pad →",
        };
        if glyphs == Glyphs::PlayStation { play_station } else { xbox }
    }
}

impl From<Source> for String {
    fn from(source: Source) -> String {
        if let Source::Key(key) = source {
            return key.name();
        }
        let known = BUTTONS.into_iter().find(|(button, _)| *button == source);
        known.expect("the stick cannot be rebound").1.into()
    }
}

impl TryFrom<String> for Source {
    type Error = String;

    fn try_from(name: String) -> Result<Source, String> {
        let button =
            BUTTONS.into_iter().find(|(_, known)| *known == name).map(|(button, _)| button);
        button
            .or_else(|| Key::from_name(&name).map(Source::Key))
            .ok_or(format!("{name:?} is not the name of a key or a button"))
    }
}
