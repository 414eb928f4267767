//! The parts that an expedition's figures are given for.

use gobsmack_protocol::expedition::{Part, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Leg {
    /// From 1. A retry counts with the first try.
    Stage(u8),
    /// The maps, the banner and the ending, all together.
    Between,
}

impl Leg {
    pub fn of(stage: &Stage) -> Leg {
        match stage.part {
            Part::Play { .. } => Leg::Stage(stage.journey.number()),
            Part::Interlude(_) => Leg::Between,
        }
    }
}
