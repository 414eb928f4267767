//! The only goblin that sings, with a rattle of bones.

use crate::dsp::curve::{Curve, glide, strike, wobble};
use crate::dsp::{Signal, sine};
use crate::foley::props::{knock, repeat, thud, whoosh};
use crate::foley::throat::{AH, EE, EH, OH, OO, Throat};
use crate::recipe::{CLOSE, Recipe, YARD, recipe};

pub const CRIES: &[Recipe] = &[
    recipe("wind-up", chant, -12.5, CLOSE),
    recipe("strike", cast, -16.0, YARD),
    recipe("hurt", hurt, -21.0, CLOSE),
    recipe("death", death, -15.5, YARD),
];

/// On D, the music's key.
const VOICE: Throat = Throat { hertz: 293.7, size: 0.95, rasp: 0.05, shake: 7.0 };

/// "Oo-ma-yee", up a diminished chord, over a drone.
fn chant() -> Signal {
    let sing = |from, to, tune| VOICE.say(0.21, [(from, tune * 0.94), (to, tune), (to, tune)]);
    let words = sing(OH, OO, 1.0) + sing(OO, AH, 1.19).after(0.19) + sing(EH, EE, 1.41).after(0.38);
    let drone = VOICE.say(0.58, [(OO, 0.5), (OH, 0.5), (EE, 0.5)]);
    words + drone.gain(0.45) + repeat(3, 0.19, |_| bones()).gain(0.4)
}

/// The spell warbles away.
fn cast() -> Signal {
    let warble = wobble(glide([(0.0, 1500.0), (0.4, 420.0)]), 15.0, 0.16);
    let spell = sine(0.42, warble) + sine(0.42, |t| warble.at(t) * 1.41).gain(0.6);
    spell.shape(strike(0.8)) + whoosh(2600.0, 0.3).gain(0.7) + thud(147.0, 0.12).gain(0.5)
}

fn hurt() -> Signal {
    VOICE.say(0.14, [(AH, 1.5), (EH, 1.7), (EE, 1.3)]) + bones().gain(0.5)
}

/// A ghost's wail, as the bones scatter.
fn death() -> Signal {
    let wail = VOICE.say(0.5, [(EE, 1.6), (OO, 2.2), (OO, 0.8)]).gain(wobble(0.7, 11.0, 0.6));
    wail + repeat(3, 0.12, |fall| bones().gain(0.7 - fall * 0.2))
}

fn bones() -> Signal {
    repeat(3, 0.022, |bone| knock(1500.0 + bone * 370.0).gain(0.6))
}
