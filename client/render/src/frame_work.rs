//! The slow work that one frame did on its own thread, or put off.

use crate::Art;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameWork {
    /// How many rigs, sceneries and tilesets it had to load.
    pub loaded: usize,
    pub baked: Vec<Art>,
    /// What it left undrawn, since it [deferred its baking](crate::Painter::defer_baking).
    pub deferred: Vec<Art>,
}
