//! Which keys do what. They go by position, so WASD is in the same place on any layout.

use gobsmack_motion::Buttons;
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::mouse::MouseButton;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(Scancode),
    Mouse(MouseButton),
}

pub const RESTART: Source = Source::Key(Scancode::R);
pub const CHAT: Source = Source::Key(Scancode::T);
pub const GAUGES: Source = Source::Key(Scancode::F3);
pub const BACK: Source = Source::Key(Scancode::Escape);

/// For menus.
pub const STEERING: Keymap = {
    use Scancode::*;
    use Source::Key;
    Keymap(&[
        (Buttons::LEFT, &[Key(A), Key(Left)]),
        (Buttons::RIGHT, &[Key(D), Key(Right)]),
        (Buttons::UP, &[Key(W), Key(Up)]),
        (Buttons::DOWN, &[Key(S), Key(Down)]),
    ])
};

/// The keys of each button, in one mode.
#[derive(Clone, Copy, Default)]
pub struct Keymap(pub &'static [(Buttons, &'static [Source])]);

impl Keymap {
    pub fn sources(self, button: Buttons) -> &'static [Source] {
        self.0.iter().find(|(bound, _)| *bound == button).map_or(&[], |(_, sources)| sources)
    }

    pub fn buttons(self, source: Source) -> Buttons {
        self.0
            .iter()
            .filter(|(_, sources)| sources.contains(&source))
            .map(|(button, _)| *button)
            .collect()
    }

    /// What is printed on the first key of a button.
    pub fn label(self, button: Buttons) -> String {
        self.sources(button).first().map(|source| source.label()).unwrap_or_default()
    }
}

impl Source {
    /// What is printed on the key, in the player's own layout.
    pub fn label(self) -> String {
        match self {
            Source::Key(Scancode::Left) => "←".into(),
            Source::Key(Scancode::Right) => "→".into(),
            Source::Key(Scancode::Up) => "↑".into(),
            Source::Key(Scancode::Down) => "↓".into(),
            Source::Key(Scancode::Escape) => "Esc".into(),
            Source::Key(key) => {
                Keycode::from_scancode(key).map_or(key.name().into(), Keycode::name)
            }
            Source::Mouse(MouseButton::Left) => "Click".into(),
            Source::Mouse(button) => format!("{button:?} click"),
        }
    }

    /// The key or button that an event presses, not counting a held key's repeats.
    pub fn pressed_by(event: &Event) -> Option<Source> {
        match *event {
            Event::KeyDown { scancode, repeat: false, .. } => scancode.map(Source::Key),
            Event::MouseButtonDown { mouse_btn, .. } => Some(Source::Mouse(mouse_btn)),
            _ => None,
        }
    }
}
