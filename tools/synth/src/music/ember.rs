//! "Hammer and Tongs": a trombone swaggers between the sledge and the anvil, the iron is quenched,
//! and a shawm sings as the next lot is poured.

use super::kit::{CRASH, FILL, FOUR_KICKS, HATS, KICK, OPEN_HATS, RISER, ROLL, SNARE};
use crate::instruments::drums::{anvil, sledge, steam};
use crate::instruments::struck::steel_bar;
use crate::instruments::sustained::{bass, choir, guitar, shawm, trombone};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "ember",
    beats_per_minute: 112.5,
    reverb_seconds: 1.4,
    level: -20.0,
    sections: &[STOKE, HAMMER, SECOND_HAMMER, QUENCH, POUR],
};

/// In G minor, whose fifth is the anvil's note. Each phrase starts with a blow and its bounce.
const THEME: &str = "
    G3:3 G3 -:2 Bb3:2 C4:2 Db4 D4:5 | F4:2 D4:2 C4 Bb3 G3:2 Bb3:3 G3:3 -:2 |
    G3:3 G3 -:2 Bb3:2 C4:2 D4 Eb4:5 | F4:3 Eb4:3 C4:2 A3:3 C4:3 F4:2 |
    G4:3 G4 -:2 D4:2 F4:2 F#4 G4:5 | Bb4:3 A4:3 F4:2 D4:6 F4:2";
const THEME_ASKS: &str = "G4:3 Eb4:3 C4:2 Eb4:2 G4:2 Eb4:2 C4:2 | D4:3 F#4:3 A4:6 -:4";
const THEME_ANSWERS: &str = "G4:3 Eb4:3 C4:2 D4:3 F#4:3 A4:2 | G4:10 -:6";

const MOLTEN: &str = "
    Eb5:4 G5:4 Bb5:3 G5:3 Eb5:2 | F5:6 D5:2 Bb4:6 D5:2 |
    C5:4 F5:4 A5:3 G5:3 F5:2 | G5:3 F5 D5:2 Bb4:2 D5:8 |
    Eb5:4 G5:4 Bb5:3 C6:3 Bb5:2 | Bb5:3 A5 F5:2 D5:2 F5:8 |
    G5:3 Eb5:3 C5:2 G5:2 A5:2 Bb5:2 G5:2 | A5:6 F#5:2 D5:6 -:2";

const RIFF: &str = "1:2 - 1 1:2 8 1 - 1 5:2 8:2 5 1";

const TROMBONE: Part = Part::notes(trombone, 0.0, THEME).pan(-0.1).reverb(0.22).recedes();
const SHAWM: Part = Part::notes(shawm, -0.5, MOLTEN).pan(0.15).reverb(0.3).echo(0.18).recedes();
const BARS: Part = Part::notes(steel_bar, -8.0, "8:2 5 8 - 5 10:2 8:2 5 8 - 12 10:2")
    .floor("D4")
    .pan(0.45)
    .reverb(0.3)
    .echo(0.2);
const CHOIR: Part = Part::notes(choir, -8.0, "*:8 *:8").floor("G3").reverb(0.45);
const GUITAR: Part = Part::notes(guitar, -7.5, "1:2 - 1 1:2 - 1 - 1 1:2 1:4")
    .floor("Eb2")
    .pan(-0.6)
    .reverb(0.1)
    .recedes();
const BASS: Part = Part::notes(bass, -3.5, RIFF).floor("G1");

const TREAD: Part = KICK.playing("X..x...x.xX.....|X..x...x.xX...x.");
const SLEDGE: Part = Part::drum(sledge, -4.5, "....X.......X...").reverb(0.4);
const ANVIL: Part =
    Part::drum(anvil, -10.0, "......X.......xo|......X...x...Xx").pan(0.5).reverb(0.35);
const STEAM: Part =
    Part::drum(steam, -14.0, "................|........X.......").pan(-0.5).reverb(0.3);

const STOKE: Section = Section {
    name: "stoke",
    chords: "Gm Gm Gm F",
    parts: &[
        BARS.level(-4.5).pan(0.2),
        GUITAR.level(-5.0),
        BASS,
        TREAD,
        SLEDGE,
        ANVIL.level(-7.0),
        STEAM,
        HATS.bars(3, 4),
        CRASH,
        FILL.bars(4, 4),
    ],
};

const HAMMER: Section = Section {
    name: "hammer",
    chords: "Gm Gm Eb F Gm Bb Cm D",
    parts: &[
        TROMBONE.bars(1, 6),
        TROMBONE.playing(THEME_ASKS).bars(7, 8),
        BARS,
        BASS,
        TREAD,
        SLEDGE,
        ANVIL,
        STEAM,
        HATS,
        CRASH,
        FILL.bars(8, 8),
    ],
};

const SECOND_HAMMER: Section = Section {
    name: "second hammer",
    chords: "Gm Gm Eb F Gm Bb Cm,D Gm",
    parts: &[
        TROMBONE.level(-1.0).bars(1, 6),
        TROMBONE.playing(THEME_ANSWERS).level(-1.0).bars(7, 8),
        SHAWM.playing(THEME).octaves(1).level(-4.5).bars(1, 6),
        SHAWM.playing(THEME_ANSWERS).octaves(1).level(-4.5).bars(7, 8),
        BARS,
        CHOIR.level(-10.0),
        GUITAR,
        BASS,
        TREAD,
        SLEDGE,
        SNARE.level(-9.0),
        ANVIL,
        HATS,
        CRASH,
    ],
};

const QUENCH: Section = Section {
    name: "quench",
    chords: "Cm Gm Cm D",
    parts: &[
        BARS.playing("8:3 8 -:2 10:2 12:8").level(-2.5).pan(0.0).echo(0.45),
        CHOIR.level(-4.0),
        BASS.playing("1:12 5:4").level(-5.0),
        STEAM.playing("X.......x.......|o...............").level(-8.0),
        ANVIL.playing("....X.......X..o"),
        FOUR_KICKS.bars(3, 4),
        ROLL.bars(3, 4),
        RISER.playing("....X...........").bars(4, 4),
    ],
};

const POUR: Section = Section {
    name: "pour",
    chords: "Eb Bb F Gm Eb Bb Cm D",
    parts: &[
        SHAWM,
        TROMBONE.playing("1:3 1 -:2 3:2 5:6 3:2").floor("F3").level(-5.5).pan(-0.3),
        BARS.level(-9.0),
        CHOIR,
        GUITAR.playing("1:6 1 1 1:6 1 1"),
        BASS.playing("1:2 1 1 8:2 1 1 1:2 1 1 8:2 5:2"),
        FOUR_KICKS,
        SLEDGE,
        SNARE.level(-8.0),
        ANVIL.playing("..x...X...x...Xx"),
        OPEN_HATS,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
        FILL.bars(8, 8),
    ],
};
