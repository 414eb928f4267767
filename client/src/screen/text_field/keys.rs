//! What each key does in a text field, by the habits of this platform.

use sdl2::keyboard::{Keycode, Mod, Scancode};

use super::editor::Stride;
use crate::input::{Press, Source};

pub const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const CONTROL: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD);
const ALT: Mod = Mod::LALTMOD.union(Mod::RALTMOD);
const COMMAND: Mod = Mod::LGUIMOD.union(Mod::RGUIMOD);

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
pub fn is_shortcut(held: Mod) -> bool {
    held.intersects(CONTROL | COMMAND) && !held.intersects(ALT)
}

/// In a line that is read from the right, the left arrow goes forward.
pub fn edit_action(press: &Press, right_to_left: bool) -> Option<EditAction> {
    let (key, held) = press.meaning?;
    let selecting = held.intersects(SHIFT);
    let shortcut = is_shortcut(held);
    let word = if cfg!(target_os = "macos") { ALT } else { CONTROL };
    let stride = match held {
        _ if held.intersects(COMMAND) => Stride::Line,
        _ if held.intersects(word) => Stride::Word,
        _ => Stride::Character,
    };
    let key = press.navigation().and_then(Keycode::from_scancode).unwrap_or(key);
    Some(match in_latin(key, press.source) {
        Keycode::Left => EditAction::Move { stride, forward: right_to_left, selecting },
        Keycode::Right => EditAction::Move { stride, forward: !right_to_left, selecting },
        Keycode::Home => EditAction::Move { stride: Stride::Line, forward: false, selecting },
        Keycode::End => EditAction::Move { stride: Stride::Line, forward: true, selecting },
        Keycode::Delete if selecting && !shortcut => EditAction::Cut,
        Keycode::Insert if selecting => EditAction::Paste,
        Keycode::Backspace => EditAction::Delete { stride, forward: false },
        Keycode::Delete => EditAction::Delete { stride, forward: true },
        _ if !shortcut => return None,
        Keycode::A => EditAction::SelectAll,
        Keycode::X => EditAction::Cut,
        Keycode::C | Keycode::Insert => EditAction::Copy,
        Keycode::V => EditAction::Paste,
        Keycode::Z if selecting => EditAction::Redo,
        Keycode::Z => EditAction::Undo,
        Keycode::Y => EditAction::Redo,
        _ => return None,
    })
}

/// A layout with no Latin letters has its shortcuts where QWERTY has them.
fn in_latin(key: Keycode, source: Source) -> Keycode {
    let foreign = char::from_u32(key.into_i32() as u32).is_some_and(|letter| letter > '\u{36f}');
    let Source::Key(place) = source else { return key };
    let letter = place as i32 - Scancode::A as i32;
    let latin = Keycode::from_i32(Keycode::A.into_i32() + letter);
    latin.filter(|_| foreign && (0..26).contains(&letter)).unwrap_or(key)
}
