//! "Hold the Wall": the knights' trumpet gallops, the goblins' bassoon sneaks up, and after a
//! lull the knights answer in the major.

use super::kit::{CRASH, FOUR_KICKS, HATS, KICK, OPEN_HATS, RISER, ROLL, SNARE};
use crate::instruments::drums::woodblock;
use crate::instruments::struck::{bell, marimba, spark, tom};
use crate::instruments::sustained::{bass, bassoon, horn, stab, strings, trumpet};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "fight",
    beats_per_minute: 150.0,
    reverb_seconds: 1.6,
    level: -20.0,
    sections: &[MUSTER, CHARGE, SECOND_CHARGE, GOBLINS, LULL, BANNERS, LAST_BANNERS],
};

const THEME: &str = "
    D5:3 D5 A4:2 D5:2 F5:3 E5:3 D5:2 | F5:6 G5:2 F5:4 D5:4 |
    C5:3 C5 A4:2 C5:2 F5:3 G5:3 A5:2 | G5:6 F5:2 E5:4 C5:4 |
    D5:3 D5 A4:2 D5:2 F5:3 E5:3 D5:2 | F5:6 G5:2 A5:2 Bb5:6";
const THEME_ASKS: &str = "Bb5:3 A5:3 G5:2 D5:3 E5:3 F5:2 | E5:8 C#5:4 A4:4";
const THEME_ANSWERS: &str = "Bb5:3 A5:3 G5:2 A5:3 G5:3 E5:2 | D5:12 -:4";

/// Moves where the theme holds.
const COUNTER_THEME: &str = "
    F4:8 A4:8 | Bb4:2 F4:2 D4:2 F4:2 Bb4:8 | A4:8 F4:8 | E4:2 G4:2 C5:4 G4:8 |
    F4:8 A4:8 | Bb4:4 D5:4 F5:4 D5:4 | D5:8 C#5:8 | A4:4 F4:2 E4:2 D4:8";

const GOBLIN_TUNE: &str = "
    G4:2 - G4 Bb4:2 G4:2 C#5:2 D5:2 -:4 | Eb5 D5 C#5 D5 Bb4:2 G4:2 D5:2 -:2 D4:2 -:2 |
    F4:2 - F4 A4:2 F4:2 G#4:2 A4:2 -:4 | Bb4 A4 G#4 A4 F4:2 D4:2 A4:2 -:2 D4:2 -:2 |
    G4:2 - G4 Bb4:2 G4:2 D5:2 Eb5:2 -:4 | F5 Eb5 D5 Eb5 Bb4:2 G4:2 Eb5:2 -:2 G5:2 -:2 |
    E5:2 - E5 C#5:2 A4:2 F5:2 E5:2 C#5:2 A4:2 | A4:2 Bb4:2 B4:2 C5:2 C#5:2 -:2 A4:2 -:2";

const ANTHEM: &str = "
    D5:4 F5:4 Bb5:6 A5:2 | G5:6 E5:2 C5:4 G5:4 | A5:6 G5:2 E5:4 C5:4 | F5:3 E5:3 F5:2 A5:8 |
    D5:4 G5:4 Bb5:6 A5:2 | G5:3 A5:3 Bb5:2 C6:8";
const ANTHEM_ASKS: &str = "A5:6 G5:2 F5:4 A5:4 | G5:6 F5:2 C5:6 -:2";
const ANTHEM_ANSWERS: &str = "D6:3 C6:3 Bb5:2 F5:3 G5:3 Bb5:2 | A5:14 -:2";

/// Thirds and sixths under the anthem.
const ANTHEM_HARMONY: &str = "
    Bb4:4 D5:4 D5:6 C5:2 | E5:6 C5:2 G4:4 C5:4 | C5:6 B4:2 C5:4 A4:4 | A4:3 G4:3 A4:2 D5:8 |
    Bb4:4 D5:4 D5:6 C5:2 | C5:3 C5:3 D5:2 E5:8 | F5:6 D5:2 D5:8 | E5:6 D5:2 C#5:6 -:2";

const TRUMPET: Part = Part::notes(trumpet, 0.0, THEME).reverb(0.22).echo(0.18).recedes();
const HORN: Part = Part::notes(horn, -5.5, COUNTER_THEME).pan(-0.4).reverb(0.35);
const BELL: Part = Part::notes(bell, -8.0, ANTHEM).octaves(1).pan(0.35).reverb(0.4).echo(0.25);
const STRINGS: Part = Part::notes(strings, -7.5, "*:8 *:8").reverb(0.4);
const STABS: Part = Part::notes(stab, -7.5, "*:2 - *:2 - *:2 -:2 *:2 -:2 *:2").reverb(0.25);
const SPARKS: Part =
    Part::notes(spark, -10.0, "1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5").pan(0.45).echo(0.45);
