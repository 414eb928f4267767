//! "Bone Dance": a bell tolls, skeletons dance to a harpsichord, a ghost wails over the organ, and
//! then they all dance together.

use super::kit::{CRASH, FILL, HATS, KICK, RISER, SHAKER, SNARE};
use crate::instruments::drums::bones;
use crate::instruments::struck::{church_bell, harpsichord, marimba};
use crate::instruments::sustained::{choir, ghost, organ, round_bass};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "crypt",
    beats_per_minute: 96.0,
    reverb_seconds: 2.8,
    level: -20.0,
    sections: &[TOLL, DANCE, HAUNTING, LAST_DANCE],
};

/// In E minor. The F major near its end is a semitone above the key, and is what chills it.
const THEME: &str = "
    E5 D#5 E5:2 B4:2 G4:2 E4:2 G4 A4 B4:2 -:2 | C5 B4 A#4 B4 G5:2 B4:2 F#5:2 B4:2 E5:2 -:2 |
    A5 G#5 A5:2 E5:2 C5:2 A4:2 C5 D5 E5:2 -:2 | F#5 E5 D#5 E5 F#5:2 A5:2 G5:2 F#5:2 B4:2 -:2 |
    G5 F#5 G5:2 E5:2 B4:2 G5 A5 B5:2 G5:2 E5:2 | E5 D#5 E5:2 C5:2 G4:2 E5 F#5 G5:2 E5:2 C5:2";
const THEME_ASKS: &str =
    "F5 E5 F5:2 C5:2 A4:2 F5:2 A5:2 F5:2 C5:2 | B4:2 D#5:2 F#5:2 A5:2 B5:4 -:4";
const THEME_ANSWERS: &str =
    "F5:2 C5:2 A4:2 F5:2 D#5:2 B4:2 F#5:2 D#5:2 | E5:2 B4:2 G4:2 B4:2 E4:4 -:4";

const WAIL: &str = "
    E5:8 A5:6 B5:2 | G5:8 E5:8 | E5:4 G5:4 C6:6 B5:2 | B5:8 D5:8 |
    C5:4 E5:4 A5:6 C6:2 | B5:6 G5:2 E5:8 | F5:6 A5:2 C6:8 | B5:8 D#5:6 -:2";

/// Long notes above the dance.
const DESCANT: &str =
    "B5:16 | G5:8 B5:8 | C6:16 | B5:8 F#5:8 | B5:16 | C6:8 G5:8 | A5:16 | F#5:14 -:2";

const HARPSICHORD: Part = Part::notes(harpsichord, 0.0, THEME).pan(-0.1).reverb(0.28).recedes();
const CONTINUO: Part = Part::notes(harpsichord, -7.5, "1 5 8 5 10 5 8 5 1 5 8 5 12 10 8 5")
    .floor("E3")
    .pan(-0.45)
    .reverb(0.25);
const GHOST: Part = Part::notes(ghost, -1.0, WAIL).pan(0.2).reverb(0.5).echo(0.25).recedes();
const RIBS: Part = Part::notes(marimba, -6.0, THEME).octaves(1).pan(0.45).reverb(0.25);
const KNELL: Part = Part::notes(church_bell, -7.5, "E4:16 | -:16").pan(0.3).reverb(0.5);
const ORGAN: Part = Part::notes(organ, -8.0, "*:8 *:8").floor("G3").reverb(0.45);
const OFFBEATS: Part = ORGAN.playing("-:2 * - -:2 * - -:2 * - -:2 * *").reverb(0.3);
const CHOIR: Part = Part::notes(choir, -8.0, "*:8 *:8").floor("E3").reverb(0.6);
const BASS: Part = Part::notes(round_bass, -3.0, "1:3 - 5:3 - 8:3 - 5:2 3:2").floor("A1");

const HEARTBEAT: Part = KICK.playing("X.x.....X.x.....");
const STEPS: Part = KICK.playing("X...x..xX...x...|X...x..xX.x.x...");
const BACKBEAT: Part = SNARE.level(-6.0).reverb(0.4);
const BONES: Part =
    Part::drum(bones, -9.5, "..Xx..X...Xx.oXo|..Xx..X.xoxoX.X.").pan(0.5).reverb(0.3);

const TOLL: Section = Section {
    name: "toll",
    chords: "Em Em C B",
    parts: &[
        KNELL.playing("E4:8 E4:8 | E4:16 | E4:16 | B3:16").level(-3.0),
        CHOIR.level(-5.0),
        CONTINUO.level(-6.0),
        BASS.playing("1:8 1:6 5:2"),
        HEARTBEAT,
        BONES,
        CRASH.level(-12.0),
        FILL.bars(4, 4),
    ],
};

const DANCE: Section = Section {
    name: "dance",
    chords: "Em Em Am B Em C F,B Em",
    parts: &[
        HARPSICHORD.bars(1, 6),
        HARPSICHORD.playing(THEME_ANSWERS).bars(7, 8),
        OFFBEATS.level(-6.5),
        KNELL.bars(1, 2),
        BASS,
        STEPS,
        BACKBEAT,
        BONES,
        SHAKER,
    ],
};

const HAUNTING: Section = Section {
    name: "haunting",
    chords: "Am Em C G Am Em F B",
    parts: &[
        GHOST,
        CONTINUO,
        ORGAN,
        BASS.playing("1:6 1:2 5:4 8:2 5:2"),
        HEARTBEAT,
        BACKBEAT.playing("....x.......X..o"),
        BONES.playing("......xo......Xx"),
        SHAKER,
        CRASH.level(-10.0),
        RISER.playing("......X.........").bars(8, 8),
        FILL.bars(8, 8),
    ],
};

const LAST_DANCE: Section = Section {
    name: "last dance",
    chords: "Em Em Am B Em C F B",
    parts: &[
        HARPSICHORD.bars(1, 6),
        HARPSICHORD.playing(THEME_ASKS).bars(7, 8),
        RIBS.bars(1, 6),
        RIBS.playing(THEME_ASKS).bars(7, 8),
        GHOST.playing(DESCANT).level(-7.5),
        OFFBEATS,
        CHOIR,
        KNELL.bars(1, 2),
        BASS.playing("1:2 8:2 5:2 8:2 1:2 8:2 5:2 3:2"),
        STEPS,
        BACKBEAT,
        BONES,
        HATS,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
        FILL.bars(8, 8),
    ],
};
