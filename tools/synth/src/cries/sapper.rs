//! It loves its work. The keg itself is the effect `explosion`.

use crate::dsp::curve::{strike, sustain};
use crate::dsp::{Signal, noise};
use crate::foley::props::{crackle, knock, pop, repeat, smack};
use crate::foley::throat::{AH, EE, EH, OH, OO, Throat};
use crate::recipe::{CLOSE, Recipe, recipe};

pub const CRIES: &[Recipe] = &[
    recipe("wind-up", wind_up, -12.5, CLOSE),
    recipe("strike", heave, -16.5, CLOSE),
    recipe("hurt", hurt, -21.0, CLOSE),
    recipe("death", death, -16.5, CLOSE),
];

const VOICE: Throat = Throat { hertz: 480.0, size: 0.75, rasp: 0.35, shake: 38.0 };

/// A match, a fuse and a cackle that climbs.
fn wind_up() -> Signal {
    let cackle = repeat(6, 0.095, |heh| VOICE.bark(0.07, EH, 1.0 + heh * 0.11));
    smack(3500.0, 0.05) + fuse(0.6).shape(sustain(0.005, 0.55, 0.05)) + cackle.after(0.02)
}

/// "Whee!", as the keg comes down.
fn heave() -> Signal {
    knock(240.0) + VOICE.say(0.24, [(OO, 1.0), (EE, 1.9), (EE, 2.2)]).gain(0.7)
}

fn hurt() -> Signal {
    repeat(2, 0.07, |yip| VOICE.bark(0.055, EE, 1.5 - yip * 0.2))
}

/// "Uh-oh", and the fuse spits.
fn death() -> Signal {
    let dismay = VOICE.bark(0.09, AH, 1.4) + VOICE.bark(0.17, OH, 1.05).after(0.13);
    pop(800.0) + dismay + fuse(0.35).shape(strike(0.7))
}

fn fuse(seconds: f32) -> Signal {
    noise(seconds, 2).band_pass(5800.0, 2.0).gain(0.9) + crackle(seconds, 140.0, 4200.0).gain(0.4)
}
