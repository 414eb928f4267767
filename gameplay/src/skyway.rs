//! Skyway: a plane that only climbs and falls, and the course that comes toward it.
//!
//! A time here is in ticks since take-off. A position is on the screen, so it stays small however
//! long the flight is.

pub mod airship;
mod course;
pub mod flight;
mod gun;
mod level;
mod obstacle;
mod plane;
mod record;

pub use course::Course;
pub use gun::Gun;
pub use level::{Grade, LEVEL_TIME, Level};
pub use obstacle::{COINS, Hazard, Obstacle};
pub use plane::{Acts, Plane, PlaneChange, Posture};
pub use record::Record;

use crate::px;

/// Every plane flies this far from the left of the screen.
pub const PLANE_X: i32 = px(360);
pub const GROUND: i32 = px(660);
