//! A voice in a bucket, behind a sheet of iron.

use crate::dsp::curve::{glide, sustain};
use crate::dsp::{Signal, noise};
use crate::foley::props::{armour, clatter, knock, repeat, smack, thud, whoosh};
use crate::foley::throat::{AH, OH, OO, Throat};
use crate::recipe::{CLOSE, Recipe, recipe};

pub const CRIES: &[Recipe] = &[
    recipe("wind-up", wind_up, -12.5, CLOSE),
    recipe("strike", jab, -18.0, CLOSE),
    recipe("hurt", hurt, -21.0, CLOSE),
    recipe("death", death, -16.0, CLOSE),
];

const VOICE: Throat = Throat { hertz: 190.0, size: 1.05, rasp: 0.25, shake: 22.0 };

/// It beats its shield twice, and braces.
fn wind_up() -> Signal {
    let clank = |beat: f32| (armour(540.0 + beat * 130.0, 0.36) + smack(2400.0, 0.03)).drive(2.5);
    let brace = VOICE.say(0.26, [(OO, 0.9), (OH, 1.1), (OH, 1.7)]);
    repeat(2, 0.13, clank).low_pass(7000.0) + helmeted(brace).gain(0.6).after(0.15)
}

/// A spear scrapes over the rim.
fn jab() -> Signal {
    let scrape = noise(0.12, 1).band_pass(glide([(0.0, 2200.0), (0.1, 5200.0)]), 9.0);
    scrape.shape(sustain(0.008, 0.07, 0.05)).gain(3.0)
        + whoosh(1700.0, 0.12)
        + knock(420.0).gain(0.6).after(0.08)
}

fn hurt() -> Signal {
    helmeted(VOICE.bark(0.12, OH, 1.2)) + armour(980.0, 0.1).gain(0.4)
}

fn death() -> Signal {
    let groan = helmeted(VOICE.say(0.26, [(AH, 1.6), (OH, 1.3), (OO, 0.6)]));
    thud(90.0, 0.14) + groan.gain(0.6) + clatter(470.0).gain(0.7).after(0.08)
}

/// A reflection this close rings like tin.
fn helmeted(voice: Signal) -> Signal {
    repeat(4, 0.0023, |bounce| voice.clone().gain(0.7_f32.powf(bounce + 1.0)))
}
