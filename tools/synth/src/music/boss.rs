//! "Big Trouble": a riff that grinds D against E flat, the boss's theme, a half-time stomp under
//! an organ, and the knights' tune from the fight breaking through.

use super::kit::CRASH;
use crate::instruments::drums::{hat, kick, open_hat, riser, snare};
use crate::instruments::struck::{bell, spark, tom};
use crate::instruments::sustained::{bass, choir, guitar, horn, organ, trumpet};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "boss",
    beats_per_minute: 180.0,
    reverb_seconds: 1.5,
    level: -19.0,
    sections: &[GRIND, TYRANT, SECOND_TYRANT, STOMP, CLIMB, DEFIANCE, COLLAPSE],
};

const RIFF: &str = "
    D2:2 D2 D2 D3:2 D2 D2 Eb3:2 D2 D2 D3:2 C3:2 | D2:2 D2 D2 D3:2 D2 D2 Ab2:3 G2:3 F2:2 |
    D2:2 D2 D2 D3:2 D2 D2 Eb3:2 D2 D2 D3:2 F3:2 | Eb3:3 Eb3:3 Eb3:2 Bb2:2 G2:2 Eb2:4";

const THEME: &str = "
    D5:6 A4:2 D5:2 E5:2 F5:4 | A5:6 G5:2 F5:2 E5:2 D5:4 | Eb5:6 Bb4:2 Eb5:2 F5:2 G5:4 |
    F5:3 Eb5:3 D5:2 A4:8 | D5:6 F5:2 Bb5:6 A5:2 | G5:6 D5:2 G5:2 A5:2 Bb5:4";
const THEME_ASKS: &str = "Bb5:3 G5:3 Eb5:2 Bb5:3 G5:3 Eb5:2 | A5:8 E5:4 C#5:4";
const THEME_ANSWERS: &str = "Bb5:3 G5:3 Eb5:2 A5:3 G5:3 C#5:2 | D5:12 -:4";

const TOCCATA: &str = "
    G5:2 D5:2 Bb4:2 D5:2 G5:2 A5:2 Bb5:4 | A5 Bb5 A5:2 G5:2 F#5:2 G5:8 |
    F5:2 D5:2 A4:2 D5:2 F5:2 G5:2 A5:4 | G5 A5 G5:2 F5:2 E5:2 D5:8 |
    G5:2 Eb5:2 Bb4:2 Eb5:2 G5:2 A5:2 Bb5:4 | C6 D6 C6:2 Bb5:2 A5:2 G5:8 |
    A5:2 E5:2 C#5:2 E5:2 Bb5:2 G5:2 E5:2 C#5:2 | A5 G5 F5 E5 F5 E5 D5 C#5 A4:8";

/// Opens with the fight's theme, at half its pace.
const KNIGHTS: &str = "
    D5:6 D5:2 A4:4 D5:4 | F5:6 E5:6 D5:4 | F5:6 G5:2 A5:4 C6:4 | G5:12 E5:4 |
    D5:4 G5:4 Bb5:6 A5:2 | Bb5:6 C6:2 D6:8 | Eb6:6 D6:2 Bb5:4 G5:4 | A5:8 C#6:8";

const TRUMPET: Part = Part::notes(trumpet, 0.0, THEME).reverb(0.22).echo(0.15);
const LOW_BRASS: Part = Part::notes(horn, -4.5, THEME).octaves(-1).pan(-0.25).reverb(0.3);
const ORGAN: Part = Part::notes(organ, -0.5, TOCCATA).pan(0.1).reverb(0.4).echo(0.12);
const CHOIR: Part = Part::notes(choir, -6.5, "*:8 *:8").floor("D4").reverb(0.5);
const SPARKS: Part =
    Part::notes(spark, -10.0, "8 5 3 1 10 8 5 3 12 10 8 5 10 8 5 3").pan(-0.45).echo(0.4);
const KNELL: Part = Part::notes(bell, -8.0, "1:16").floor("D4").pan(-0.35).reverb(0.5);

const CHUG: &str = "1:2 1 1 1:2 1 1 1:3 1:3 1:2";
const GUITAR: Part = Part::notes(guitar, -6.0, CHUG).floor("D2").pan(-0.7).reverb(0.08);
/// An octave up and across the stage, for width.
const HIGH_GUITAR: Part = GUITAR.octaves(1).level(-7.5).pan(0.7);
const BASS: Part = Part::notes(bass, -3.5, CHUG).floor("G1");

