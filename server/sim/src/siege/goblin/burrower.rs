//! The burrower tunnels to where a hero is going, and bursts up. It can be hit only until it digs in again.

use gobsmack_gameplay::px;

use super::{AiActions, Behaviour, Goblin, Senses, chase};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike: |_, _| AiActions::new() };

const UNDERFOOT: i32 = px(24);
/// After this many thoughts it comes up wherever it is, so that it cannot hide for ever.
const PATIENCE: u32 = 40;

fn think(burrower: &mut Goblin, senses: &Senses) {
    let mark = senses.prey.ground_in(burrower.timing().wind_up / 3, senses.arena);
    let is_impatient = burrower.thoughts > PATIENCE && burrower.is_inside(senses.arena);
    if !senses.may_attack {
        chase::queue(burrower, senses);
    } else if is_impatient
        || chase::go(burrower, senses.prey.footing, mark.x, UNDERFOOT, senses.arena)
    {
        burrower.wind_up(0, senses.prey.seat, mark);
    }
}
