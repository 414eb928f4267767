//! The grunt walks up, winds up and swings.

use gobsmack_motion::px;

use super::{Behaviour, Goblin, Senses, chase};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike: |_, _| Vec::new() };

/// A hero this far above a grunt is still worth a swing, as they may be coming down.
const HIGHEST_TARGET: i32 = px(180);

pub fn think(grunt: &mut Goblin, senses: &Senses) {
    // Some swing at where a hero is, and some at where they will be, so that running past is a risk.
    let lead = grunt.timing().wind_up * grunt.loftiness as u32 / 256;
    let (target, reach) = (senses.quarry.feet_in(lead), grunt.arm());
    let offset = target - grunt.feet();
    let level =
        senses.quarry.footing.top == grunt.feet().y && (-HIGHEST_TARGET..=0).contains(&offset.y);
    match (senses.may_attack, level && offset.x.abs() <= reach) {
        (true, true) => grunt.wind_up(0, senses, target),
        (true, false) => chase::toward(grunt, senses, grunt.by_shyness((reach / 2, reach))),
        (false, _) => chase::queue(grunt, senses),
    }
}
