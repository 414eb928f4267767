//! The sound effects, and the balance between them.

mod bow;
mod fanfare;
mod hero;
mod jingle;
mod magic;
mod phrase;
mod reward;
mod sky;
mod sword;
mod tunnel;
mod weapon;

use crate::recipe::{CLOSE, HALL, Recipe, YARD, recipe};

/// The more often a sound is heard, the quieter it is; warnings stand above the fight.
pub const RECIPES: &[Recipe] = &[
    recipe("shot", weapon::shot, -19.0, CLOSE),
    recipe("hit", weapon::hit, -19.5, CLOSE),
    recipe("bomb", weapon::bomb, -7.0, HALL),
    recipe("swing", sword::swing, -18.0, CLOSE),
    recipe("slash", sword::slash, -16.0, CLOSE),
    recipe("parry", sword::parry, -14.0, YARD),
    recipe("bow", bow::loose, -16.0, CLOSE),
    recipe("pierce", bow::pierce, -17.0, CLOSE),
    recipe("block", weapon::block, -18.0, CLOSE),
    recipe("burst", weapon::burst, -18.5, CLOSE),
    recipe("explosion", weapon::explosion, -10.5, YARD),
    recipe("zap", magic::zap, -18.5, CLOSE),
    recipe("thunder", magic::thunder, -11.5, HALL),
    recipe("freeze", magic::freeze, -18.5, YARD),
    recipe("mend", magic::mend, -16.5, YARD),
    recipe("stomp", hero::stomp, -15.0, CLOSE),
    recipe("jump", hero::jump, -18.0, CLOSE),
    recipe("land", hero::land, -22.0, CLOSE),
    recipe("hurt", hero::hurt, -10.5, CLOSE),
    recipe("down", hero::down, -12.0, YARD),
    recipe("bomb-ready", jingle::bomb_ready, -14.0, YARD),
    recipe("revive", jingle::revive, -13.0, HALL),
    recipe("heal", jingle::heal, -15.0, YARD),
    recipe("box-arrives", jingle::box_arrives, -15.0, HALL),
    recipe("wave-start", jingle::wave_start, -12.5, HALL),
    recipe("wave-clear", jingle::wave_clear, -12.0, HALL),
    recipe("pickup", reward::pickup, -17.0, CLOSE),
    recipe("power-up", reward::power_up, -13.5, YARD),
    recipe("cards", reward::cards, -17.0, YARD),
    recipe("upgrade", reward::upgrade, -13.5, YARD),
    recipe("fusion", fanfare::fusion, -11.0, HALL),
    recipe("feat", fanfare::feat, -13.0, HALL),
    recipe("horde", fanfare::horde, -11.5, HALL),
    recipe("boss-arrives", fanfare::boss_arrives, -10.0, HALL),
    recipe("boss-phase", fanfare::boss_phase, -11.0, HALL),
    recipe("victory", fanfare::victory, -10.5, HALL),
    recipe("game-over", jingle::game_over, -13.0, HALL),
    recipe("flap", sky::flap, -20.0, CLOSE),
    recipe("coin", sky::coin, -17.0, CLOSE),
    recipe("pass", sky::pass, -19.5, YARD),
    recipe("crash", sky::crash, -10.5, YARD),
    recipe("level-up", sky::level_up, -13.0, YARD),
    recipe("balloon", sky::balloon, -13.5, YARD),
    recipe("roll", tunnel::roll, -18.0, CLOSE),
    recipe("smash", tunnel::smash, -16.5, YARD),
    recipe("spikes", tunnel::spikes, -15.5, YARD),
    recipe("menu-move", jingle::menu_move, -21.0, CLOSE),
    recipe("menu-select", jingle::menu_select, -16.0, YARD),
];
