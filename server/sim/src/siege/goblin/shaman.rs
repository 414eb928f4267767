//! The shaman hangs back as an archer does, and casts.

use gobsmack_gameplay::{Vector, px};

use super::{Behaviour, archer};
use crate::battle::goblin::spells;

const STAFF: Vector = Vector::new(0, px(-70));

pub const BEHAVIOUR: Behaviour = Behaviour {
    think: archer::think,
    strike: |shaman, senses| spells::hex(shaman, shaman.feet() + STAFF, senses.prey.feet()),
};
