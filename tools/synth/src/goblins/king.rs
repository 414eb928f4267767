//! The last boss: the deepest voice of all, hung about with gold.

use crate::dsp::curve::{decay, glide, sustain};
use crate::dsp::{Signal, noise};
use crate::foley::{boom, clatter, crackle, debris, flame, metal_hit, pop, repeat, thud, whoosh};
use crate::sound_spec::{COURTYARD, HALL, SMALL_ROOM, SoundSpec, spec};
use crate::voice::{AH, EE, EH, OH, OO, Voice};

pub const SOUNDS: &[SoundSpec] = &[
    spec("wind-up-0", kneel, -10.5, SMALL_ROOM),
    spec("strike-0", slam, -10.5, HALL),
    spec("wind-up-1", kindle, -10.5, SMALL_ROOM),
    spec("strike-1", torrent, -11.5, COURTYARD),
    spec("wind-up-2", fume, -10.5, SMALL_ROOM),
    spec("strike-2", tantrum, -11.0, HALL),
    spec("hurt", hurt, -19.0, SMALL_ROOM),
    spec("death", death, -8.5, HALL),
];

const VOICE: Voice = Voice { hertz: 78.0, size: 1.35, roughness: 0.65, vibrato_rate: 5.5 };
/// What is left of it once he has burst.
const SQUEAK: Voice = Voice { hertz: 620.0, size: 0.55, roughness: 0.1, vibrato_rate: 11.0 };

/// "Kneel!", as the sceptre goes up.
fn kneel() -> Signal {
    VOICE.syllable(0.84, [(EH, 1.4), (EE, 2.0), (EE, 2.9)])
        + VOICE.syllable(0.84, [(OH, 0.7), (EH, 1.0), (EH, 1.45)]).gain(0.5)
        + coins(6, 0.09).gain(0.25)
}

/// The floor rings like a gong.
fn slam() -> Signal {
    (boom(40.0, 1.0) + metal_hit(147.0, 1.2).gain(0.7)).drive(1.3) + debris().gain(0.6)
}

/// A cackle, over a fire that catches.
fn kindle() -> Signal {
    let fire = flame(0.85, glide([(0.0, 500.0), (0.85, 3200.0)]));
    repeat(5, 0.17, |count| VOICE.bark(0.15, AH, 1.8 + count * 0.3))
        + fire.envelope(sustain(0.01, 0.8, 0.05)).gain(0.45)
}

/// One gust for each row of the fire.
fn torrent() -> Signal {
    let fire = flame(1.1, glide([(0.0, 3000.0), (1.1, 500.0)])).envelope(sustain(0.003, 0.5, 0.6));
    thud(70.0, 0.25) + fire.gain(0.7) + repeat(3, 0.2, |row| whoosh(1100.0 - row * 250.0, 0.45))
}

/// A growl that boils over like a kettle.
fn fume() -> Signal {
    let kettle = noise(0.85, 3).band_pass(glide([(0.0, 900.0), (0.85, 2800.0)]), 24.0);
    Voice { roughness: 1.0, vibrato_rate: 17.0, ..VOICE }
        .syllable(0.85, [(OO, 1.2), (OH, 1.4), (AH, 2.6)])
        + kettle.envelope(sustain(0.1, 0.8, 0.05)).gain(5.0)
}

/// He howls and stamps, and the roof cracks.
fn tantrum() -> Signal {
    let stamps = repeat(7, 0.18, |step| boom(46.0 + step % 2.0 * 9.0, 0.3)).low_pass(2200.0);
    VOICE.syllable(1.1, [(AH, 2.8), (AH, 3.1), (OH, 1.6)]).gain(0.7)
        + stamps.gain(0.7)
        + crackle(1.3, 600.0, 1400.0).envelope(decay(2.5)).gain(0.4)
}

fn hurt() -> Signal {
    VOICE.syllable(0.2, [(AH, 1.9), (OH, 1.6), (OO, 1.1)]) + coins(2, 0.06).gain(0.3)
}

/// "Nooo!" rises until he bursts in a shower of coins. Something squeaks, and the crown lands on it.
fn death() -> Signal {
    let burst = boom(34.0, 1.7) + pop(500.0) + coins(16, 0.05).gain(0.3).delay(0.1);
    thud(60.0, 0.3)
        + VOICE.syllable(1.28, [(OH, 1.5), (OH, 2.4), (OO, 4.6)]).gain(0.7)
        + burst.delay(1.3)
        + SQUEAK.bark(0.16, EE, 1.0).gain(0.3).delay(2.0)
        + clatter(590.0).gain(0.5).delay(2.3)
}

fn coins(count: u8, gap: f32) -> Signal {
    repeat(count, gap, |coin| metal_hit(2100.0 + coin * 617.0 % 1300.0, 0.14))
}
