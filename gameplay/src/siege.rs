//! Siege: the side view, with gravity, ledges and walls.

mod airways;
mod arena;
mod hero_hops;
mod leap;
mod movement;
mod navigation;
mod routes;

pub use airways::Airways;
pub use arena::{Arena, Ledge};
pub use hero_hops::{keys_for, run_toward};
pub use leap::{GOBLIN_GRAVITY, Leap};
pub use movement::Jumper;
pub use navigation::Navigation;
pub use routes::{Hop, HopKind, Routes};

pub type Hero = crate::battle::Hero<Arena>;
