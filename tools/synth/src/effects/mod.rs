//! The sound effects, and the balance between them.

mod bow;
mod fanfare;
mod gear;
mod hazard;
mod hero;
mod interface;
mod jingle;
mod magic;
mod objective;
mod phrase;
mod reward;
mod sky;
mod status;
mod sword;
mod threat;
mod tunnel;
mod weapon;

use crate::sound_spec::{COURTYARD, HALL, SMALL_ROOM, SoundSpec, spec};
pub use weapon::shot as plasma_shot;

/// The more often a sound is heard, the quieter it is; warnings stand above the fight.
pub const SOUNDS: &[SoundSpec] = &[
    spec("shot", weapon::shot, -19.0, SMALL_ROOM),
    spec("hit", weapon::hit, -19.5, SMALL_ROOM),
    spec("bomb", weapon::bomb, -7.0, HALL),
    spec("swing", sword::swing, -18.0, SMALL_ROOM),
    spec("slash", sword::slash, -16.0, SMALL_ROOM),
    spec("parry", sword::parry, -14.0, COURTYARD),
    spec("bow", bow::loose, -16.0, SMALL_ROOM),
    spec("pierce", bow::pierce, -17.0, SMALL_ROOM),
    spec("block", weapon::block, -18.0, SMALL_ROOM),
    spec("burst", weapon::burst, -18.5, SMALL_ROOM),
    spec("explosion", weapon::explosion, -10.5, COURTYARD),
    spec("zap", magic::zap, -18.5, SMALL_ROOM),
    spec("thunder", magic::thunder, -11.5, HALL),
    spec("freeze", magic::freeze, -18.5, COURTYARD),
    spec("mend", magic::mend, -16.5, COURTYARD),
    spec("burn", status::burn, -21.0, SMALL_ROOM),
    spec("oil", status::oil, -21.0, SMALL_ROOM),
    spec("chill", status::chill, -22.5, SMALL_ROOM),
    spec("shock", status::shock, -22.5, SMALL_ROOM),
    spec("ignite", status::ignite, -13.5, COURTYARD),
    spec("shatter", status::shatter, -14.0, COURTYARD),
    spec("leap", status::leap, -15.0, SMALL_ROOM),
    spec("turret-deploy", gear::turret_deploy, -17.0, SMALL_ROOM),
    spec("turret-shot", gear::turret_shot, -23.0, SMALL_ROOM),
    spec("snare", gear::snare, -14.5, SMALL_ROOM),
    spec("gold", gear::gold, -21.5, SMALL_ROOM),
    spec("move-ready", gear::move_ready, -20.0, SMALL_ROOM),
    spec("charm", gear::charm, -22.0, SMALL_ROOM),
    spec("stomp", hero::stomp, -15.0, SMALL_ROOM),
    spec("jump", hero::jump, -18.0, SMALL_ROOM),
    spec("land", hero::land, -22.0, SMALL_ROOM),
    spec("hurt", hero::hurt, -10.5, SMALL_ROOM),
    spec("down", hero::down, -12.0, COURTYARD),
    spec("bomb-ready", jingle::bomb_ready, -14.0, COURTYARD),
    spec("revive", jingle::revive, -13.0, HALL),
    spec("heal", jingle::heal, -15.0, COURTYARD),
    spec("box-arrives", jingle::box_arrives, -15.0, HALL),
    spec("wave-start", jingle::wave_start, -12.5, HALL),
    spec("wave-clear", jingle::wave_clear, -12.0, HALL),
    spec("pickup", reward::pickup, -17.0, SMALL_ROOM),
    spec("power-up", reward::power_up, -13.5, COURTYARD),
    spec("cards", reward::cards, -17.0, COURTYARD),
    spec("upgrade", reward::upgrade, -13.5, COURTYARD),
    spec("fusion", fanfare::fusion, -11.0, HALL),
    spec("feat", fanfare::feat, -13.0, HALL),
    spec("horde", fanfare::horde, -11.5, HALL),
    spec("boss-arrives", fanfare::boss_arrives, -10.0, HALL),
    spec("boss-phase", fanfare::boss_phase, -11.0, HALL),
    spec("victory", fanfare::victory, -10.5, HALL),
    spec("game-over", jingle::game_over, -13.0, HALL),
    spec("flap", sky::flap, -20.0, SMALL_ROOM),
    spec("coin", sky::coin, -17.0, SMALL_ROOM),
    spec("pass", sky::pass, -19.5, COURTYARD),
    spec("crash", sky::crash, -10.5, COURTYARD),
    spec("level-up", sky::level_up, -13.0, COURTYARD),
    spec("balloon", sky::balloon, -13.5, COURTYARD),
    spec("smash", tunnel::smash, -16.5, COURTYARD),
    spec("spikes", tunnel::spikes, -15.5, COURTYARD),
    spec("ballista", objective::ballista, -14.5, SMALL_ROOM),
    spec("spring", hazard::spring, -16.5, SMALL_ROOM),
    spec("gust", hazard::gust, -15.0, COURTYARD),
    spec("lava-rises", hazard::lava_rises, -12.5, COURTYARD),
    spec("fall", hazard::fall, -12.5, COURTYARD),
    spec("icicle", hazard::icicle, -15.5, COURTYARD),
    spec("chest", objective::chest, -15.0, COURTYARD),
    spec("door", objective::door, -15.0, COURTYARD),
    spec("gate-hit", objective::gate_hit, -16.0, SMALL_ROOM),
    spec("beacon-lit", objective::beacon_lit, -13.5, COURTYARD),
    spec("beacon-out", objective::beacon_out, -15.0, COURTYARD),
    spec("keg-lift", objective::keg_lift, -17.0, SMALL_ROOM),
    spec("keg-throw", objective::keg_throw, -17.0, SMALL_ROOM),
    spec("gulp", threat::gulp, -11.0, SMALL_ROOM),
    spec("objective-won", objective::won, -12.5, HALL),
    spec("objective-lost", objective::lost, -13.0, HALL),
    spec("horde-nears", threat::horde_nears, -12.5, HALL),
    spec("boss-lands", threat::boss_lands, -9.5, HALL),
    spec("menu-move", jingle::menu_move, -21.0, SMALL_ROOM),
    spec("menu-select", jingle::menu_select, -16.0, COURTYARD),
    spec("menu-open", interface::menu_open, -22.0, SMALL_ROOM),
    spec("menu-switch", interface::menu_switch, -22.0, SMALL_ROOM),
    spec("menu-tick", interface::menu_tick, -24.5, SMALL_ROOM),
    spec("combo", interface::combo, -17.5, COURTYARD),
];
