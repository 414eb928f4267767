//! Widgets, and the context that they are given. Keys, mouse and pad each work all of them.

mod context;
mod form;
mod menu;
mod on_screen_keyboard;
mod text_field;
mod toasts;

pub use context::{Ui, WindowState};
pub use form::{Answer, Form};
pub use menu::{Menu, Split, next, next_or_none};
pub use on_screen_keyboard::OnScreenKeyboard;
pub use text_field::TextField;
pub use toasts::Toasts;
