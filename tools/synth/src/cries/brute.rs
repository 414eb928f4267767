//! Big, slow and loud.

use crate::dsp::curve::{strike, wobble};
use crate::dsp::{Signal, noise};
use crate::foley::props::{debris, smack, thud};
use crate::foley::throat::{AH, EH, OH, OO, Throat};
use crate::recipe::{CLOSE, Recipe, YARD, recipe};

pub const CRIES: &[Recipe] = &[
    recipe("wind-up", roar, -11.5, CLOSE),
    recipe("strike", slam, -12.0, YARD),
    recipe("hurt", hurt, -20.0, CLOSE),
    recipe("death", death, -13.5, YARD),
];

const VOICE: Throat = Throat { hertz: 105.0, size: 1.15, rasp: 0.9, shake: 23.0 };

fn roar() -> Signal {
    VOICE.say(0.62, [(OH, 0.85), (AH, 1.25), (EH, 1.8)])
}

/// Fists, then the shock rolling along the ground.
fn slam() -> Signal {
    let shock = noise(0.6, 3).low_pass(380.0).gain(wobble(5.0, 19.0, 0.6)).shape(strike(0.9));
    (thud(48.0, 0.55) + smack(1300.0, 0.1) + shock).drive(1.4) + debris().gain(0.5)
}

fn hurt() -> Signal {
    VOICE.bark(0.17, OO, 1.1)
}

/// A groan, and a fall.
fn death() -> Signal {
    VOICE.say(0.55, [(AH, 1.6), (OH, 1.2), (OO, 0.5)]).gain(0.7) + thud(52.0, 0.4).after(0.42)
}
