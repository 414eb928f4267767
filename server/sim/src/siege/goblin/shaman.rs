//! The shaman hangs back as an archer does, and casts.

use super::{Behaviour, archer};
use crate::battle::goblin::spells;

pub const BEHAVIOUR: Behaviour = Behaviour {
    think: archer::think,
    strike: |shaman, senses| spells::hex(shaman, senses.quarry.feet()),
};
