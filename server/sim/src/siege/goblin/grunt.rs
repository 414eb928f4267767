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
    let target = senses.prey.feet_in(lead);
    let reach = grunt.blow_reach();
    let offset = target - grunt.feet();
    let level =
        senses.prey.footing.top == grunt.feet().y && (-HIGHEST_TARGET..=0).contains(&offset.y);
    if !senses.may_attack || chase::hangs_back(grunt, senses) {
        chase::queue(grunt, senses);
    } else if level && offset.x.abs() <= reach {
        grunt.wind_up(0, senses.prey.seat, target);
    } else {
        chase::toward(grunt, senses, grunt.by_shyness((reach / 2, reach)));
    }
}

/// It keeps its club up until a hero overhead comes down, so that hopping is no answer to it.
pub fn strike(grunt: &mut Goblin, senses: &Senses) -> AiActions {
    let hero = senses.prey.body.after((senses.prey.view_lag + STRIKE_LANDS + 2) as i32).position;
    let overhead = grunt.reach().is_some_and(|blow| hero.y < blow.min.y + px(8));
    if overhead && grunt.thoughts < PATIENCE {
        grunt.thoughts += 1;
        grunt.begin(Action::WindUp, 2);
    }
    AiActions::new()
}
