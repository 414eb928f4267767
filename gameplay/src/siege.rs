//! Siege: the side view, with gravity and one-way ledges.

mod arena;
mod legs;

pub use arena::{Arena, Ledge};
pub use legs::Jumper;

pub type Hero = crate::battle::Hero<Arena>;
