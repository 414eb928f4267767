//! The ram rolls up to the gate and swings, and a nest stays where it is and hatches runts.

use gobsmack_gameplay::px;

use super::{AiActions, Behaviour, Goblin, Senses, chase};
use crate::battle::goblin::spells;

pub const RAM: Behaviour = Behaviour { think: roll, strike: |_, _| AiActions::new() };
pub const NEST: Behaviour = Behaviour {
    think: |nest, senses| nest.wind_up(0, senses.prey.seat, senses.prey.feet()),
    strike: |_, _| spells::hatch(),
};

const RAMMING_DISTANCE: i32 = px(130);

fn roll(ram: &mut Goblin, senses: &Senses) {
    let mark = senses.prey.feet();
    if chase::go(ram, senses.prey.footing, mark.x, RAMMING_DISTANCE, senses.arena) {
        ram.wind_up(0, senses.prey.seat, mark);
    }
}
