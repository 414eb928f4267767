//! The grunt walks up, winds up and swings.

use gobsmack_motion::px;

use super::{Behaviour, Goblin, Senses, chase};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike: |_, _| None };

/// A hero this far above a grunt is still worth a swing, as they may be coming down.
const HIGHEST_TARGET: i32 = px(70);
/// The room that the boldest and the shyest leave while they wait for their turn.
const QUEUE: (i32, i32) = (px(50), px(250));

fn think(grunt: &mut Goblin, senses: &Senses) {
    let reach = senses.traits.breed.blow.map_or(0, |blow| blow.max.x);
    let target = senses.quarry.feet_in(senses.traits.wind_up / 2);
    let offset = target - grunt.body.position;
    let within_reach = offset.x.abs() <= reach && (-HIGHEST_TARGET..=0).contains(&offset.y);
    match (senses.may_attack, within_reach) {
        (true, true) => grunt.wind_up(senses, target),
        (true, false) => chase::toward(grunt, senses, grunt.by_shyness((reach / 2, reach))),
        (false, _) => chase::toward(grunt, senses, grunt.by_shyness(QUEUE)),
    }
}
