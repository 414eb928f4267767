//! A keyboard on the screen, for typing with a pad. It gives the events that a real one would.

use glam::Vec2;
use sdl2::keyboard::{Keycode, Mod, Scancode};

use super::App;
use crate::input::{Device, Event, PadButton, Press, Source};
use crate::menu::Menu;
use crate::painter::{HEIGHT, Style};
use crate::palette::{EDGE, INK, LILAC};

const COLUMNS: usize = 12;
/// Three pages of four rows, less the room for the other keys.
const PAGES: [&str; 3] = [
    "1234567890-:qwertyuiop/#asdfghjkl.,'zxcvbnm",
    "!@$%&*()+=_;QWERTYUIOP[]ASDFGHJKL?~\"ZXCVBNM",
    "áàâäãåæçčéèêëíìîïłñóòôöõøœřšßúùûüýž<>{}|\\^`",
];
const KEY: Vec2 = Vec2::new(68.0, 42.0);
const PANEL: Vec2 = Vec2::new(910.0, 236.0);

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Letter(usize),
    Page,
    Space,
    Delete,
    Paste,
    Done,
}

pub struct Keyboard {
    keys: Menu<Key>,
    page: usize,
}

impl Keyboard {
    /// Opens, draws or closes it. Call after the screen has been drawn.
    pub fn follow(keyboard: &mut Option<Keyboard>, app: &mut App) {
        match app.painter.caret.filter(|_| app.typist.unwrap_or(app.input.in_use) != Device::Desk) {
            Some(caret) => keyboard.get_or_insert_with(Keyboard::new).draw(app, caret),
            None => *keyboard = None,
        }
    }

    /// Gives the event that the screen should have, if any.
    pub fn event(&mut self, event: &Event, app: &mut App) -> Option<Event> {
        let Event::Press(Press { device: device @ Device::Pad(_), source, repeat, .. }) = *event
        else {
            return Some(event.clone());
        };
        let key = match (source, repeat) {
            (Source::Pad(PadButton::B), false) => return Some(event.clone()),
            (Source::Pad(PadButton::X), _) => Key::Delete,
            (Source::Pad(PadButton::Y), false) => Key::Space,
            (Source::Pad(PadButton::LeftBumper | PadButton::RightBumper), false) => Key::Page,
            (Source::Pad(PadButton::Start), false) => Key::Done,
            _ => self.keys.event(event, app)?,
        };
        self.strike(key, device)
    }

    fn new() -> Keyboard {
        let letters = (0..PAGES[0].len()).map(Key::Letter);
        let keys = letters.chain([Key::Page, Key::Space, Key::Delete, Key::Paste, Key::Done]);
        Keyboard { keys: Menu::of(keys).in_columns(COLUMNS).sized(KEY).close_set(), page: 0 }
    }

    fn strike(&mut self, key: Key, device: Device) -> Option<Event> {
        let (key, meaning) = match key {
            Key::Letter(_) => return Some(Event::Text(device, label(key, self.page))),
            Key::Space => return Some(Event::Text(device, " ".into())),
            Key::Page => {
                self.page = (self.page + 1) % PAGES.len();
                return None;
            }
            Key::Delete => (Scancode::Backspace, (Keycode::Backspace, Mod::NOMOD)),
            Key::Paste => (Scancode::V, (Keycode::V, Mod::LCTRLMOD)),
            Key::Done => (Scancode::Return, (Keycode::Return, Mod::NOMOD)),
        };
        let source = Source::Key(key);
        Some(Event::Press(Press { device, source, repeat: false, meaning: Some(meaning) }))
    }

    fn draw(&mut self, app: &mut App, caret: Vec2) {
        let top = if caret.y < HEIGHT - PANEL.y - 80.0 { 408.0 } else { 120.0 };
        let middle = app.painter.width() / 2.0;
        let look = app.input.look();
        app.painter.plate(Vec2::new(middle - PANEL.x / 2.0, top), PANEL, INK, Some(EDGE));
        self.keys.relabel(|key| label(*key, self.page));
        self.keys.hang(&mut app.painter, Vec2::new(middle, top + 12.0));
        let hints = [
            (PadButton::A, "Type"),
            (PadButton::X, "Delete"),
            (PadButton::Y, "Space"),
            (PadButton::RightBumper, "More"),
            (PadButton::Start, "Done"),
            (PadButton::B, "Back"),
        ];
        let hints =
            hints.map(|(button, deed)| format!("{}  {deed}", Source::Pad(button).label(look)));
        app.painter.text(
            &hints.join("    ·    "),
            Vec2::new(middle, top + PANEL.y - 19.0),
            Style::centre(15, LILAC),
        );
    }
}

fn label(key: Key, page: usize) -> String {
    match key {
        Key::Letter(place) => PAGES[page].chars().nth(place).map(String::from).unwrap_or_default(),
        Key::Page => ["ABC", "áéñ", "abc"][page].into(),
        Key::Space => "␣".into(),
        Key::Delete => "⌫".into(),
        Key::Paste => "Paste".into(),
        Key::Done => "Done".into(),
    }
}
