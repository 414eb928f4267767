//! The grunt walks up, winds up and swings.

use gobsmack_gameplay::battle::Action;
use gobsmack_gameplay::px;

use super::{AiActions, Behaviour, Goblin, STRIKE_LANDS, Senses, chase};

pub const BEHAVIOUR: Behaviour = Behaviour { think, strike };

/// A hero this far above a grunt is still worth a swing, as they may be coming down.
const HIGHEST_TARGET: i32 = px(180);

/// How often, at most, it puts off its swing by two ticks.
const PATIENCE: u32 = 22;

pub fn think(grunt: &mut Goblin, senses: &Senses) {
    // Some swing at where a hero is, and some at where they will be, so that running past is a risk.
    let lead = grunt.timing().wind_up * grunt.loftiness as u32 / 256;
    let target = senses.quarry.feet_in(lead);
    let reach = grunt.arm();
    let offset = target - grunt.feet();
    let level =
        senses.quarry.footing.top == grunt.feet().y && (-HIGHEST_TARGET..=0).contains(&offset.y);
    match (senses.may_attack && !chase::hangs_back(grunt, senses), level && offset.x.abs() <= reach)
    {
        (true, true) => grunt.wind_up(0, senses.quarry.seat, target),
        (true, false) => chase::toward(grunt, senses, grunt.by_shyness((reach / 2, reach))),
        (false, _) => chase::queue(grunt, senses),
    }
}

/// It keeps its club up until a hero overhead comes down, so that hopping is no answer to it.
pub fn strike(grunt: &mut Goblin, senses: &Senses) -> AiActions {
    let hero =
        senses.quarry.body.after((senses.quarry.view_lag + STRIKE_LANDS + 2) as i32).position;
    let overhead = grunt.reach().is_some_and(|blow| hero.y < blow.min.y + px(8));
    if overhead && grunt.thoughts < PATIENCE {
        grunt.thoughts += 1;
        grunt.begin(Action::WindUp, 2);
    }
    AiActions::new()
}
