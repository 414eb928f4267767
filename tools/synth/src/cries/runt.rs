//! Squeaks, short and quiet because runts come in hundreds.

use crate::dsp::Signal;
use crate::foley::props::{knock, pop, whoosh};
use crate::foley::throat::{AH, EE, EH, OO, Throat};
use crate::recipe::{CLOSE, Recipe, recipe};

pub const CRIES: &[Recipe] = &[
    recipe("wind-up", wind_up, -15.0, CLOSE),
    recipe("strike", nip, -24.0, CLOSE),
    recipe("hurt", hurt, -26.0, CLOSE),
    recipe("death", death, -21.5, CLOSE),
];

const VOICE: Throat = Throat { hertz: 700.0, size: 0.6, rasp: 0.1, shake: 27.0 };

/// "Nya-nyee!"
fn wind_up() -> Signal {
    VOICE.say(0.1, [(EE, 0.8), (AH, 0.9), (AH, 1.0)])
        + VOICE.say(0.18, [(EE, 0.95), (EH, 1.2), (EE, 1.6)]).after(0.11)
}

/// Teeth.
fn nip() -> Signal {
    whoosh(3000.0, 0.07) + knock(1700.0).gain(0.5).after(0.04)
}

fn hurt() -> Signal {
    VOICE.bark(0.06, EE, 1.4)
}

/// Mostly a pop, so that a mown row sounds like bubble wrap.
fn death() -> Signal {
    pop(1300.0) + VOICE.say(0.09, [(EE, 1.5), (EH, 1.7), (OO, 0.9)]).gain(0.35).after(0.015)
}
