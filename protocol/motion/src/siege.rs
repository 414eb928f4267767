//! Siege: the side view, with gravity and one-way ledges.

mod arena;
mod bolt;
mod breed;
mod hero;

pub use arena::{Arena, Ledge, Prop};
pub use bolt::Bolt;
pub use breed::{Action, Breed};
pub use hero::{Acts, Change, Hero, Posture};
