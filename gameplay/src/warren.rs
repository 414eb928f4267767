//! Warren: tunnels seen from above, with walls that block and a roll that dodges.

mod cave;
mod flow_field;
mod movement;

pub use cave::{CELL, Cave, Cell, Door};
pub use flow_field::{FlowField, octile_distance};
pub use movement::{HERO_GIRTH, Walker};

pub type Hero = crate::battle::Hero<Cave>;
