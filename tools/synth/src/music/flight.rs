//! "Tailwind": a fife climbs over a racing bass, the brass breaks through the clouds, and after a
//! glide with the engine off, climbs back to the runway's key.

use super::kit::{CRASH, FOUR_KICKS, RISER, SHAKER};
use crate::instruments::drums::{hat, kick, open_hat, snare};
use crate::instruments::struck::{bell, lute, spark, tom};
use crate::instruments::sustained::{bass, choir, fife, flute, horn, stab, strings, trumpet};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "flight",
    beats_per_minute: 160.0,
    reverb_seconds: 1.9,
    level: -20.0,
    sections: &[RUNWAY, CLIMB, SECOND_CLIMB, SUNLIGHT, GLIDE, LAST_SUNLIGHT],
};

/// The G sharp in its second bar is outside the key, and is what lifts it.
const THEME: &str = "
    A4:2 D5:2 E5:2 A5:6 F#5:2 A5:2 | B5:6 G#5:6 E5:4 |
    G5:2 A5:2 B5:2 D6:6 B5:2 G5:2 | A5:10 -:2 D5:2 E5:2 |
    F#5:3 D5:3 F#5:2 B5:6 A5:2 | G5:3 D5:3 G5:2 B5:6 A5:2";
const THEME_ASKS: &str = "G5:3 F#5:3 E5:2 B4:4 D5:4 | E5:12 -:4";
const THEME_ANSWERS: &str = "G5:3 A5:3 B5:2 C#6:3 B5:3 C#6:2 | D6:12 -:4";

/// Falls where the theme rises.
const WINGMAN: &str = "
    A4:8 F#4:8 | G#4:6 B4:6 G#4:4 | B4:8 G4:8 | F#4:2 A4:2 D5:2 F#4:6 A4:4 |
    B4:8 F#4:8 | B4:8 D5:8 | B4:8 A4:4 G4:4 | F#4:4 A4:4 D5:4 C#5:4";

const CHORUS: &str = "
    B5:6 A5:2 B5:2 D6:6 | C#6:6 B5:2 A5:2 E5:6 | A5:6 F#5:2 A5:2 C#6:6 | B5:6 A5:2 F#5:2 D5:6 |
    G5:6 F#5:2 G5:2 B5:6 | A5:6 G5:2 A5:2 C#6:6";
const CHORUS_ASKS: &str = "D6:6 C#6:2 A5:2 F#5:6 | F#5:4 A#5:4 C#6:6 -:2";
const CHORUS_ANSWERS: &str = "D6:6 C6:2 Bb5:2 F5:6 | G5:4 C6:4 E6:8";

const CHORUS_HARMONY: &str = "
    D5:6 D5:2 G4:2 B4:6 | E5:6 D5:2 C#5:2 A4:6 | C#5:6 A4:2 C#5:2 A4:6 | D5:6 C#5:2 B4:2 F#4:6 |
    B4:6 A4:2 B4:2 G4:6 | C#5:6 B4:2 C#5:2 E5:6 | F5:6 D5:2 D5:2 Bb4:6 | C5:4 E5:4 G5:8";

/// The theme's first bar, in the minor and in no hurry.
const DRIFT: &str = "
    F#4:4 B4:4 C#5:4 F#5:4 | G5:8 D5:8 | A4:4 D5:4 E5:4 A5:4 | E5:12 C#5:4 |
    D5:4 F#5:4 B5:8 | B5:4 A5:4 G5:8 | E5:4 F#5:4 G5:4 B5:4 | A5:12 -:4";

const FIFE: Part = Part::notes(fife, 0.0, THEME).reverb(0.25).echo(0.25);
const TRUMPET: Part = Part::notes(trumpet, 0.0, CHORUS).reverb(0.28).echo(0.18);
const HORN: Part = Part::notes(horn, -5.5, WINGMAN).pan(-0.4).reverb(0.35);
const BELL: Part = Part::notes(bell, -9.0, CHORUS).octaves(1).pan(0.35).reverb(0.4).echo(0.25);
const STRINGS: Part = Part::notes(strings, -7.0, "*:8 *:8").floor("D4").reverb(0.45);
const STABS: Part = Part::notes(stab, -7.5, "-:2 *:2 -:2 *:2 - *:2 - -:2 *:2").reverb(0.25);
/// Threes against the beat's fours, like a propeller.
const SPARKS: Part = Part::notes(spark, -10.0, "5 8 12 5 8 12 5 8 12 5 8 12 10 8 5 3")
    .floor("D4")
    .pan(0.45)
    .echo(0.4);
