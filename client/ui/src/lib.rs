//! The kit that every screen is made of. Keys, mouse and pad each work all of it.
//!
//! In each frame a screen describes itself as a tree of [`Node`]s, made with [`widgets`]. Its [`View`]
//! lays that out, draws it, and turns events into the screen's own actions.

mod area;
mod audit;
mod change;
mod context;
mod focus;
mod form;
mod layout;
mod node;
mod on_screen_keyboard;
mod paint;
mod text;
mod text_field;
mod toasts;
mod view;
pub mod widgets;

pub use area::Area;
pub use audit::{Audit, Fault, Written};
pub use change::{Change, next, next_or_none};
pub use context::{Ui, WindowState};
pub use form::{Answer, Form};
pub use node::{Node, Place};
pub use on_screen_keyboard::OnScreenKeyboard;
pub use text::Tone;
pub use text_field::TextField;
pub use toasts::Toasts;
pub use view::View;
