//! "Dusk Watch": a flute ballad over a lute. A horn calls from the walls, the ballad returns with
//! the whole band, and goblins tiptoe past before it starts again.

use crate::instruments::drums::{crash, kick, shaker, snare, woodblock};
use crate::instruments::struck::{bell, lute, marimba, tom};
use crate::instruments::sustained::{bassoon, flute, horn, round_bass, strings};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "menu",
    beats_per_minute: 100.0,
    reverb_seconds: 2.4,
    level: -20.0,
    sections: &[DUSK, WALLS, TORCHES, TIPTOE],
};

/// The B natural over G major makes it Dorian: old, and not sad.
const BALLAD: &str = "
    A4:4 D5:3 E5 F5:4 E5:2 D5:2 | C5:6 A4:2 C5:4 F5:4 | E5:4 G5:3 F5 E5:4 D5:2 C5:2 |
    D5:6 B4:2 G4:6 -:2 | A4:4 D5:3 E5 F5:4 E5:2 D5:2 | A5:6 G5:2 F5:4 C5:4 |
    D5:3 E5 F5:4 G5:3 F5 E5:4 | D5:12 -:4";
const BALLAD_CHORDS: &str = "Dm F C G Dm F Bb,C Dm";

const COUNTER_BALLAD: &str = "
    F4:8 A4:8 | A4:8 F4:4 A4:4 | G4:8 E4:8 | G4:4 D4:4 B3:4 D4:4 |
    F4:8 A4:8 | C5:8 A4:8 | Bb4:8 G4:8 | A4:4 G4:2 E4:2 F4:6 -:2";

const HORN_CALL: &str = "
    F4:2 Bb4:2 D5:8 C5:2 Bb4:2 | C5:6 A4:2 F4:8 | G4:2 Bb4:2 D5:6 F5:2 E5:2 D5:2 | A4:12 -:4 |
    F4:2 Bb4:2 D5:4 F5:6 G5:2 | A5:6 F5:2 C5:8 | Bb4:2 D5:2 G5:6 F5:2 E5:2 D5:2 | E5:8 C#5:6 -:2";

/// The fight's goblin tune, on its toes.
const SNEAK: &str = "
    D4 -:2 D4 F4 - D4 - G#4:2 A4 -:5 | Eb5 D5 C#5 D5 Bb4 - G4 - D5 -:3 D4 -:3 |
    D4 -:2 D4 F4 - D4 - G#4:2 A4 - D5 -:3 | C#5 - Bb4 - A4 - G4 - F4 - E4 - A3:2 -:2";

const FLUTE: Part = Part::notes(flute, 0.0, BALLAD).pan(0.1).reverb(0.35).echo(0.16);
const HORN: Part = Part::notes(horn, 0.0, HORN_CALL).pan(-0.15).reverb(0.4);
const BELL: Part = Part::notes(bell, -8.0, BALLAD).octaves(1).pan(0.45).reverb(0.45).echo(0.3);
const LUTE: Part = Part::notes(lute, -4.0, "1:2 5:2 8:2 10 12 8:2 10:2 5:2 8:2")
    .floor("F3")
    .pan(-0.4)
    .reverb(0.25);
const STRINGS: Part = Part::notes(strings, -8.5, "*:8 *:8").reverb(0.5);
const BASS: Part = Part::notes(round_bass, -3.5, "1:6 1:2 1:4 5:2 8:2").floor("A1");

const KICK: Part = Part::drum(kick, -7.0, "X.....o.x.......");
const SNARE: Part = Part::drum(snare, -8.5, "....x..o....X.oo|....x..o.o..X...").reverb(0.35);
const SHAKER: Part = Part::drum(shaker, -17.0, "x.Xox.Xox.Xox.Xo").pan(0.45).reverb(0.15);
const CYMBAL: Part = Part::drum(crash, -13.0, "X...............").bars(1, 1).pan(0.3).reverb(0.4);
const TOMS: Part = Part::notes(tom, -8.0, "-:10 A2 A2 A2:2 D2:2").reverb(0.35);

const DUSK: Section = Section {
    name: "dusk",
    chords: BALLAD_CHORDS,
    parts: &[
        FLUTE,
        LUTE,
        STRINGS.level(-11.0),
        BASS.playing("1:8 1:6 5:2"),
        KICK.level(-9.0),
        SHAKER,
        TOMS.bars(8, 8),
    ],
};

const WALLS: Section = Section {
    name: "walls",
    chords: "Bb F Gm Dm Bb F Gm A",
    parts: &[
        HORN,
        BELL.playing("-:16 | -:8 F5:2 A5:2 C6:4 | -:16 | -:4 D5:2 F5:2 A5:2 F5:2 D6:4").octaves(0),
        LUTE.playing("1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5").level(-5.5).pan(0.35),
        STRINGS.level(-6.5),
        BASS,
        KICK,
        SNARE,
        SHAKER,
        CYMBAL,
        TOMS.bars(8, 8),
    ],
};

const TORCHES: Section = Section {
    name: "torches",
    chords: BALLAD_CHORDS,
    parts: &[
        FLUTE,
        BELL,
        HORN.playing(COUNTER_BALLAD).level(-5.0).pan(-0.3),
        LUTE,
        STRINGS,
        BASS,
        KICK,
        SNARE,
        SHAKER,
        CYMBAL,
    ],
};

const TIPTOE: Section = Section {
    name: "tiptoe",
    chords: "Dm Gm Dm A",
    parts: &[
        Part::notes(bassoon, -1.5, SNEAK).octaves(-1).pan(-0.2).reverb(0.2),
        Part::notes(marimba, -3.0, SNEAK).octaves(1).pan(0.35).reverb(0.3).echo(0.2),
        LUTE.playing("-:2 *:4 *:4 *:4 *:2").floor("A3").pan(0.0).level(-6.5),
        BASS.playing("1:2 -:2 5:2 -:2 1:2 -:2 5:2 -:2"),
        KICK.playing("x.......x......."),
        Part::drum(woodblock, -12.0, "............X.x.").pan(-0.5).reverb(0.4),
        SHAKER.playing("..X...X...X...Xo"),
    ],
};