const KICK: Part = Part::drum(kick, -3.0, "X.xxX.xxX..X..X.");
const DOUBLE_KICK: Part = KICK.playing("XoxoXoxoXoxoXoxo");
const SNARE: Part = Part::drum(snare, -3.5, "....X.......X...|....X.......X.xx").reverb(0.2);
const HATS: Part = Part::drum(hat, -15.0, "X.x.X.x.X.x.X.xo").pan(-0.3);
const RIDE: Part = Part::drum(open_hat, -14.0, "X...X...X...X...").pan(0.3);
const FILL: Part = Part::notes(tom, -4.0, "-:4 D3 D3 D3 D3 A2 A2 A2 A2 F2 F2 D2:2").reverb(0.25);
const ROLL: Part = SNARE.playing("x.o.x.o.x.x.x.x.|ooooxxxxxxxxXXXX");
const RISER: Part = Part::drum(riser, -10.0, "............X...").reverb(0.4);

const GRIND: Section = Section {
    name: "grind",
    chords: "Dm Dm Dm Eb Dm Dm Dm Eb",
    parts: &[
        GUITAR.playing(RIFF).level(-3.0),
        HIGH_GUITAR.playing(RIFF).level(-4.0),
        BASS.playing(RIFF),
        CHOIR.bars(5, 8),
        KNELL,
        KICK,
        SNARE,
        RIDE,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
        FILL.bars(8, 8),
    ],
};

const TYRANT: Section = Section {
    name: "tyrant",
    chords: "Dm Dm Eb Dm Bb Gm Eb A",
    parts: &[
        TRUMPET.octaves(-1).bars(1, 6),
        TRUMPET.playing(THEME_ASKS).octaves(-1).bars(7, 8),
        ORGAN.playing(THEME).level(-7.0).bars(1, 6),
        GUITAR,
        HIGH_GUITAR.level(-9.0),
        BASS,
        KICK,
        SNARE,
        HATS,
        CRASH,
        FILL.bars(8, 8),
    ],
};

const SECOND_TYRANT: Section = Section {
    name: "second tyrant",
    chords: "Dm Dm Eb Dm Bb Gm Eb,A Dm",
    parts: &[
        TRUMPET.bars(1, 6),
        TRUMPET.playing(THEME_ANSWERS).bars(7, 8),
        LOW_BRASS.bars(1, 6),
        LOW_BRASS.playing(THEME_ANSWERS).bars(7, 8),
        SPARKS,
        GUITAR,
        HIGH_GUITAR,
        BASS,
        DOUBLE_KICK,
        SNARE,
        RIDE,
        CRASH,
        FILL.bars(8, 8),
    ],
};

const TREAD: &str = "1:3 1:3 -:2 1:6 -:2 | 1:3 1:3 -:2 1:4 -:4";

const STOMP: Section = Section {
    name: "stomp",
    chords: "Gm Gm Dm Dm Eb Eb A A",
    parts: &[
        ORGAN,
        CHOIR.level(-8.0),
        KNELL,
        GUITAR.playing(TREAD),
        BASS.playing(TREAD),
        KICK.playing("X..X............"),
        SNARE.playing("........X.......").reverb(0.5),
        FILL.playing("-:12 A2:2 D2:2").level(-6.0),
        CRASH,
    ],
};

const CLIMB: Section = Section {
    name: "climb",
    chords: "Gm Ab Bb A",
    parts: &[
        LOW_BRASS.playing("1:6 3:6 5:4").octaves(0).floor("G3").level(-2.0),
        CHOIR.level(-5.0),
        SPARKS.level(-7.0),
        BASS.playing("1:2 1:2 1:2 1:2 1:2 1:2 1:2 1:2"),
        KICK.playing("X...X...X...X..."),
        ROLL.bars(3, 4),
        RISER.bars(3, 3),
    ],
};

const DEFIANCE: Section = Section {
    name: "defiance",
    chords: "Dm Bb F C Gm Bb Eb A",
    parts: &[
        TRUMPET.playing(KNIGHTS).level(0.5),
        LOW_BRASS.playing(KNIGHTS),
        CHOIR,
        SPARKS,
        GUITAR,
        HIGH_GUITAR.playing("1:8 1:8"),
        BASS.playing("1:2 1:2 8:2 1:2 1:2 8:2 1:2 5:2"),
        DOUBLE_KICK,
        SNARE,
        RIDE,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
    ],
};

const BLOWS: &str = "1:3 1:3 1:3 1:3 1:2 1:2";

const COLLAPSE: Section = Section {
    name: "collapse",
    chords: "Bb Ab Gm Eb",
    parts: &[
        ORGAN.playing("12 10 8 5 10 8 5 3 8 5 3 1 5:4").floor("Eb4").level(-2.0),
        GUITAR.playing(BLOWS).level(-4.0),
        HIGH_GUITAR.playing(BLOWS).level(-6.0),
        BASS.playing(BLOWS),
        KICK.playing("X..X..X..X..X.X."),
        CRASH.bars(1, 3).level(-10.0),
        ROLL.bars(3, 4),
        FILL.bars(4, 4),
    ],
};
