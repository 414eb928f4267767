//! A keyboard on the screen, for typing with a pad. It gives the events that a real one would.

use glam::Vec2;
use gobsmack_art::Surface;
use gobsmack_input::{Device, Event, Key, Modifiers, PadButton, Press, Source};
use gobsmack_locale::{Message, tr};
use gobsmack_render::{Align, HEIGHT};

use crate::widgets::{FROM_BELOW, column, grid, hint, iron, plank, row, text};
use crate::{Ui, View};

const COLUMNS: usize = 12;
/// Four rows, less the five other keys.
const LETTERS: usize = 4 * COLUMNS - 5;
/// The letters of each page, and its name.
const PAGES: [(Message, Message); 3] = [
    (Message("keyboard-page-lower"), Message("keyboard-page-lower.name")),
    (Message("keyboard-page-upper"), Message("keyboard-page-upper.name")),
    (Message("keyboard-page-accents"), Message("keyboard-page-accents.name")),
];

#[derive(Clone, Copy, PartialEq)]
enum KeyCap {
    Letter(usize),
    Page,
    Space,
    Delete,
    Paste,
    Done,
}

#[derive(Default)]
pub struct OnScreenKeyboard {
    keys: View<KeyCap>,
    page: usize,
}

impl OnScreenKeyboard {
    /// Opens, draws or closes it. Call after the screen has been drawn.
    pub fn update(keyboard: &mut Option<OnScreenKeyboard>, ui: &mut Ui) {
        let has_pad = ui.input_owner.unwrap_or(ui.devices.in_use) != Device::Keyboard;
        match ui.painter.caret {
            Some(caret) if has_pad => keyboard.get_or_insert_default().draw(ui, caret),
            _ => *keyboard = None,
        }
    }

    /// Gives the event that the screen should have, if any.
    pub fn event(&mut self, event: &Event, ui: &mut Ui) -> Option<Event> {
        let Event::Press(Press { device: device @ Device::Pad(_), source, repeat, .. }) = *event
        else {
            return Some(event.clone());
        };
        let key = match (source, repeat) {
            (Source::Pad(PadButton::B), false) => return Some(event.clone()),
            (Source::Pad(PadButton::X), _) => KeyCap::Delete,
            (Source::Pad(PadButton::Y), false) => KeyCap::Space,
            (Source::Pad(PadButton::LeftBumper | PadButton::RightBumper), false) => KeyCap::Page,
            (Source::Pad(PadButton::Start), false) => KeyCap::Done,
            _ => self.keys.choice(event, ui)?,
        };
        self.press(key, device)
    }

    fn press(&mut self, key: KeyCap, device: Device) -> Option<Event> {
        Some(match key {
            KeyCap::Letter(_) => Event::Text(device, label(key, self.page)),
            KeyCap::Space => Event::Text(device, " ".into()),
            KeyCap::Page => {
                self.page = (self.page + 1) % PAGES.len();
                return None;
            }
            KeyCap::Delete => Event::key(device, Key::BACKSPACE, Modifiers::empty()),
            KeyCap::Paste => Event::key(device, Key::V, Modifiers::CONTROL),
            KeyCap::Done => Event::key(device, Key::RETURN, Modifiers::empty()),
        })
    }

    fn draw(&mut self, ui: &mut Ui, caret: Vec2) {
        let others = [KeyCap::Page, KeyCap::Space, KeyCap::Delete, KeyCap::Paste, KeyCap::Done];
        let key = |key| {
            let size = if matches!(key, KeyCap::Paste | KeyCap::Done) { 13 } else { 18 };
            let label = text(label(key, self.page)).size(size).one_line();
            plank([label], Surface::OAK, key).pad_each([5.0, 3.0, 5.0, 9.0])
        };
        let keys = grid(COLUMNS, 6.0, (0..LETTERS).map(KeyCap::Letter).chain(others).map(key));
        let glyphs = ui.devices.glyphs();
        let hints = [
            (PadButton::A, tr!("keyboard-hint-type")),
            (PadButton::X, tr!("keyboard-hint-delete")),
            (PadButton::Y, tr!("keyboard-hint-space")),
            (PadButton::RightBumper, tr!("keyboard-hint-more")),
            (PadButton::Start, tr!("common-done")),
            (PadButton::B, tr!("common-back")),
        ];
        let hints = hints.map(|(button, action)| hint(Source::Pad(button).label(glyphs), action));
        let panel = iron([keys, row(hints).gap(18.0).wrapping().centred()]).width(900.0).modal();
        let side = if caret.y < HEIGHT * 0.6 { Align::Right } else { Align::Left };
        let screen = column([panel.enters(FROM_BELOW, 0.0)]).align(Align::Centre).justify(side);
        self.keys.draw(ui, screen.pad(10.0, 10.0));
    }
}

fn label(key: KeyCap, page: usize) -> String {
    match key {
        KeyCap::Letter(place) => {
            PAGES[page].0.text().chars().nth(place).map(String::from).unwrap_or_default()
        }
        KeyCap::Page => PAGES[(page + 1) % PAGES.len()].1.text(),
        KeyCap::Space => "␣".into(),
        KeyCap::Delete => "⌫".into(),
        KeyCap::Paste => tr!("common-paste"),
        KeyCap::Done => tr!("common-done"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_fill_their_keys_and_hold_every_ascii_sign() {
        let pages = PAGES.map(|(letters, _)| letters.text());
        assert!(pages.iter().all(|page| page.chars().count() == LETTERS));
        assert!(('!'..='~').all(|sign| pages.concat().contains(sign)));
    }
}
