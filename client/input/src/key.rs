//! A key, by its position, so that WASD is in the same place on any layout.

use std::sync::OnceLock;

use gobsmack_locale::{Message, tr};

/// Each line is a key's number and its name in the settings file, which never changes.
const NAMES: &str = include_str!("key_names.txt");

/// The keys of an ordinary keyboard whose names are words.
const WORDS: [(&str, Message); 26] = [
    ("Escape", Message("key-escape")),
    ("Return", Message("key-enter")),
    ("Backspace", Message("key-backspace")),
    ("Tab", Message("key-tab")),
    ("Space", Message("key-space")),
    ("CapsLock", Message("key-caps-lock")),
    ("PrintScreen", Message("key-print-screen")),
    ("ScrollLock", Message("key-scroll-lock")),
    ("Pause", Message("key-pause")),
    ("Insert", Message("key-insert")),
    ("Home", Message("key-home")),
    ("PageUp", Message("key-page-up")),
    ("Delete", Message("key-delete")),
    ("End", Message("key-end")),
    ("PageDown", Message("key-page-down")),
    ("Numlock", Message("key-num-lock")),
    ("Keypad Enter", Message("key-keypad-enter")),
    ("Application", Message("key-menu")),
    ("Left Ctrl", Message("key-left-ctrl")),
    ("Left Shift", Message("key-left-shift")),
    ("Left Alt", Message("key-left-alt")),
    ("Left GUI", Message("key-left-gui")),
    ("Right Ctrl", Message("key-right-ctrl")),
    ("Right Shift", Message("key-right-shift")),
    ("Right Alt", Message("key-right-alt")),
    ("Right GUI", Message("key-right-gui")),
];

static LABELLER: OnceLock<fn(Key) -> Option<String>> = OnceLock::new();

/// Says how to find what is printed on a key in the player's layout. Until then, it is a US one.
pub fn set_key_labeller(labeller: fn(Key) -> Option<String>) {
    LABELLER.get_or_init(|| labeller);
}

/// Its number is its USB usage, as an SDL scancode is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u16);

impl Key {
    pub const LEFT_SHIFT: Key = Key(225);
    pub const A: Key = Key(4);
    pub const B: Key = Key(5);
    pub const C: Key = Key(6);
    pub const D: Key = Key(7);
    pub const E: Key = Key(8);
    pub const F: Key = Key(9);
    pub const G: Key = Key(10);
    pub const H: Key = Key(11);
    pub const I: Key = Key(12);
    pub const J: Key = Key(13);
    pub const K: Key = Key(14);
    pub const L: Key = Key(15);
    pub const M: Key = Key(16);
    pub const N: Key = Key(17);
    pub const P: Key = Key(19);
    pub const Q: Key = Key(20);
    pub const R: Key = Key(21);
    pub const S: Key = Key(22);
    pub const T: Key = Key(23);
    pub const V: Key = Key(25);
    pub const W: Key = Key(26);
    pub const X: Key = Key(27);
    pub const Y: Key = Key(28);
    pub const Z: Key = Key(29);
    pub const NUM_1: Key = Key(30);
    pub const NUM_2: Key = Key(31);
    pub const NUM_3: Key = Key(32);
    pub const NUM_4: Key = Key(33);
    pub const RETURN: Key = Key(40);
    pub const ESCAPE: Key = Key(41);
    pub const BACKSPACE: Key = Key(42);
    pub const TAB: Key = Key(43);
    pub const SPACE: Key = Key(44);
    pub const F2: Key = Key(59);
    pub const F3: Key = Key(60);
    pub const F11: Key = Key(68);
    pub const F12: Key = Key(69);
    pub const INSERT: Key = Key(73);
    pub const HOME: Key = Key(74);
    pub const PAGE_UP: Key = Key(75);
    pub const DELETE: Key = Key(76);
    pub const END: Key = Key(77);
    pub const PAGE_DOWN: Key = Key(78);
    pub const RIGHT: Key = Key(79);
    pub const LEFT: Key = Key(80);
    pub const DOWN: Key = Key(81);
    pub const UP: Key = Key(82);
    pub const KP_ENTER: Key = Key(88);
    pub const KP_1: Key = Key(89);
    pub const KP_2: Key = Key(90);
    pub const KP_3: Key = Key(91);
    pub const KP_4: Key = Key(92);
    pub const KP_6: Key = Key(94);
    pub const KP_7: Key = Key(95);
    pub const KP_8: Key = Key(96);
    pub const KP_9: Key = Key(97);
    pub const KP_0: Key = Key(98);
    pub const KP_PERIOD: Key = Key(99);

    /// The key that has this lower-case Latin letter on a US keyboard.
    pub fn of_letter(letter: char) -> Option<Key> {
        letter.is_ascii_lowercase().then(|| Key(Key::A.0 + (letter as u16 - 'a' as u16)))
    }

    /// Its name on a US keyboard, or else its number.
    pub fn name(self) -> String {
        match names().find(|(key, _)| *key == self) {
            Some((_, name)) => name.to_owned(),
            None => format!("Key {}", self.0),
        }
    }

    pub fn from_name(name: &str) -> Option<Key> {
        match name.strip_prefix("Key ") {
            Some(number) => number.parse().ok().filter(|number| (1..512).contains(number)).map(Key),
            None => names().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|(key, _)| key),
        }
    }

    /// What is printed on it, in the player's own layout.
    pub fn label(self) -> String {
        let name = LABELLER.get().and_then(|label| label(self)).unwrap_or_else(|| self.name());
        match name.as_str() {
            "Left" => "←".into(),
            "Right" => "→".into(),
            "Up" => "↑".into(),
            "Down" => "↓".into(),
            _ => {
                if let Some((_, message)) = WORDS.into_iter().find(|(known, _)| *known == name) {
                    message.text()
                } else if let Some(rest) = name.strip_prefix("Keypad ") {
                    tr!("key-keypad", key = rest)
                } else {
                    name
                }
            }
        }
    }

    /// The key whose job this keypad key does with Num Lock off.
    pub fn keypad_navigation(self) -> Option<Key> {
        Some(match self {
            Key::KP_8 => Key::UP,
            Key::KP_2 => Key::DOWN,
            Key::KP_4 => Key::LEFT,
            Key::KP_6 => Key::RIGHT,
            Key::KP_7 => Key::HOME,
            Key::KP_1 => Key::END,
            Key::KP_9 => Key::PAGE_UP,
            Key::KP_3 => Key::PAGE_DOWN,
            Key::KP_0 => Key::INSERT,
            Key::KP_PERIOD => Key::DELETE,
            _ => return None,
        })
    }
}

fn names() -> impl Iterator<Item = (Key, &'static str)> {
    NAMES.lines().filter_map(|line| {
        let (number, name) = line.split_once(' ')?;
        Some((Key(number.parse().ok()?), name))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_comes_back_from_its_name() {
        for key in (1..512).map(Key) {
            assert_eq!(Key::from_name(&key.name()), Some(key));
        }
    }
}
