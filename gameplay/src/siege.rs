//! Siege: the side view, with gravity and one-way ledges.

mod arena;
mod movement;

pub use arena::{Arena, Ledge};
pub use movement::Jumper;

pub type Hero = crate::battle::Hero<Arena>;
