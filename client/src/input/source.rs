//! Anything that can be pressed, with its name on the screen and in the settings file.

use sdl2::keyboard::{Keycode, Scancode};
use sdl2::mouse::MouseButton;
use serde::{Deserialize, Serialize};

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
    /// By position, so that WASD is in the same place on any layout.
    Key(Scancode),
    Mouse(MouseButton),
    Pad(PadButton),
    /// The left stick, as eight ways: a diagonal leans two.
    Lean(Way),
    /// The same as four ways, for what a glancing lean must not set off.
    Push(Way),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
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
pub enum Look {
    #[default]
    Desk,
    Xbox,
    PlayStation,
}

impl Source {
    pub fn is_on(self, look: Look) -> bool {
        matches!(self, Source::Key(_) | Source::Mouse(_)) == (look == Look::Desk)
    }

    pub fn is_on_dpad(self) -> bool {
        use PadButton::{Down, Left, Right, Up};
        matches!(self, Source::Pad(Up | Down | Left | Right))
    }

    /// Whether it would come back from the settings file.
    pub fn can_be_bound(self) -> bool {
        !matches!(self, Source::Lean(_) | Source::Push(_))
            && String::from(self).try_into() == Ok(self)
    }

    /// What is printed on it. For a key, that is in the player's own layout.
    pub fn label(self, look: Look) -> String {
        match self {
            Source::Key(Scancode::Left) => "←".into(),
            Source::Key(Scancode::Right) => "→".into(),
            Source::Key(Scancode::Up) => "↑".into(),
            Source::Key(Scancode::Down) => "↓".into(),
            Source::Key(Scancode::Escape) => "Esc".into(),
            Source::Key(Scancode::Return) => "Enter".into(),
            Source::Key(key) => {
                let printed = Keycode::from_scancode(key).map(Keycode::name);
                // SDL makes capitals only of Latin letters.
                let capital = |name: String| {
                    if name.chars().count() == 1 && name != "ß" {
                        name.to_uppercase()
                    } else {
                        name
                    }
                };
                let printed = printed.map(capital);
                printed.filter(|name| !name.is_empty()).unwrap_or(self.into())
            }
            Source::Mouse(MouseButton::Left) => "Click".into(),
            Source::Mouse(MouseButton::X1) => "Mouse 4".into(),
            Source::Mouse(MouseButton::X2) => "Mouse 5".into(),
            Source::Mouse(button) => format!("{button:?} click"),
            Source::Pad(button) => button.label(look).into(),
            Source::Lean(_) => "Left stick".into(),
            Source::Push(way) => format!("Stick {}", format!("{way:?}").to_lowercase()),
        }
    }
}

impl PadButton {
    fn label(self, look: Look) -> &'static str {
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
        if look == Look::PlayStation { play_station } else { xbox }
    }
}

/// A key is stored under the name of the one in its place on a US keyboard, or else its number.
impl From<Source> for String {
    fn from(source: Source) -> String {
        match source {
            Source::Key(key) if Scancode::from_name(key.name()) == Some(key) => key.name().into(),
            Source::Key(key) => format!("Key {}", key as i32),
            Source::Mouse(_) | Source::Pad(_) => {
                let known = BUTTONS.into_iter().find(|(button, _)| *button == source);
                known.map_or("Mouse Unknown", |(_, name)| name).into()
            }
            Source::Lean(_) | Source::Push(_) => unreachable!("the stick cannot be rebound"),
        }
    }
}

impl TryFrom<String> for Source {
    type Error = String;

    fn try_from(name: String) -> Result<Source, String> {
        let source = match name.split_once(' ') {
            Some(("Mouse" | "Pad", _)) => {
                BUTTONS.into_iter().find(|(_, known)| *known == name).map(|(button, _)| button)
            }
            Some(("Key", number)) => number.parse().ok().and_then(key_numbered).map(Source::Key),
            // `Scancode::from_name` panics on the names that SDL has and the sdl2 crate lacks.
            _ => (1..Scancode::Num as i32)
                .filter_map(Scancode::from_i32)
                .find(|key| !name.is_empty() && key.name().eq_ignore_ascii_case(&name))
                .map(Source::Key),
        };
        source.ok_or(format!("{name:?} is not the name of a key or a button"))
    }
}

/// The keys that SDL has no name of their own for. Its own conversion must not be given any number.
fn key_numbered(number: i32) -> Option<Scancode> {
    use Scancode::*;
    let unnamed = [
        NonUsBackslash,
        NonUsHash,
        Return2,
        International1,
        International2,
        International3,
        International4,
        International5,
        Lang1,
        Lang2,
    ];
    unnamed.into_iter().find(|key| *key as i32 == number)
}
