//! Anything that can be pressed, with its name on the screen and in the settings file.

use gobsmack_locale::{Message, quoted, tr};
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
    /// The left stick in eight directions: a diagonal holds two of these.
    Lean(Direction),
    /// The left stick in four directions, for actions that a diagonal must not trigger.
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
            Source::Mouse(MouseButton::Left) => tr!("mouse-left"),
            Source::Mouse(MouseButton::X1) => tr!("mouse-4"),
            Source::Mouse(MouseButton::X2) => tr!("mouse-5"),
            Source::Mouse(MouseButton::Middle) => tr!("mouse-middle"),
            Source::Mouse(MouseButton::Right) => tr!("mouse-right"),
            Source::Pad(button) => button.label(glyphs),
            Source::Lean(_) => tr!("stick-left-hand"),
            Source::Push(Direction::Up) => tr!("stick-push-up"),
            Source::Push(Direction::Down) => tr!("stick-push-down"),
            Source::Push(Direction::Left) => tr!("stick-push-left"),
            Source::Push(Direction::Right) => tr!("stick-push-right"),
        }
    }
}

impl PadButton {
    fn label(self, glyphs: Glyphs) -> String {
        let (xbox, play_station) = match self {
            PadButton::A => (Message("pad-a"), Message("pad-a.playstation")),
            PadButton::B => (Message("pad-b"), Message("pad-b.playstation")),
            PadButton::X => (Message("pad-x"), Message("pad-x.playstation")),
            PadButton::Y => (Message("pad-y"), Message("pad-y.playstation")),
            PadButton::View => (Message("pad-view"), Message("pad-view.playstation")),
            PadButton::Start => (Message("pad-start"), Message("pad-start.playstation")),
            PadButton::LeftBumper => {
                (Message("pad-left-bumper"), Message("pad-left-bumper.playstation"))
            }
            PadButton::RightBumper => {
                (Message("pad-right-bumper"), Message("pad-right-bumper.playstation"))
            }
            PadButton::LeftTrigger => {
                (Message("pad-left-trigger"), Message("pad-left-trigger.playstation"))
            }
            PadButton::RightTrigger => {
                (Message("pad-right-trigger"), Message("pad-right-trigger.playstation"))
            }
            PadButton::LeftStick => {
                (Message("pad-left-stick"), Message("pad-left-stick.playstation"))
            }
            PadButton::RightStick => {
                (Message("pad-right-stick"), Message("pad-right-stick.playstation"))
            }
            PadButton::Up => return tr!("pad-up"),
            PadButton::Down => return tr!("pad-down"),
            PadButton::Left => return tr!("pad-left"),
            PadButton::Right => return tr!("pad-right"),
        };
        if glyphs == Glyphs::PlayStation { play_station } else { xbox }.text()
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
            .ok_or_else(|| tr!("file-bad-key-name", name = quoted(&name)))
    }
}
