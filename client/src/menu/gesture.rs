//! What an event means to a menu. No screen reads keys for this by itself.

use sdl2::keyboard::Scancode;
use sdl2::mouse::MouseButton;

use crate::commands::{BACK, CHAT, SELECT};
use crate::input::{Event, PadButton, Press, Source, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Each goes -1 for up or left, and 1 for down or right.
    Down(i32),
    Across(i32),
    Page(i32),
    Select,
    Back,
}

impl Gesture {
    pub fn of(event: &Event) -> Option<Gesture> {
        use Scancode::{A, D, Down, KpEnter, Left, PageDown, PageUp, Right, S, Space, Up, W};
        use Source::{Key, Mouse, Pad, Push};
        let Event::Press(press) = *event else { return None };
        let source = press.menu_source();
        Some(match source {
            Key(W | Up) | Pad(PadButton::Up) | Push(Way::Up) => Gesture::Down(-1),
            Key(S | Down) | Pad(PadButton::Down) | Push(Way::Down) => Gesture::Down(1),
            Key(A | Left) | Pad(PadButton::Left) | Push(Way::Left) => Gesture::Across(-1),
            Key(D | Right) | Pad(PadButton::Right) | Push(Way::Right) => Gesture::Across(1),
            Key(PageUp) | Pad(PadButton::LeftBumper) => Gesture::Page(-1),
            Key(PageDown) | Pad(PadButton::RightBumper) => Gesture::Page(1),
            _ if press.repeat => return None,
            Key(KpEnter | Space) => Gesture::Select,
            Mouse(MouseButton::X1) => Gesture::Back,
            _ if SELECT.is_on(source) => Gesture::Select,
            _ if BACK.is_on(source) => Gesture::Back,
            _ => return None,
        })
    }
}

pub fn is_back(event: &Event) -> bool {
    Gesture::of(event) == Some(Gesture::Back)
}

pub fn is_click(event: &Event) -> bool {
    event.pressed() == Some(Source::Mouse(MouseButton::Left))
}

/// Whether an event belongs to a text field, when there is one, and not to the menu beside it.
pub fn is_typing(event: &Event) -> bool {
    use Scancode::{Down, Escape, KpEnter, Return, Up};
    match event {
        Event::Press(press @ Press { source: Source::Key(_), .. }) => {
            !matches!(press.menu_source(), Source::Key(Return | KpEnter | Escape | Up | Down))
        }
        _ => matches!(event, Event::Text(_, _) | Event::Composing { .. }),
    }
}

/// Enter opens the chat too, unless there is something on the screen for it to select.
pub fn opens_chat(event: &Event, selecting: bool) -> bool {
    let enter = matches!(event.pressed(), Some(Source::Key(Scancode::Return | Scancode::KpEnter)));
    enter && !selecting || CHAT.is_given(event)
}
