//! Each hero's gun, move and voice.

mod guns;
mod moves;
mod voices;

use crate::dsp::Signal;
use crate::effects::plasma_shot;
use crate::sound_spec::{COURTYARD, SMALL_ROOM, SoundSpec, spec};

type Recipe = fn() -> Signal;

/// Each hero's key, and its sounds. A gun that fires more slowly is louder.
pub const HEROES: [(&str, [SoundSpec; 4]); 8] = [
    ("gunner", sounds((plasma_shot, -19.0), moves::recoil, voices::GUNNER)),
    ("duelist", sounds((guns::pistol, -18.0), moves::lunge, voices::DUELIST)),
    ("ranger", sounds((guns::dart, -19.0), moves::vault, voices::RANGER)),
    ("bombardier", sounds((guns::mortar, -17.0), moves::blast_jump, voices::BOMBARDIER)),
    ("warden", sounds((guns::hand_cannon, -18.0), moves::shield_charge, voices::WARDEN)),
    ("engineer", sounds((guns::riveter, -19.5), moves::hop, voices::ENGINEER)),
    ("frostcaller", sounds((guns::gust, -19.5), moves::blink, voices::FROSTCALLER)),
    ("turncoat", sounds((guns::spring_knife, -19.0), moves::vanish, voices::TURNCOAT)),
];

const fn sounds(
    (gun, gun_level): (Recipe, f32),
    hero_move: Recipe,
    [shout, hurt]: [Recipe; 2],
) -> [SoundSpec; 4] {
    [
        spec("gun", gun, gun_level, SMALL_ROOM),
        spec("move", hero_move, -14.0, COURTYARD),
        spec("shout", shout, -17.0, SMALL_ROOM),
        spec("hurt", hurt, -14.0, SMALL_ROOM),
    ]
}