const GALLOP: Part = Part::notes(bass, -3.5, "1:2 1 1 1:2 1 1 1:2 1 1 8:2 5:2").floor("A1");

const TOMS: Part =
    Part::notes(tom, -5.0, "-:8 D3 D3 A2 A2 F2:2 D2:2").pan(0.15).reverb(0.25).drops_out();

const MUSTER: Section = Section {
    name: "muster",
    chords: "Dm Dm Bb C",
    parts: &[
        HORN.playing("D4:3 D4 A3:2 D4:2 A4:8 | -:8 A4:3 G4:3 A4:2 | F4:6 D4:2 Bb4:8 | G4:8 C5:8")
            .level(-2.0)
            .pan(-0.1),
        STABS,
        GALLOP,
        KICK,
        HATS,
        CRASH,
        TOMS.playing("D2:3 D2:3 A2:2 -:2 D2:2 A2:2 A2:2").bars(1, 2),
        ROLL.bars(3, 4),
    ],
};

const CHARGE: Section = Section {
    name: "charge",
    chords: "Dm Bb F C Dm Bb Gm A",
    parts: &[
        TRUMPET.bars(1, 6),
        TRUMPET.playing(THEME_ASKS).bars(7, 8),
        STABS,
        GALLOP,
        KICK,
        SNARE,
        HATS,
        CRASH,
        TOMS.bars(8, 8),
    ],
};

const SECOND_CHARGE: Section = Section {
    name: "second charge",
    chords: "Dm Bb F C Dm Bb Gm,A Dm",
    parts: &[
        TRUMPET.bars(1, 6),
        TRUMPET.playing(THEME_ANSWERS).bars(7, 8),
        HORN,
        STRINGS.level(-9.0),
        SPARKS,
        GALLOP,
        KICK,
        SNARE,
        HATS,
        CRASH,
        TOMS.bars(8, 8),
    ],
};

const GOBLINS: Section = Section {
    name: "goblins",
    chords: "Gm Gm Dm Dm Eb Eb A A",
    parts: &[
        Part::notes(bassoon, -0.5, GOBLIN_TUNE).octaves(-1).pan(-0.15).reverb(0.15).recedes(),
        Part::notes(marimba, -3.5, GOBLIN_TUNE).octaves(1).pan(0.35).reverb(0.25).echo(0.15),
        STABS.playing("-:2 * - -:2 * - -:2 * - -:2 * -"),
        GALLOP.playing("1:2 -:2 5:2 -:2 1:2 -:2 5:2 3:2"),
        KICK.playing("X.......X......."),
        SNARE.playing("....x.......x...|....x.......x.oo").level(-6.5),
        Part::drum(woodblock, -11.0, "............X.x.|..........x...X.").pan(-0.55).reverb(0.3),
        HATS.playing("..X...X...X...Xo"),
    ],
};

const LULL: Section = Section {
    name: "lull",
    chords: "Dm Gm Bb C",
    parts: &[
        BELL.playing("D5:3 D5 A4:2 D5:2 F5:8 | D5:3 D5 Bb4:2 D5:2 G5:8 | F5:8 Bb5:8 | G5:8 C6:8")
            .octaves(0)
            .level(-2.0),
        STRINGS.level(-5.0),
        SPARKS.pan(-0.4),
        GALLOP.playing("1:16").level(-6.0),
        KICK.playing("X...X...X...X...").bars(3, 4),
        CRASH.level(-11.0),
        ROLL.bars(3, 4),
        RISER.bars(4, 4),
    ],
};

const OCTAVE_BASS: Part = GALLOP.playing("1:2 8:2 1:2 8 1 1:2 8:2 1:2 8 5");

const BANNERS: Section = Section {
    name: "banners",
    chords: "Bb C Am Dm Gm C F F",
    parts: &[
        TRUMPET.playing(ANTHEM).bars(1, 6),
        TRUMPET.playing(ANTHEM_ASKS).bars(7, 8),
        STRINGS.level(-6.0),
        SPARKS,
        OCTAVE_BASS,
        FOUR_KICKS,
        SNARE,
        OPEN_HATS,
        CRASH,
        TOMS.bars(8, 8),
    ],
};

const LAST_BANNERS: Section = Section {
    name: "last banners",
    chords: "Bb C Am Dm Gm C Bb A",
    parts: &[
        TRUMPET.playing(ANTHEM).bars(1, 6),
        TRUMPET.playing(ANTHEM_ANSWERS).bars(7, 8),
        BELL.bars(1, 6),
        HORN.playing(ANTHEM_HARMONY),
        STRINGS,
        STABS.level(-9.0),
        SPARKS,
        OCTAVE_BASS,
        FOUR_KICKS,
        SNARE,
        HATS,
        OPEN_HATS,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
        TOMS.bars(8, 8),
    ],
};
