//! The shield bearer fights as a grunt does, but is slow to turn round, which bares its back.

use gobsmack_motion::{Facing, millis};

use super::{Behaviour, Goblin, Senses, grunt};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike: |_, _| Vec::new() };

const TURNING: u32 = millis(700);

fn think(bearer: &mut Goblin, senses: &Senses) {
    let outflanked = Facing::along(senses.quarry.feet().x - bearer.feet().x) != bearer.facing;
    if outflanked && bearer.thoughts > 2 {
        bearer.stand();
        (bearer.busy, bearer.thoughts) = (TURNING, 0);
    } else {
        grunt::think(bearer, senses);
    }
}
