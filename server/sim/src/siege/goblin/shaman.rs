//! The shaman hangs back as an archer does. Each spell mends the goblins near it, and either
//! summons runts or sends a hex.

use gobsmack_motion::battle::{Missile, shoulder};
use gobsmack_motion::{Angle, Body, Vector, px, seconds};

use super::{Behaviour, Deed, Goblin, Senses, archer};

pub const BEHAVIOUR: Behaviour = Behaviour { think: archer::think, strike };

const MENDING_RANGE: i32 = px(300);
const RUNTS: u32 = 3;
/// It summons with its first, third and fifth spells only, so that it cannot be farmed for score.
const LAST_SUMMONS: u32 = 5;
const STAFF: Vector = Vector::new(0, px(-70));
const HEX_SPEED: i32 = px(4);

fn strike(shaman: &mut Goblin, senses: &Senses) -> Vec<Deed> {
    let spell = if shaman.attacks_made <= LAST_SUMMONS && shaman.attacks_made % 2 == 1 {
        Deed::Summon("runt", RUNTS)
    } else {
        let position = shaman.feet() + STAFF;
        let velocity = Angle::toward(shoulder(senses.quarry.feet()) - position).times(HEX_SPEED);
        Deed::Throw(Missile::Hex, Body { position, velocity, gravity: 0 }, seconds(3))
    };
    vec![Deed::Mend(MENDING_RANGE), spell]
}
