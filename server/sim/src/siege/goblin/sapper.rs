//! The sapper runs up and sets off its keg, which hurts goblins too.

use gobsmack_gameplay::px;
use smallvec::smallvec;

use super::{AiAction, Behaviour, Goblin, Senses, chase};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike: |_, _| smallvec![AiAction::Burst] };

const NEAR_ENOUGH: i32 = px(50);

fn think(sapper: &mut Goblin, senses: &Senses) {
    let target = senses.prey.ground_in(sapper.timing().wind_up / 2, senses.arena);
    if !senses.may_attack {
        chase::queue(sapper, senses);
    } else if (target - sapper.feet()).abs().max_element() <= NEAR_ENOUGH {
        sapper.wind_up(0, senses.prey.seat, target);
    } else {
        chase::toward(sapper, senses, NEAR_ENOUGH);
    }
}
