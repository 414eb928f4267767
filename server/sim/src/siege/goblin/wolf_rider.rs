//! The wolf rider howls, and charges the length of the floor. It has to be jumped.

use gobsmack_gameplay::px;

use super::{AiActions, Behaviour, Goblin, Senses, chase};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

const RANGE: (i32, i32) = (px(340), px(520));
const CHARGE_SPEED: i32 = px(10);

fn think(rider: &mut Goblin, senses: &Senses) {
    let hero = senses.prey.feet();
    if !senses.may_attack {
        chase::queue(rider, senses);
    } else if chase::go(rider, senses.prey.footing, hero.x, rider.by_shyness(RANGE), senses.arena) {
        rider.wind_up(0, senses.prey.seat, hero);
    }
}

fn strike(rider: &mut Goblin, _: &Senses) -> AiActions {
    rider.body.velocity.x = rider.facing.sign() * CHARGE_SPEED;
    AiActions::new()
}
