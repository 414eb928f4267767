//! Each hero's shout as it moves, and its cry when hurt.

use super::Recipe;
use crate::foley::repeat;
use crate::voice::{AH, EE, EH, OH, OO, Voice};

/// A young knight, in a helmet.
pub const GUNNER: [Recipe; 2] = {
    const VOICE: Voice = Voice { hertz: 150.0, size: 1.0, roughness: 0.15, vibrato_rate: 6.0 };
    [
        || VOICE.syllable(0.15, [(EH, 1.0), (AH, 1.35), (AH, 1.1)]),
        || VOICE.syllable(0.22, [(AH, 1.5), (AH, 1.3), (OO, 0.8)]),
    ]
};

/// A tenor, who enjoys himself: "ha-HA!"
pub const DUELIST: [Recipe; 2] = {
    const VOICE: Voice = Voice { hertz: 185.0, size: 0.95, roughness: 0.05, vibrato_rate: 7.0 };
    [
        || VOICE.bark(0.08, AH, 1.1) + VOICE.bark(0.15, AH, 1.55).delay(0.11),
        || VOICE.syllable(0.24, [(AH, 1.4), (AH, 1.8), (EE, 1.1)]),
    ]
};

/// Light and quick: "hup!"
pub const RANGER: [Recipe; 2] = {
    const VOICE: Voice = Voice { hertz: 300.0, size: 0.82, roughness: 0.08, vibrato_rate: 6.0 };
    [
        || VOICE.syllable(0.11, [(OH, 1.0), (AH, 1.3), (OO, 1.45)]),
        || VOICE.syllable(0.2, [(EH, 1.5), (AH, 1.4), (OH, 0.95)]),
    ]
};

/// Gravel and glee: "wa-hoo!"
pub const BOMBARDIER: [Recipe; 2] = {
    const VOICE: Voice = Voice { hertz: 112.0, size: 1.1, roughness: 0.55, vibrato_rate: 17.0 };
    [
        || {
            VOICE.syllable(0.11, [(OO, 1.0), (AH, 1.3), (AH, 1.2)])
                + VOICE.syllable(0.24, [(OO, 1.7), (OO, 2.3), (OO, 1.8)]).delay(0.12)
        },
        || VOICE.syllable(0.26, [(OH, 1.5), (OO, 1.3), (OO, 0.75)]),
    ]
};

/// The deepest, and a roar.
pub const WARDEN: [Recipe; 2] = {
    const VOICE: Voice = Voice { hertz: 88.0, size: 1.22, roughness: 0.45, vibrato_rate: 12.0 };
    [
        || VOICE.syllable(0.34, [(OO, 0.9), (AH, 1.3), (AH, 1.2)]),
        || VOICE.syllable(0.22, [(OH, 1.3), (OH, 1.1), (OO, 0.7)]),
    ]
};

/// Small and bright: "hey-up!"
pub const ENGINEER: [Recipe; 2] = {
    const VOICE: Voice = Voice { hertz: 235.0, size: 0.86, roughness: 0.12, vibrato_rate: 9.0 };
    [
        || {
            VOICE.bark(0.08, EH, 1.0)
                + VOICE.syllable(0.1, [(AH, 1.2), (AH, 1.5), (OO, 1.6)]).delay(0.1)
        },
        || VOICE.syllable(0.24, [(AH, 1.6), (OH, 1.7), (OO, 1.0)]),
    ]
};

/// She sings, on D and A.
pub const FROSTCALLER: [Recipe; 2] = {
    const VOICE: Voice = Voice { hertz: 294.0, size: 0.85, roughness: 0.0, vibrato_rate: 6.0 };
    [
        || VOICE.syllable(0.28, [(OO, 1.0), (OH, 1.5), (AH, 1.5)]),
        || VOICE.syllable(0.22, [(AH, 2.0), (AH, 1.8), (EH, 1.3)]),
    ]
};

/// A goblin's snigger. It falls, where a wind-up rises.
pub const TURNCOAT: [Recipe; 2] = {
    const VOICE: Voice = Voice { hertz: 370.0, size: 0.74, roughness: 0.35, vibrato_rate: 26.0 };
    [
        || repeat(3, 0.075, |heh| VOICE.bark(0.055, EH, 1.25 - 0.12 * heh)),
        || VOICE.syllable(0.18, [(EE, 1.5), (EE, 1.9), (EH, 1.0)]),
    ]
};
