//! The brute slams the ground, and a wave runs along it that has to be jumped.

use gobsmack_gameplay::px;
use smallvec::smallvec;

use super::{AiActions, Behaviour, Goblin, Senses, chase};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

const RANGE: i32 = px(300);
const WAVE_LENGTH: i32 = px(520);

fn think(brute: &mut Goblin, senses: &Senses) {
    let hero = senses.prey.feet();
    if !senses.may_attack {
        chase::queue(brute, senses);
    } else if chase::go(brute, senses.prey.footing, hero.x, RANGE, senses.arena) {
        brute.wind_up(0, senses.prey.seat, hero);
    }
}

fn strike(brute: &mut Goblin, senses: &Senses) -> AiActions {
    smallvec![brute.shockwave(brute.facing, WAVE_LENGTH, senses.arena)]
}
