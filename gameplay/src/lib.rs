//! What both ends compute: time, geometry, and how heroes and their shots move.
//!
//! The server calls this to decide, and the client calls it to predict, so the two agree exactly.
//! All of it is integer maths. A change to its code needs a new protocol version.
//! This crate does no I/O and depends on no other part of the game.

mod angle;
pub mod battle;
mod body;
pub mod cards;
mod controls;
mod geometry;
mod hat;
mod keyed;
pub mod siege;
pub mod skyway;
mod tick;
pub mod warren;

use serde::{Serialize, de::DeserializeOwned};

pub use angle::Angle;
pub use body::{Body, Path};
pub use controls::{Buttons, Controls, SEATS, Seat};
pub use geometry::{Facing, Rect, SCREEN, Vector, px};
pub use hat::Hat;
pub use tick::{TICK, TICKS_PER_SECOND, Tick, millis, seconds, whole_seconds};

/// The part of a hero that its player's inputs alone move, in any mode.
pub trait Predicted: Clone + Serialize + DeserializeOwned {
    /// The geometry that the hero moves through.
    type Terrain;
    /// What the hero began in one step, such as a jump or a shot.
    type Acts;

    /// `tick` is that of the input. Whatever moves in the terrain follows from it.
    fn step(&mut self, tick: Tick, controls: Controls, terrain: &Self::Terrain) -> Self::Acts;

    fn position(&self) -> Vector;

    /// Whether a state that came from the network is safe to step.
    fn is_valid(&self) -> bool;

    /// Whether the hero has fallen, which is the one change that a client may hear of too late.
    fn is_down(&self) -> bool;
}
