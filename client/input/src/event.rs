//! Events, which are the same for keys, mouse and pads.

use glam::Vec2;

use crate::{Device, Key, Source};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Press(Press),
    Release(Device, Source),
    /// One comes just before each click.
    Point {
        at: Vec2,
        dragging: bool,
    },
    /// Notches upward.
    Wheel(i32),
    /// Which way a pad's right stick leans, if it does.
    Aim(Device, Option<Vec2>),
    Text(Device, String),
    /// An input method's unfinished text: so many code points of the last, and then these.
    Composing {
        kept: usize,
        text: String,
    },
    FocusLost,
    Unplugged(Device),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub device: Device,
    pub source: Source,
    /// It is being held down.
    pub repeat: bool,
    /// For shortcuts and editing: the key that means the same on a US keyboard, if one does.
    pub logical_key: Option<Key>,
    pub modifiers: Modifiers,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Modifiers: u8 {
        const SHIFT = 1;
        const CONTROL = 1 << 1;
        const ALT = 1 << 2;
        const COMMAND = 1 << 3;
        const NUM_LOCK = 1 << 4;
    }
}

impl Press {
    /// The arrow or editing key that a keypad key stands for, if Num Lock is off.
    pub fn keypad_navigation(&self) -> Option<Key> {
        let Source::Key(key) = self.source else { return None };
        // A Mac has no Num Lock, and its keypad always types.
        let types = cfg!(target_os = "macos") || self.modifiers.contains(Modifiers::NUM_LOCK);
        key.keypad_navigation().filter(|_| !types)
    }

    /// What a menu takes it for.
    pub fn menu_source(&self) -> Source {
        self.keypad_navigation().map_or(self.source, Source::Key)
    }
}

impl Event {
    pub fn press(device: Device, source: Source, repeat: bool) -> Event {
        let modifiers = Modifiers::empty();
        Event::Press(Press { device, source, repeat, logical_key: None, modifiers })
    }

    /// A press of a key in a US layout.
    pub fn key(device: Device, key: Key, modifiers: Modifiers) -> Event {
        let source = Source::Key(key);
        Event::Press(Press { device, source, repeat: false, logical_key: Some(key), modifiers })
    }

    /// The key or button that it presses, not counting a held one's repeats.
    pub fn pressed(&self) -> Option<Source> {
        let Event::Press(Press { source, repeat: false, .. }) = self else { return None };
        Some(*source)
    }

    pub fn device(&self) -> Option<Device> {
        match *self {
            Event::Press(Press { device, .. })
            | Event::Release(device, _)
            | Event::Aim(device, _)
            | Event::Text(device, _)
            | Event::Unplugged(device) => Some(device),
            Event::Point { .. } | Event::Wheel(_) | Event::Composing { .. } => {
                Some(Device::Keyboard)
            }
            Event::FocusLost => None,
        }
    }
}
