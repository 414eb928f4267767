//! "The White Pass": pan pipes trek through the snow over a dulcimer, the wind blots them out, and
//! the horns call from the summit.

use super::kit::{CRASH, FILL, FOUR_KICKS, KICK, OPEN_HATS, RISER, ROLL, SNARE};
use crate::instruments::drums::{gust, sleigh_bells};
use crate::instruments::struck::{bell, dulcimer};
use crate::instruments::sustained::{bass, horn, pan_pipes, strings};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "frost",
    beats_per_minute: 144.0,
    reverb_seconds: 2.6,
    level: -20.0,
    sections: &[SNOWFALL, TREK, SECOND_TREK, WHITEOUT, SUMMIT, LAST_SUMMIT],
};

/// In B minor. It opens on a bare fifth, like a call across a valley.
const THEME: &str = "
    B4:4 F#5:6 E5:2 D5:2 E5:2 | F#5:2 B5:2 A5:2 F#5:10 |
    A4:4 E5:6 D5:2 C#5:2 D5:2 | E5:2 A5:2 F#5:2 E5:10 |
    D5:3 E5 D5:2 B4:2 G5:6 F#5:2 | F#5:3 G5 F#5:2 D5:2 A5:8";
const THEME_ASKS: &str = "G5:4 F#5:2 E5:2 B4:4 E5:4 | C#5:12 -:4";
const THEME_ANSWERS: &str = "G5:3 F#5 E5:2 B4:2 C#5:3 E5 C#5:2 A4:2 | B4:12 -:4";

/// Climbs where the theme holds.
const COUNTER_THEME: &str = "
    D4:8 F#4:8 | B4:6 A4:2 B4:2 C#5:2 D5:4 | C#5:8 A4:8 | E4:6 F#4:2 A4:2 B4:2 C#5:4 |
    B4:8 G4:8 | A4:8 F#4:2 E4:2 D4:4 | E4:4 G4:4 F#4:8 | F#4:4 E4:2 D4:2 B3:8";

const CALL: &str = "
    D5:2 G5:2 B5:8 A5:2 G5:2 | A5:6 F#5:2 D5:8 | C#5:2 E5:2 A5:8 G5:2 E5:2 | F#5:6 D5:2 B4:8 |
    D5:2 G5:2 B5:6 C#6:2 D6:4 | D6:4 A5:4 F#5:4 A5:4";
const CALL_ASKS: &str = "G5:6 F#5:2 E5:4 B5:4 | A5:12 -:4";
const CALL_ANSWERS: &str = "B5:6 A5:2 G5:4 E5:4 | F#5:8 A#5:4 C#6:2 -:2";

const PIPES: Part = Part::notes(pan_pipes, 0.0, THEME).reverb(0.3).echo(0.28).recedes();
const HORN: Part = Part::notes(horn, 0.0, CALL).octaves(-1).pan(-0.15).reverb(0.4).recedes();
const ICICLES: Part = Part::notes(bell, -9.0, CALL).octaves(1).pan(0.4).reverb(0.5).echo(0.3);
const DULCIMER: Part = Part::notes(dulcimer, -6.5, "1:2 5 5 8:2 5 5 10:2 8 8 12:2 8 5")
    .floor("F#3")
    .pan(0.4)
    .reverb(0.3);
const STRINGS: Part = Part::notes(strings, -7.5, "*:8 *:8").floor("B3").reverb(0.5);
const TRUDGE: Part = Part::notes(bass, -4.0, "1:3 1 1:2 5:2 1:3 1 8:2 5:2").floor("G1");
const STRIDE: Part = TRUDGE.playing("1:2 1:2 8:2 1:2 1:2 8:2 5:2 8:2");

const MARCH: Part = SNARE.playing("....X..o.o..X.oo|....X..o.o..X.xx").level(-5.5);
const SLEIGH: Part = Part::drum(sleigh_bells, -13.5, "X.xoX.x.X.xoX.x.").pan(-0.45).reverb(0.2);
const WIND: Part =
    Part::drum(gust, -12.0, "X...............|................").pan(-0.3).reverb(0.6);

const SNOWFALL: Section = Section {
    name: "snowfall",
    chords: "Bm Bm G A",
    parts: &[
        ICICLES.playing("B4:4 F#5:12 | -:8 B5:4 F#5:4 | G4:4 D5:12 | A4:4 E5:12").level(-5.0),
        DULCIMER.level(-3.0).pan(0.1),
        STRINGS,
        TRUDGE,
        KICK,
        SLEIGH,
        WIND,
        CRASH.level(-11.0),
        FILL.bars(4, 4),
    ],
};

const TREK: Section = Section {
    name: "trek",
    chords: "Bm Bm A A G D Em F#m",
    parts: &[
        PIPES.bars(1, 6),
        PIPES.playing(THEME_ASKS).bars(7, 8),
        DULCIMER,
        TRUDGE,
        KICK,
        MARCH,
        SLEIGH,
        CRASH,
        FILL.bars(8, 8),
    ],
};

const SECOND_TREK: Section = Section {
    name: "second trek",
    chords: "Bm Bm A A G D Em,F#m Bm",
    parts: &[
        PIPES.bars(1, 6),
        PIPES.playing(THEME_ANSWERS).bars(7, 8),
        Part::notes(horn, -6.0, COUNTER_THEME).pan(-0.4).reverb(0.35),
        DULCIMER,
        STRINGS.level(-9.5),
        TRUDGE,
        KICK,
        MARCH,
        SLEIGH,
        CRASH,
    ],
};

const WHITEOUT: Section = Section {
    name: "whiteout",
    chords: "Bm G Em A",
    parts: &[
        DULCIMER.playing("8 8 8 8 12 12 12 12 10 10 10 10 8 8 5 5").level(-3.0).pan(-0.1).echo(0.3),
        STRINGS.level(-4.5),
        TRUDGE.playing("1:16").level(-5.5),
        WIND.level(-6.0),
        FOUR_KICKS.bars(3, 4),
        ROLL.bars(3, 4),
        RISER.bars(4, 4),
    ],
};

const SUMMIT: Section = Section {
    name: "summit",
    chords: "G D A Bm G D Em A",
    parts: &[
        HORN.bars(1, 6),
        HORN.playing(CALL_ASKS).bars(7, 8),
        DULCIMER,
        STRINGS.floor("F#4"),
        STRIDE,
        FOUR_KICKS,
        SNARE,
        SLEIGH,
        CRASH,
        FILL.bars(8, 8),
    ],
};

const LAST_SUMMIT: Section = Section {
    name: "last summit",
    chords: "G D A Bm G D Em F#",
    parts: &[
        PIPES.playing(CALL).bars(1, 6),
        PIPES.playing(CALL_ANSWERS).bars(7, 8),
        HORN.level(-4.5).bars(1, 6),
        HORN.playing(CALL_ANSWERS).level(-4.5).bars(7, 8),
        ICICLES.bars(1, 6),
        DULCIMER,
        STRINGS,
        STRIDE,
        FOUR_KICKS,
        MARCH,
        SLEIGH,
        OPEN_HATS,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
        FILL.bars(8, 8),
    ],
};
