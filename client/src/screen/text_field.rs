//! One line of text that can be typed, pasted and edited.

use glam::Vec2;
use sdl2::VideoSubsystem;
use sdl2::keyboard::{Keycode, Mod};

use crate::input::{Event, Press};
use crate::painter::{Painter, Style};
use crate::palette::{CREAM, EDGE, GOLD, INK};

/// More than any address, so that a longer paste is refused in words instead of being cut to fit.
const MOST_CHARS: usize = 600;
const TEXT_SIZE: u8 = 18;
const PADDING: f32 = 18.0;

pub struct TextField {
    before_caret: String,
    after_caret: String,
    /// The whole text is selected, so that typing or pasting replaces it.
    selected: bool,
    /// Shown while it is empty.
    example: &'static str,
    most: usize,
    masked: bool,
}

impl TextField {
    pub fn new(text: &str, example: &'static str) -> TextField {
        TextField {
            before_caret: text.to_owned(),
            after_caret: String::new(),
            selected: !text.is_empty(),
            example,
            most: MOST_CHARS,
            masked: false,
        }
    }

    pub fn limited(self, most: usize) -> TextField {
        TextField { most, ..self }
    }

    pub fn masked(self) -> TextField {
        TextField { masked: true, ..self }
    }

    pub fn select_all(&mut self) {
        self.edit(Keycode::End);
        self.selected = !self.before_caret.is_empty();
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before_caret, self.after_caret)
    }

    /// Says whether the event changed the text.
    pub fn event(&mut self, event: &Event, video: &VideoSubsystem) -> bool {
        let before = self.text();
        let command = Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD;
        match event {
            Event::Text(text) => self.insert(text),
            Event::Press(Press { meaning: Some((key, keymod)), .. }) => match *key {
                Keycode::V if keymod.intersects(command) => self.paste(video),
                Keycode::Insert if keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD) => {
                    self.paste(video)
                }
                Keycode::A if keymod.intersects(command) => self.select_all(),
                Keycode::Backspace if keymod.intersects(command) => self.before_caret.clear(),
                key => self.edit(key),
            },
            _ => {}
        }
        self.text() != before
    }

    pub fn paste(&mut self, video: &VideoSubsystem) {
        self.insert(video.clipboard().clipboard_text().unwrap_or_default().trim());
    }

    pub fn draw(&self, painter: &mut Painter, left: Vec2, size: Vec2, time: f32) {
        painter.plate(left - Vec2::Y * size.y / 2.0, size, INK, Some(GOLD));
        let (start, room) = (left + Vec2::X * PADDING, size.x - 2.0 * PADDING);
        let [before, after] = [&self.before_caret, &self.after_caret]
            .map(|text| if self.masked { "•".repeat(text.chars().count()) } else { text.clone() });
        // Text that is too long scrolls, to keep the caret in view.
        let cuts: Vec<_> = before.char_indices().map(|(index, _)| index).collect();
        let hidden = cuts
            .partition_point(|cut| painter.measure(&before[*cut..], TEXT_SIZE) > room - PADDING);
        let shown = &before[cuts.get(hidden).copied().unwrap_or(0)..];
        let line = painter.shorten(&format!("{shown}{after}"), TEXT_SIZE, room);
        if self.selected {
            let width = painter.measure(&line, TEXT_SIZE).ceil();
            painter.plate(start - Vec2::new(3.0, 15.0), Vec2::new(width + 6.0, 30.0), EDGE, None);
        }
        let (line, colour) = if line.is_empty() { (self.example, EDGE) } else { (&*line, CREAM) };
        painter.text(line, start, Style::left(TEXT_SIZE, colour));
        let caret = start + Vec2::new(painter.measure(shown, TEXT_SIZE), -13.0);
        painter.caret = Some(caret);
        if time.fract() < 0.6 {
            painter.plate(caret, Vec2::new(2.0, 26.0), GOLD, None);
        }
    }

    fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.selected) {
            self.before_caret.clear();
        }
        let room = self.most.saturating_sub(self.text().chars().count());
        self.before_caret
            .extend(text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(room));
    }

    fn edit(&mut self, key: Keycode) {
        match key {
            Keycode::Backspace | Keycode::Delete if self.selected => return self.insert(""),
            Keycode::Left | Keycode::Right | Keycode::Home | Keycode::End => self.selected = false,
            _ => {}
        }
        let TextField { before_caret: before, after_caret: after, .. } = self;
        match key {
            Keycode::Backspace => drop(before.pop()),
            Keycode::Delete if !after.is_empty() => drop(after.remove(0)),
            Keycode::Left => before.pop().into_iter().for_each(|c| after.insert(0, c)),
            Keycode::Right if !after.is_empty() => before.push(after.remove(0)),
            Keycode::Home => after.insert_str(0, &std::mem::take(before)),
            Keycode::End => before.push_str(&std::mem::take(after)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_replaces_the_text_that_a_field_opens_with() {
        let mut field = TextField::new("old.example", "");
        ["new", ".example"].into_iter().for_each(|text| field.insert(text));
        assert_eq!(field.text(), "new.example");
    }

    #[test]
    fn the_caret_moves_and_edits_by_whole_characters() {
        let mut field = TextField::new("zoë.org", "");
        [Keycode::Home, Keycode::Delete, Keycode::Right, Keycode::Right, Keycode::Backspace]
            .into_iter()
            .for_each(|key| field.edit(key));
        field.insert("é\n");
        [Keycode::End, Keycode::Right, Keycode::Left, Keycode::Delete]
            .into_iter()
            .for_each(|key| field.edit(key));
        assert_eq!(field.text(), "oé .or");
    }
}
