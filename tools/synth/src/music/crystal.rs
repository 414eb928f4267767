//! "Glimmer": rubbed glass sings over a thumb piano, the light breaks into shards, and the cave
//! opens into a geode.

use super::kit::{CRASH, FILL, FOUR_KICKS, HATS, KICK, OPEN_HATS, RISER, SHAKER, SNARE};
use crate::instruments::drums::{finger_cymbal, hand_drum};
use crate::instruments::struck::{bell, kalimba, spark};
use crate::instruments::sustained::{choir, glass, round_bass, strings};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "crystal",
    beats_per_minute: 120.0,
    reverb_seconds: 3.6,
    level: -20.0,
    sections: &[GLINT, PRISM, SECOND_PRISM, SHARDS, GEODE],
};

/// In F, with the B natural that makes it Lydian: bright, and never quite at rest.
const THEME: &str = "
    C5:3 F5:3 A5:2 B5:4 A5:4 | G5:3 D5:3 B4:2 D5:8 | C5:3 F5:3 A5:2 B5:4 C6:4 | D6:3 B5:3 G5:10 |
    E6:3 C6:3 A5:2 B5:2 C6:2 A5:4 | B5:3 G5:3 E5:2 G5:6 A5:2";
const THEME_ASKS: &str = "A5:3 F5:3 D5:2 E5:2 F5:2 A5:4 | G5:4 B5:8 -:4";
const THEME_ANSWERS: &str = "A5:3 F5:3 D5:2 G5:3 B5:3 G5:2 | A5:12 -:4";

const SCATTER: &str = "
    D5 - A5 - F5 - D5 E5 F5:2 A5:2 D6:2 A5:2 | C6 - A5 - E5 - C5 D5 E5:4 -:4 |
    D5 - A5 - F5 - D5 E5 F5:2 A5:2 D6:2 F6:2 | E6 - B5 - G5 - E5 G5 B5:4 -:4 |
    C6:3 A5:3 F5:2 C6:3 A5:3 F5:2 | D6:3 B5:3 G5:2 D6:3 B5:3 G5:2 |
    E6:3 C6:3 A5:2 E6:3 C6:3 A5:2 | D6 B5 G5 D5 B5 G5 D5 B4 G4:4 -:4";

const WONDER: &str = "
    E5:6 G5:2 C6:8 | B5:6 A5:2 G5:4 D5:4 | E5:6 A5:2 C6:6 B5:2 | A5:12 G5:2 F5:2 |
    G5:6 C6:2 E6:8 | D6:6 C6:2 B5:4 G5:4 | A5:4 C6:4 B5:4 A5:4 | B5:8 G5:6 -:2";

const GLASS: Part = Part::notes(glass, 0.0, THEME).reverb(0.3).echo(0.2).recedes();
const BELL: Part = Part::notes(bell, -8.5, THEME).octaves(1).pan(0.45).reverb(0.4).echo(0.3);
const KALIMBA: Part = Part::notes(kalimba, -6.0, "1 5 8 1 5 10 1 5 12 1 5 10 8 5 3 5")
    .floor("D4")
    .pan(-0.4)
    .reverb(0.25)
    .echo(0.25);
const SPARKS: Part =
    Part::notes(spark, -11.0, "-:2 12 8 -:2 10 5 -:2 12 8 - 10 8 5").floor("D4").pan(0.5).echo(0.5);
const STRINGS: Part = Part::notes(strings, -8.5, "*:8 *:8").reverb(0.5);
const BASS: Part = Part::notes(round_bass, -3.5, "1:3 1:3 5:2 8:3 5:3 1:2").floor("A1");

const PULSE: Part = KICK.playing("X..x..x.X.......|X..x..x.X.....x.").level(-4.5);
const BACKBEAT: Part = SNARE.level(-6.0).reverb(0.35);
const HANDS: Part = Part::drum(hand_drum, -9.0, "..x.X..o..x.X.xo").pan(0.3).reverb(0.25);
const CHIME: Part =
    Part::drum(finger_cymbal, -14.0, "......X.......x.|......X.........").pan(0.55).reverb(0.5);

const GLINT: Section = Section {
    name: "glint",
    chords: "F G F G",
    parts: &[
        BELL.playing("C5:3 F5:3 B5:10 | -:8 D5:8").level(-6.0),
        KALIMBA.level(-2.5).pan(-0.1),
        STRINGS.level(-7.0),
        BASS,
        PULSE,
        HANDS,
        CHIME,
        SHAKER.bars(3, 4),
        CRASH.level(-12.0),
    ],
};

const PRISM: Section = Section {
    name: "prism",
    chords: "F G F G Am Em Dm G",
    parts: &[
        GLASS.bars(1, 6),
        GLASS.playing(THEME_ASKS).bars(7, 8),
        KALIMBA,
        BASS,
        PULSE,
        HANDS.level(-7.0),
        SHAKER,
        CHIME,
        FILL.bars(8, 8),
    ],
};

const SECOND_PRISM: Section = Section {
    name: "second prism",
    chords: "F G F G Am Em Dm,G F",
    parts: &[
        GLASS.bars(1, 6),
        GLASS.playing(THEME_ANSWERS).bars(7, 8),
        BELL.bars(1, 6),
        KALIMBA,
        STRINGS,
        BASS,
        PULSE,
        BACKBEAT,
        HANDS,
        SHAKER,
        CRASH.level(-10.0),
    ],
};

const SHARDS: Section = Section {
    name: "shards",
    chords: "Dm Am Dm Em F G Am G",
    parts: &[
        Part::notes(kalimba, 0.0, SCATTER).pan(-0.15).reverb(0.25).echo(0.35).recedes(),
        SPARKS.level(-7.5),
        STRINGS.level(-7.0),
        BASS.playing("1:2 - 1 8:2 1:2 - 1 5:2 8:2 5:2"),
        PULSE.playing("X.....x...X..x.."),
        BACKBEAT,
        HANDS.playing("x.xoX.xo.oxoX.xx"),
        HATS,
        CHIME,
        RISER.playing("...X............").bars(8, 8),
    ],
};

const GEODE: Section = Section {
    name: "geode",
    chords: "C G Am F C G F G",
    parts: &[
        GLASS.playing(WONDER),
        BELL.playing(WONDER),
        KALIMBA.level(-7.0),
        SPARKS,
        Part::notes(choir, -7.5, "*:16").reverb(0.55),
        BASS.playing("1:2 8:2 1:2 8:2 1:2 8:2 5:2 8:2"),
        FOUR_KICKS,
        BACKBEAT,
        SHAKER,
        OPEN_HATS,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
        FILL.bars(8, 8),
    ],
};