const ENGINE: Part = Part::notes(bass, -3.5, "1:2 1:2 8 1:2 1 1:2 1:2 8:2 5:2").floor("A1");
const FULL_THROTTLE: Part = ENGINE.playing("1:2 8 8 1:2 8 8 1:2 8 8 1:2 5 8");

const KICK: Part = Part::drum(kick, -4.0, "X.........X.....|X.x.......X..x..");
const SNARE: Part = Part::drum(snare, -4.5, "....X..o.o..X...|....X..o.o..X..o").reverb(0.2);
const BACKBEAT: Part = SNARE.playing("....X.......X...");
const HATS: Part = Part::drum(hat, -15.0, "X.x.X.xoX.x.X.xo").pan(-0.3);
const OPEN_HATS: Part = Part::drum(open_hat, -14.5, "..X...X...X...X.").pan(0.3);
const TOMS: Part = Part::notes(tom, -5.5, "-:10 E3 E3 B2 B2 E2:2").pan(0.15).reverb(0.25);
const ROLL: Part = SNARE.playing("o...o...x.o.x.o.|o.o.x.x.xxxxXXXX");

const RUNWAY: Section = Section {
    name: "runway",
    chords: "D D C G,A",
    parts: &[
        BELL.playing("D5:16 | A4:2 D5:2 E5:2 A5:10 | G4:2 C5:2 D5:2 G5:10 | B5:8 C#6:8")
            .octaves(0)
            .level(-3.0),
        SPARKS.level(-5.0).pan(0.2),
        STRINGS,
        ENGINE,
        FOUR_KICKS,
        SHAKER,
        CRASH,
        ROLL.bars(3, 4),
        RISER.bars(4, 4),
    ],
};

const CLIMB: Section = Section {
    name: "climb",
    chords: "D E G D Bm G Em A",
    parts: &[
        FIFE.bars(1, 6),
        FIFE.playing(THEME_ASKS).bars(7, 8),
        STABS,
        ENGINE,
        KICK,
        SNARE,
        HATS,
        CRASH,
        TOMS.bars(8, 8),
    ],
};

const SECOND_CLIMB: Section = Section {
    name: "second climb",
    chords: "D E G D Bm G Em,A D",
    parts: &[
        FIFE.bars(1, 6),
        FIFE.playing(THEME_ANSWERS).bars(7, 8),
        HORN,
        STABS.level(-9.0),
        SPARKS,
        ENGINE,
        KICK,
        SNARE,
        HATS,
        SHAKER,
        CRASH,
        RISER.bars(8, 8),
    ],
};

const SUNLIGHT: Section = Section {
    name: "sunlight",
    chords: "G A F#m Bm Em A D F#",
    parts: &[
        TRUMPET.bars(1, 6),
        TRUMPET.playing(CHORUS_ASKS).bars(7, 8),
        STRINGS.level(-6.0),
        SPARKS,
        FULL_THROTTLE,
        FOUR_KICKS,
        BACKBEAT,
        OPEN_HATS,
        SHAKER,
        CRASH,
    ],
};

const GLIDE: Section = Section {
    name: "glide",
    chords: "Bm G D A Bm G Em A",
    parts: &[
        Part::notes(flute, -1.5, DRIFT).reverb(0.4).echo(0.3),
        Part::notes(lute, -6.5, "1:2 5:2 8:2 10:2 12:2 10:2 8:2 5:2").floor("D3").pan(-0.4),
        Part::notes(choir, -8.0, "*:16").reverb(0.5),
        ENGINE.playing("1:16").level(-6.0).bars(1, 4),
        ENGINE.bars(5, 8),
        KICK.playing("X.........x.....").bars(1, 6),
        SNARE.playing("........X.......").level(-7.0).reverb(0.5).bars(3, 6),
        FOUR_KICKS.bars(7, 8),
        SHAKER,
        CRASH.level(-11.0),
        ROLL.bars(7, 8),
        RISER.bars(8, 8),
    ],
};

const LAST_SUNLIGHT: Section = Section {
    name: "last sunlight",
    chords: "G A F#m Bm Em A Bb C",
    parts: &[
        TRUMPET.bars(1, 6),
        TRUMPET.playing(CHORUS_ANSWERS).bars(7, 8),
        BELL.bars(1, 6),
        HORN.playing(CHORUS_HARMONY),
        STRINGS,
        STABS.level(-9.0),
        SPARKS,
        FULL_THROTTLE,
        FOUR_KICKS,
        BACKBEAT,
        HATS,
        OPEN_HATS,
        CRASH,
        CRASH.bars(7, 8).pan(0.3),
        TOMS.bars(8, 8),
    ],
};
