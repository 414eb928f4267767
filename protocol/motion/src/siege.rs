//! Siege: the side view, with gravity and one-way ledges.

mod arena;
mod attacks;
mod breed;
mod build;
mod hero;
mod missile;

pub use arena::{Arena, Ledge, Prop};
pub use attacks::{
    Attacks, Flourish, Foes, Hit, Jolt, Shot, ShotKind, Stance, Target, Weapon, drone_position,
    orb_positions, sword_arc,
};
pub use breed::{Action, Breed, Move};
pub use build::{Build, Family, Fusion, Kit, Upgrade};
pub use hero::{Acts, Arms, Change, Hero, Posture, Power};
pub use missile::Missile;
