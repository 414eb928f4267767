//! Siege: the side view, with gravity and one-way ledges.

mod arena;
mod attacks;
mod bolt;
mod breed;
mod hero;

pub use arena::{Arena, Ledge, Prop};
pub use attacks::{Attacks, Foes, Hit, Weapon};
pub use bolt::Bolt;
pub use breed::{Action, Breed, arrow_hitbox};
pub use hero::{Acts, Change, Hero, Posture};
