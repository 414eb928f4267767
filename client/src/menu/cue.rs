//! What an event means to a menu. No screen reads keys for this by itself.

use gobsmack_motion::Buttons;
use sdl2::event::Event;
use sdl2::keyboard::Scancode;

use crate::bindings::{BACK, CHAT, STEERING, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Each goes -1 for up or left, and 1 for down or right.
    Down(i32),
    Across(i32),
    Page(i32),
    Select,
    Back,
}

impl Cue {
    pub fn of(event: &Event) -> Option<Cue> {
        let Event::KeyDown { scancode: Some(key), repeat, .. } = *event else { return None };
        let steering = STEERING.buttons(Source::Key(key));
        Some(match key {
            Scancode::Return | Scancode::KpEnter | Scancode::Space if !repeat => Cue::Select,
            Scancode::PageUp => Cue::Page(-1),
            Scancode::PageDown => Cue::Page(1),
            _ if Source::pressed_by(event) == Some(BACK) => Cue::Back,
            _ if steering == Buttons::UP => Cue::Down(-1),
            _ if steering == Buttons::DOWN => Cue::Down(1),
            _ if steering == Buttons::LEFT => Cue::Across(-1),
            _ if steering == Buttons::RIGHT => Cue::Across(1),
            _ => return None,
        })
    }
}

pub fn is_back(event: &Event) -> bool {
    Cue::of(event) == Some(Cue::Back)
}

/// Whether an event belongs to a text field, when there is one, and not to the menu beside it.
pub fn is_typing(event: &Event) -> bool {
    use Scancode::{Down, Escape, KpEnter, Return, Up};
    match event {
        Event::KeyDown { scancode: Some(Return | KpEnter | Escape | Up | Down), .. } => false,
        _ => matches!(event, Event::KeyDown { .. } | Event::TextInput { .. }),
    }
}

/// Enter opens the chat too, unless there is something on the screen for it to select.
pub fn opens_chat(event: &Event, selecting: bool) -> bool {
    let enter = !selecting && !is_typing(event) && Cue::of(event) == Some(Cue::Select);
    enter || Source::pressed_by(event) == Some(CHAT)
}
