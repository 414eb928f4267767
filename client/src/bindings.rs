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
pub const GAUGES: Source = Source::Key(Scancode::F3);
pub const BACK: Source = Source::Key(Scancode::Escape);

const BINDINGS: [(Buttons, &[Source]); 8] = {
    use Scancode::*;
    use Source::{Key, Mouse};
    [
        (Buttons::LEFT, &[Key(A), Key(Left)]),
        (Buttons::RIGHT, &[Key(D), Key(Right)]),
        (Buttons::UP, &[Key(W), Key(Up), Key(Space)]),
        (Buttons::DOWN, &[Key(S), Key(Down)]),
        (Buttons::GUN, &[Key(J), Key(X), Mouse(MouseButton::Left)]),
        (Buttons::SWORD, &[Key(H), Key(C), Mouse(MouseButton::Right)]),
        (Buttons::BOW, &[Key(B), Key(E), Mouse(MouseButton::Middle)]),
        (Buttons::BOMB, &[Key(K), Key(Q)]),
    ]
};

pub fn sources(button: Buttons) -> &'static [Source] {
    BINDINGS.iter().find(|(bound, _)| *bound == button).map_or(&[], |(_, sources)| sources)
}

/// What is printed on the first key of a button.
pub fn label(button: Buttons) -> String {
    sources(button).first().map(|source| source.label()).unwrap_or_default()
}

impl Source {
    pub fn buttons(self) -> Buttons {
        BINDINGS
            .iter()
            .filter(|(_, sources)| sources.contains(&self))
            .map(|(button, _)| *button)
            .collect()
    }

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
