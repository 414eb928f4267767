//! The worst din that a fight can make.

use gobsmack_sound::{Effect, GoblinSound, Mixer};

use crate::device::{TestDevice, level};

pub const COMMON: [&str; 14] = [
    "grunt",
    "archer",
    "imp",
    "leaper",
    "shield_bearer",
    "sapper",
    "brute",
    "shaman",
    "leech",
    "banner_bearer",
    "wolf_rider",
    "burrower",
    "battering_ram",
    "nest",
];
pub const TINY: [&str; 2] = ["runt", "gnat"];
pub const BOSSES: [&str; 5] = ["warlord", "matriarch", "tinker", "delver", "king"];

/// One frame in which 300 goblins of every breed strike, are shot and die.
pub fn horde(mixer: &mut Mixer) {
    for (goblin, breed) in (0..300).zip(TINY.iter().chain(&COMMON).cycle()) {
        let pan = goblin as f32 / 150.0 - 1.0;
        for effect in [Effect::Shot, Effect::Hit, Effect::Burst, Effect::Zap] {
            mixer.play(effect, pan, 1.0);
        }
        for cry in [GoblinSound::Strike, GoblinSound::Hurt, GoblinSound::Death] {
            mixer.play_goblin(breed, 0, cry, pan, 1.0);
        }
    }
}

/// How many decibels a sound adds to a horde. At 3, it is as loud as all the rest together.
pub fn gain_over_horde(sound: impl Fn(&mut Mixer)) -> f32 {
    let [mut with, mut without] = [(); 2].map(|()| TestDevice::new());
    with.render_while(0.2, horde);
    without.render_while(0.2, horde);
    sound(&mut with.mixer);
    level(&with.render_while(0.3, horde)) - level(&without.render_while(0.3, horde))
}
