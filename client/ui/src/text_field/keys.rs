//! What each key does in a text field, by the habits of this platform.

use gobsmack_input::{Key, Modifiers, Press};

use super::editor::Stride;

pub enum EditAction {
    Move { stride: Stride, forward: bool, selecting: bool },
    Delete { stride: Stride, forward: bool },
    SelectAll,
    Cut,
    Copy,
    Paste,
    Undo,
    Redo,
}

/// On Windows, Control and Alt together are AltGr, which types letters.
pub fn is_shortcut(held: Modifiers) -> bool {
    held.intersects(Modifiers::CONTROL | Modifiers::COMMAND) && !held.intersects(Modifiers::ALT)
}

/// In a line that is read from the right, the left arrow goes forward.
pub fn edit_action(press: &Press, right_to_left: bool) -> Option<EditAction> {
    let key = press.keypad_navigation().or(press.logical_key)?;
    let held = press.modifiers;
    let selecting = held.intersects(Modifiers::SHIFT);
    let shortcut = is_shortcut(held);
    let word = if cfg!(target_os = "macos") { Modifiers::ALT } else { Modifiers::CONTROL };
    let stride = match held {
        _ if held.intersects(Modifiers::COMMAND) => Stride::Line,
        _ if held.intersects(word) => Stride::Word,
        _ => Stride::Character,
    };
    Some(match key {
        Key::LEFT => EditAction::Move { stride, forward: right_to_left, selecting },
        Key::RIGHT => EditAction::Move { stride, forward: !right_to_left, selecting },
        Key::HOME => EditAction::Move { stride: Stride::Line, forward: false, selecting },
        Key::END => EditAction::Move { stride: Stride::Line, forward: true, selecting },
        Key::DELETE if selecting && !shortcut => EditAction::Cut,
        Key::INSERT if selecting => EditAction::Paste,
        Key::BACKSPACE => EditAction::Delete { stride, forward: false },
        Key::DELETE => EditAction::Delete { stride, forward: true },
        _ if !shortcut => return None,
        Key::A => EditAction::SelectAll,
        Key::X => EditAction::Cut,
        Key::C | Key::INSERT => EditAction::Copy,
        Key::V => EditAction::Paste,
        Key::Z if selecting => EditAction::Redo,
        Key::Z => EditAction::Undo,
        Key::Y => EditAction::Redo,
        _ => return None,
    })
}
