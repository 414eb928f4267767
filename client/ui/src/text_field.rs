//! One line of text that can be typed, selected, pasted and edited.

mod editor;
mod keys;
mod view;

use std::cell::RefCell;

use glam::Vec2;
use gobsmack_input::{
    Clipboard, Device, Event, Modifiers, Press, Source, is_back, is_click, is_typing,
};

use editor::{Editor, Stride};
use keys::EditAction;
use view::View;

/// Room for a chat's whole message, with an invite in it.
const MAX_CHARS: usize = 4000;
/// Clicks this close, in seconds and in pixels, make a double or a triple one.
const DOUBLE_CLICK: (f32, f32) = (0.5, 6.0);

pub struct TextField {
    editor: Editor,
    /// What an input method has made so far, which is shown at the caret but is not yet text.
    composition: String,
    /// Shown while it is empty.
    placeholder: String,
    masked: bool,
    view: RefCell<View>,
    pointer: Vec2,
    /// Where the last clicks were, and how many came in a row.
    clicks: (Vec2, u8),
    /// The button went down in the field and is still held.
    dragging: bool,
    /// The last key was pressed with Ctrl or Command, and is still down.
    in_shortcut: bool,
    /// When it last took an event.
    touched: f32,
}

impl TextField {
    pub fn new(text: &str, placeholder: &str) -> TextField {
        TextField {
            editor: Editor::new(text, MAX_CHARS),
            composition: String::new(),
            placeholder: placeholder.into(),
            masked: false,
            view: RefCell::default(),
            pointer: Vec2::NEG_ONE,
            clicks: (Vec2::NEG_ONE, 0),
            dragging: false,
            in_shortcut: false,
            touched: 0.0,
        }
    }

    pub fn limited(mut self, most: usize) -> TextField {
        self.editor.most = most;
        self
    }

    pub fn masked(self) -> TextField {
        TextField { masked: true, ..self }
    }

    pub fn select_all(&mut self) {
        self.editor.select(0..usize::MAX);
    }

    pub fn text(&self) -> String {
        self.editor.text().to_owned()
    }

    /// Call with every event. Says whether one is for [`TextField::event`], and not for a menu.
    pub fn claims(&mut self, event: &Event) -> bool {
        match *event {
            Event::Release(..) | Event::FocusLost => {
                self.in_shortcut = false;
                false
            }
            Event::Point { at, dragging } => {
                self.pointer = at;
                self.dragging &= dragging;
                self.dragging
            }
            _ if is_click(event) => self.view.get_mut().holds(self.pointer),
            Event::Press(Press { source: Source::Key(_), .. }) if !self.composition.is_empty() => {
                true
            }
            _ => is_typing(event),
        }
    }

    /// Says whether the event changed the text.
    pub fn event(&mut self, event: &Event, clipboard: &mut dyn Clipboard) -> bool {
        let before = self.text();
        match event {
            // With a non-Latin layout, X11 sends text even while Ctrl is held.
            Event::Text(Device::Keyboard, _) if self.in_shortcut => {}
            Event::Text(_, text) => {
                self.composition.clear();
                self.editor.type_in(text);
            }
            Event::Composing { kept, text } => {
                self.composition =
                    self.composition.chars().take(*kept).chain(text.chars()).collect();
            }
            _ if is_back(event) => self.composition.clear(),
            // The keys are the input method's for now.
            _ if !self.composition.is_empty() => {}
            Event::Point { at, .. } => {
                self.editor.go_to(self.view.get_mut().pointed_at(at.x).1, true)
            }
            Event::Press(press) if is_click(event) => {
                self.click(press.modifiers.contains(Modifiers::SHIFT))
            }
            Event::Press(press) => {
                self.in_shortcut = keys::is_shortcut(press.modifiers);
                let action = keys::edit_action(press, self.view.get_mut().is_right_to_left());
                if let Some(action) = action {
                    self.act(action, clipboard);
                }
            }
            _ => {}
        }
        self.touched = self.view.get_mut().time;
        self.editor.text() != before
    }

    /// An address is often copied with a newline or spaces, but a word may be wanted with its own.
    pub fn paste(&mut self, clipboard: &mut dyn Clipboard) {
        let text = clipboard.text();
        let is_all = self.editor.selection().len() == self.editor.text().len();
        let text = if is_all { text.trim() } else { text.trim_matches(char::is_control) };
        if !text.is_empty() {
            self.editor.paste(text);
        }
    }

    fn act(&mut self, action: EditAction, clipboard: &mut dyn Clipboard) {
        // Jumping by words would show where a password has its spaces.
        let blind =
            |stride| if self.masked && stride == Stride::Word { Stride::Line } else { stride };
        match action {
            EditAction::Move { stride, forward, selecting } => {
                self.editor.go(blind(stride), forward, selecting)
            }
            EditAction::Delete { stride, forward } => self.editor.delete(blind(stride), forward),
            EditAction::SelectAll => self.select_all(),
            EditAction::Copy | EditAction::Cut => {
                let part = &self.editor.text()[self.editor.selection()];
                let copied = !self.masked && !part.is_empty() && clipboard.set_text(part).is_ok();
                if copied && matches!(action, EditAction::Cut) {
                    self.editor.paste("");
                }
            }
            EditAction::Paste => self.paste(clipboard),
            EditAction::Undo => self.editor.undo(),
            EditAction::Redo => self.editor.redo(),
        }
    }

    fn click(&mut self, selecting: bool) {
        let view = self.view.get_mut();
        let (place, count) = self.clicks;
        let again = view.time - self.touched < DOUBLE_CLICK.0
            && place.distance(self.pointer) < DOUBLE_CLICK.1;
        let count = if again { count % 3 + 1 } else { 1 };
        let (character, edge) = view.pointed_at(self.pointer.x);
        match count {
            1 => self.editor.go_to(edge, selecting),
            2 if !self.masked => self.editor.select(self.editor.word_at(character)),
            _ => self.select_all(),
        }
        self.clicks = (self.pointer, count);
        self.dragging = count == 1;
    }
}
