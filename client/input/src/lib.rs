//! Keys, mouse and pads in the game's own types, and what they are bound to.
//!
//! The platform layer makes the [`Event`]s. This crate knows nothing of SDL2.

mod actions;
mod bindings;
mod clipboard;
mod coach;
pub mod commands;
mod devices;
mod event;
mod input_state;
mod key;
mod menu_action;
mod source;

pub use actions::{InputAction, WALKING, actions, bound_in, has_action};
pub use bindings::{ButtonLabels, Keymap};
pub use clipboard::Clipboard;
pub use coach::{Coach, Prompt};
pub use devices::{Device, Devices};
pub use event::{Event, Modifiers, Press};
pub use input_state::{FireMode, InputState, MASHING_GAP};
pub use key::{Key, set_key_labeller};
pub use menu_action::{MenuAction, is_back, is_click, is_typing, opens_chat};
pub use source::{Direction, Glyphs, MouseButton, PadButton, Source};
