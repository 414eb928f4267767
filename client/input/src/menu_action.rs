//! What an event means to a menu. No screen reads keys for this by itself.

use crate::commands::{BACK, CHAT, SELECT};
use crate::{Direction, Event, Key, MouseButton, PadButton, Press, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    /// Each goes -1 for up or left, and 1 for down or right.
    Down(i32),
    Across(i32),
    Page(i32),
    Select,
    Back,
}

impl MenuAction {
    pub fn of(event: &Event) -> Option<MenuAction> {
        use Source::{Mouse, Pad, Push};
        let Event::Press(press) = *event else { return None };
        let source = press.menu_source();
        Some(match source {
            Source::Key(Key::W | Key::UP) | Pad(PadButton::Up) | Push(Direction::Up) => {
                MenuAction::Down(-1)
            }
            Source::Key(Key::S | Key::DOWN) | Pad(PadButton::Down) | Push(Direction::Down) => {
                MenuAction::Down(1)
            }
            Source::Key(Key::A | Key::LEFT) | Pad(PadButton::Left) | Push(Direction::Left) => {
                MenuAction::Across(-1)
            }
            Source::Key(Key::D | Key::RIGHT) | Pad(PadButton::Right) | Push(Direction::Right) => {
                MenuAction::Across(1)
            }
            Source::Key(Key::PAGE_UP) | Pad(PadButton::LeftBumper) => MenuAction::Page(-1),
            Source::Key(Key::PAGE_DOWN) | Pad(PadButton::RightBumper) => MenuAction::Page(1),
            _ if press.repeat => return None,
            Source::Key(Key::KP_ENTER | Key::SPACE) => MenuAction::Select,
            Mouse(MouseButton::X1) => MenuAction::Back,
            _ if SELECT.is_on(source) => MenuAction::Select,
            _ if BACK.is_on(source) => MenuAction::Back,
            _ => return None,
        })
    }
}

pub fn is_back(event: &Event) -> bool {
    MenuAction::of(event) == Some(MenuAction::Back)
}

pub fn is_click(event: &Event) -> bool {
    event.pressed() == Some(Source::Mouse(MouseButton::Left))
}

/// Whether an event belongs to a text field, when there is one, and not to the menu beside it.
pub fn is_typing(event: &Event) -> bool {
    match event {
        Event::Press(press @ Press { source: Source::Key(_), .. }) => !matches!(
            press.menu_source(),
            Source::Key(Key::RETURN | Key::KP_ENTER | Key::ESCAPE | Key::UP | Key::DOWN)
        ),
        _ => matches!(event, Event::Text(_, _) | Event::Composing { .. }),
    }
}

/// Enter opens the chat too, unless there is something on the screen for it to select.
pub fn opens_chat(event: &Event, selecting: bool) -> bool {
    let enter = matches!(event.pressed(), Some(Source::Key(Key::RETURN | Key::KP_ENTER)));
    enter && !selecting || CHAT.is_given(event)
}
