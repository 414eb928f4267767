//! "Long Live the King": a coronation march gone bad. A fanfare, the King's strut on trombones, his
//! court's mocking dance, the knights' answer, and the strut again with every stop out.

use super::kit::{CRASH, FILL, FOUR_KICKS, HATS, KICK, OPEN_HATS, RISER, ROLL, SNARE};
use crate::instruments::drums::sledge;
use crate::instruments::struck::{church_bell, harpsichord, tom};
use crate::instruments::sustained::{bass, bassoon, choir, guitar, horn, organ, strings};
use crate::instruments::sustained::{trombone, trumpet};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "throne",
    beats_per_minute: 150.0,
    reverb_seconds: 2.2,
    level: -19.3,
    sections: &[FANFARE, STRUT, COURT, CHALLENGE, CORONATION],
};

const CALL: &str = "
    G4:3 G4 G4:4 D5:8 | Eb5:3 D5 C5:2 Bb4:2 G4:8 | Ab4:3 Ab4 Ab4:4 Eb5:8 | D5:3 C5 A4:2 F#4:2 D4:8 |
    G4:3 G4 D5:4 G5:8 | Bb5:3 Ab5 G5:2 F5:2 Eb5:8 | C5:3 C5 Eb5:4 Ab5:8 | A5:4 F#5:4 D5:6 -:2";

/// In G minor. It swaggers up the chord, and trips on the C sharp.
const THEME: &str = "
    G4:4 -:1 G4 Bb4:2 D5:4 C#5:2 D5:2 | Bb4:3 A4 G4:4 D4:6 -:2 |
    Eb4:4 -:1 Eb4 G4:2 Bb4:4 A4:2 Bb4:2 | A4:3 G4 F#4:4 D4:6 -:2 |
    G4:4 -:1 G4 Bb4:2 D5:4 F#5:2 G5:2 | Eb5:3 D5 C5:4 G4:4 C5:2 Eb5:2 |
    Eb5:3 C5 Ab4:4 D5:3 A4 F#4:4 | G4:4 D4:2 F#4:2 G4:6 -:2";

const MOCKERY: &str = "
    C5 B4 C5:2 Eb5:2 G5:2 F#5 G5 Eb5:2 C5:2 -:2 | Bb4 A4 Bb4:2 D5:2 G5:2 F#5 G5 D5:2 Bb4:2 -:2 |
    Ab4 G4 Ab4:2 C5:2 Eb5:2 Ab5:2 G5 F5 Eb5:2 C5:2 | D5 C#5 D5 C#5 D5:2 F#5:2 A5:2 F#5:2 D5:2 -:2";

/// Opens as the fight's theme does, in the King's key.
const KNIGHTS: &str = "
    G5:6 G5:2 D5:4 G5:4 | Bb5:6 A5:6 G5:4 | Bb5:6 C6:2 D6:4 F5:4 | C6:12 A5:4 |
    G5:4 C6:4 Eb6:6 D6:2 | Bb5:6 C6:2 Bb5:4 G5:4 | Ab5:6 C6:2 Eb6:8 | D6:8 F#5:4 A5:4";

const TROMBONE: Part = Part::notes(trombone, 0.0, THEME).octaves(-1).pan(-0.1).reverb(0.25);
const TRUMPET: Part = Part::notes(trumpet, -0.5, CALL).pan(0.15).reverb(0.3).echo(0.15);
const HORN: Part = Part::notes(horn, -4.5, CALL).octaves(-1).pan(-0.3).reverb(0.35);
const ORGAN: Part = Part::notes(organ, -7.0, "*:8 *:8").floor("G3").reverb(0.45);
const CHOIR: Part = Part::notes(choir, -6.0, "*:8 *:8").floor("D4").reverb(0.55);
const STRINGS: Part = Part::notes(strings, -8.0, "1:2 5:2 8:2 5:2 10:2 8:2 5:2 8:2")
    .floor("G3")
    .pan(0.45)
    .reverb(0.3);
const KNELL: Part = Part::notes(church_bell, -8.0, "1:16 | -:16").floor("D4").pan(0.35).reverb(0.5);

const MARCH: &str = "1:3 1 1:2 1:2 1:3 1 5:2 1:2";
const GUITAR: Part =
    Part::notes(guitar, -7.0, "1:3 1 1:2 1:2 1:3 1 1:2 1:2").floor("D2").pan(-0.65);
const BASS: Part = Part::notes(bass, -3.5, MARCH).floor("G1");
const TIMPANI: Part = Part::notes(tom, -5.0, "1:3 1 1:4 5:4 1:2 5:2").floor("D2").reverb(0.3);
const TATTOO: Part = SNARE.playing("x..oX.o.x..oX.oo|x..oX.o.xoxoX.xx");
const SLEDGE: Part = Part::drum(sledge, -8.0, "........X.......").pan(0.3).reverb(0.35);

const FANFARE: Section = Section {
    name: "fanfare",
    chords: "Gm Eb Ab D Gm Eb Ab D",
    parts: &[
        TRUMPET,
        HORN,
        ORGAN,
        CHOIR.bars(5, 8),
        KNELL,
        TIMPANI,
        BASS.playing("1:8 1:6 1:2"),
        TATTOO.level(-7.0),
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
        FILL.bars(8, 8),
    ],
};

const STRUT: Section = Section {
    name: "strut",
    chords: "Gm Gm Eb D Gm Cm Ab,D Gm",
    parts: &[
        TROMBONE,
        ORGAN.playing(THEME).level(-6.0),
        STRINGS,
        GUITAR,
        BASS,
        FOUR_KICKS,
        TATTOO,
        SLEDGE,
        HATS,
        CRASH,
        FILL.bars(8, 8),
    ],
};

const COURT: Section = Section {
    name: "court",
    chords: "Cm Gm Ab D Cm Gm Ab D",
    parts: &[
        Part::notes(harpsichord, -0.5, MOCKERY).pan(0.2).reverb(0.25),
        Part::notes(bassoon, -3.0, MOCKERY).octaves(-1).pan(-0.3).reverb(0.2),
        ORGAN.playing("-:2 * - -:2 * - -:2 * - -:2 * *"),
        CHOIR.bars(5, 8),
        BASS.playing("1:3 - 5:3 - 8:3 - 5:2 3:2"),
        KICK,
        SNARE,
        OPEN_HATS,
        CRASH,
        ROLL.bars(7, 8),
        RISER.bars(8, 8),
    ],
};

const CHALLENGE: Section = Section {
    name: "challenge",
    chords: "Gm Eb Bb F Cm Eb Ab D",
    parts: &[
        TRUMPET.playing(KNIGHTS).level(0.5),
        HORN.playing(KNIGHTS),
        STRINGS,
        CHOIR,
        GUITAR,
        BASS.playing("1:2 1:2 8:2 1:2 1:2 8:2 1:2 5:2"),
        FOUR_KICKS,
        SNARE,
        HATS,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
        ROLL.bars(7, 8),
    ],
};

const CORONATION: Section = Section {
    name: "coronation",
    chords: "Gm Gm Eb D Gm Cm Ab,D Gm",
    parts: &[
        TROMBONE.level(-1.5),
        ORGAN.playing(THEME).octaves(1).level(-2.0),
        TRUMPET.playing(THEME).level(-4.0),
        CHOIR.level(-5.0),
        KNELL,
        GUITAR,
        BASS,
        KICK.playing("X.xxX.x.X.xxX.x."),
        SNARE,
        SLEDGE,
        OPEN_HATS,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
        FILL.bars(8, 8),
    ],
};
