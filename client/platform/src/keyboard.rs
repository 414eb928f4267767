//! SDL's keys and keyboard layouts.

use gobsmack_input::{Key, Modifiers};
use sdl2::keyboard::{Keycode, Mod, Scancode};

pub fn key(scancode: Scancode) -> Key {
    Key(scancode as u16)
}

/// What is printed on a key in the layout that is in use.
pub fn label(key: Key) -> Option<String> {
    let name = Keycode::from_scancode(Scancode::from_i32(key.0.into())?)?.name();
    match name.chars().count() {
        0 => None,
        // SDL makes capitals only of Latin letters.
        1 if name != "ß" => Some(name.to_uppercase()),
        _ => Some(name),
    }
}

/// The key of a US keyboard that has the same meaning as this one has in the player's layout.
pub fn logical_key(keycode: Keycode, position: Key) -> Option<Key> {
    // A key that types nothing has its usual scancode in its keycode, under this bit.
    const NO_CHARACTER: i32 = 1 << 30;
    let code = keycode.into_i32();
    match keycode {
        Keycode::Backspace => Some(Key::BACKSPACE),
        Keycode::Delete => Some(Key::DELETE),
        _ if code & NO_CHARACTER != 0 => Some(Key(code as u16)),
        _ => match char::from_u32(code as u32)? {
            // A layout with no Latin letters has its shortcuts where QWERTY has them.
            '\u{370}'.. => Some(position),
            letter => Key::of_letter(letter),
        },
    }
}

pub fn modifiers(held: Mod) -> Modifiers {
    [
        (Mod::LSHIFTMOD | Mod::RSHIFTMOD, Modifiers::SHIFT),
        (Mod::LCTRLMOD | Mod::RCTRLMOD, Modifiers::CONTROL),
        (Mod::LALTMOD | Mod::RALTMOD, Modifiers::ALT),
        (Mod::LGUIMOD | Mod::RGUIMOD, Modifiers::COMMAND),
        (Mod::NUMMOD, Modifiers::NUM_LOCK),
    ]
    .into_iter()
    .filter(|(either, _)| held.intersects(*either))
    .map(|(_, modifier)| modifier)
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Released settings files hold SDL's names.
    #[test]
    fn every_name_that_sdl_gives_a_key_is_read_as_that_key() {
        let scancodes = (1..=Scancode::App2 as i32).filter_map(Scancode::from_i32);
        let named: Vec<_> = scancodes.filter(|scancode| !scancode.name().is_empty()).collect();
        assert!(named.len() > 200);
        for name in named.iter().map(|scancode| scancode.name()) {
            assert_eq!(Key::from_name(name), Scancode::from_name(name).map(key), "{name}");
        }
    }
}
