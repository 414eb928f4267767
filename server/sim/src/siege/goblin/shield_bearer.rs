//! The shield bearer fights as a grunt does, but is slow to turn round, which bares its back.

use gobsmack_gameplay::{Facing, millis};

use super::{Behaviour, Goblin, Senses, grunt};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike: grunt::strike };

const TURNING: u32 = millis(700);

fn think(bearer: &mut Goblin, senses: &Senses) {
    let outflanked = Facing::along(senses.prey.feet().x - bearer.feet().x) != bearer.facing;
    bearer.turning = outflanked && !bearer.turning && bearer.attacks_made + bearer.thoughts > 1;
    if bearer.turning {
        bearer.stand();
        bearer.busy = TURNING;
    } else {
        grunt::think(bearer, senses);
    }
}
