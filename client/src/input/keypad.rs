//! The keypad's second meanings.

use sdl2::keyboard::Scancode;

/// The key whose job a keypad key does with Num Lock off.
pub fn navigation_key(key: Scancode) -> Option<Scancode> {
    Some(match key {
        Scancode::Kp8 => Scancode::Up,
        Scancode::Kp2 => Scancode::Down,
        Scancode::Kp4 => Scancode::Left,
        Scancode::Kp6 => Scancode::Right,
        Scancode::Kp7 => Scancode::Home,
        Scancode::Kp1 => Scancode::End,
        Scancode::Kp9 => Scancode::PageUp,
        Scancode::Kp3 => Scancode::PageDown,
        Scancode::Kp0 => Scancode::Insert,
        Scancode::KpPeriod => Scancode::Delete,
        _ => return None,
    })
}
