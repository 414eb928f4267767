//! "Pick and Pilfer": a clarinet creeps between the drips, the miners' drums and anvils take over,
//! and the whole warren turns out before slipping back into the dark.

use crate::instruments::drums::{anvil, crash, hand_drum, kick, riser, shaker, snare, woodblock};
use crate::instruments::struck::{drip, lute, marimba, tom};
use crate::instruments::sustained::{bass, bassoon, choir, clarinet, horn, round_bass};
use crate::score::{Part, Section, Song};

pub const SONG: Song = Song {
    name: "tunnels",
    beats_per_minute: 128.0,
    reverb_seconds: 3.2,
    level: -20.0,
    sections: &[DESCENT, PROWL, SECOND_PROWL, FORGE, AMBUSH, SLINK],
};

/// It steps on to its long notes from a semitone below, like someone testing a floor.
const THEME: &str = "
    D4:2 - F4 -:2 G#4 A4:3 -:2 F4:2 D4:2 | C#4 D4 -:2 A3:2 -:2 D4 - F4 - E4 Eb4 D4:2 |
    G4:2 - Bb4 -:2 C#5 D5:3 -:2 Bb4:2 G4:2 | G#4 A4 -:2 F4:2 -:2 D4:4 -:4 |
    F5:3 D5:3 Bb4:2 - A4 Bb4:2 D5:2 F5:2 | E5:3 C#5:3 A4:2 - G#4 A4:2 C#5:2 E5:2";
const THEME_ASKS: &str = "Eb5:3 Bb4:3 G4:2 Eb4:2 G4:2 Bb4:2 G#4:2 | A4:6 -:2 A3 - B3 - C4 - C#4 -";
const THEME_ANSWERS: &str = "Eb5:2 Bb4:2 G4:2 Eb5:2 C#5:2 A4:2 G4:2 E4:2 | D4:4 -:12";

const WORK_SONG: &str = "
    D4:4 G4:3 A4 Bb4:4 G4:4 | A4:3 G#4 A4:2 F4:2 D4:8 |
    Eb4:4 G4:3 A4 Bb4:4 Eb5:4 | D5:3 C#5 D5:2 F5:2 A4:8 |
    Bb4:4 D5:3 Eb5 D5:4 Bb4:4 | F5:3 E5 F5:2 D5:2 Bb4:8 |
    Eb5:3 D5 Eb5:2 Bb4:2 G4:4 Bb4:4 | A4:4 C#5:4 E5:6 -:2";

const CLARINET: Part = Part::notes(clarinet, 0.0, THEME).pan(-0.1).reverb(0.22).echo(0.2).recedes();
const MARIMBA: Part =
    Part::notes(marimba, -4.5, THEME).octaves(1).pan(0.4).reverb(0.3).echo(0.25).recedes();
const LUTE: Part = Part::notes(lute, -8.5, "-:2 *:4 *:4 *:3 *:3").floor("F3").reverb(0.2);
const CHOIR: Part = Part::notes(choir, -9.0, "*:16").floor("D3").reverb(0.6);
const DRIPS: Part = Part::notes(drip, -12.0, "-:6 12:7 8:3 | -:4 10:7 5:5")
    .floor("A4")
    .pan(0.5)
    .reverb(0.8)
    .echo(0.6);
const TIPTOE: Part =
    Part::notes(round_bass, -2.5, "1:2 - 1 -:2 5:2 8:2 - 5 -:2 3:2").floor("A1").reverb(0.05);
const STOMP: Part = Part::notes(bass, -3.5, "1:3 1:3 8:2 1:2 - 1 5:2 8:2").floor("A1");

const KICK: Part = Part::drum(kick, -4.0, "X.....x.X.......|X.....x.X..x....");
const HANDS: Part =
    Part::drum(hand_drum, -7.0, "..xoX..x.ox.X.xo|..xoX..x.oxoX.Xx").pan(-0.35).reverb(0.25);
const WAR_DRUMS: Part =
    Part::notes(tom, -5.0, "1:3 1:3 5:2 1:3 1 8:2 5:2").floor("C2").reverb(0.4).drops_out();
const ANVIL: Part = Part::drum(anvil, -10.0, "............X...").pan(0.45).reverb(0.6).echo(0.3);
const BLOCKS: Part = Part::drum(woodblock, -12.0, "...x..X....x..X.").pan(0.6).reverb(0.35);
const SHAKER: Part = Part::drum(shaker, -15.0, "x.Xox.Xox.XoxoXo").pan(-0.55);
const SNARE: Part = Part::drum(snare, -5.5, "....X.......X...|....X..o....X.oo").reverb(0.35);
const CRASH: Part = Part::drum(crash, -9.0, "X...............").bars(1, 1).pan(-0.25).reverb(0.4);

const DESCENT: Section = Section {
    name: "descent",
    chords: "Dm Dm Dm Eb,A",
    parts: &[
        DRIPS.level(-6.0),
        CHOIR.playing("*:8 *:8").level(-6.0),
        TIPTOE.level(-1.5),
        KICK,
        HANDS.level(-5.0),
        ANVIL,
        SHAKER.bars(3, 4),
    ],
};

const PROWL: Section = Section {
    name: "prowl",
    chords: "Dm Dm Gm Dm Bb A Eb A",
    parts: &[
        CLARINET.bars(1, 6),
        CLARINET.playing(THEME_ASKS).bars(7, 8),
        DRIPS,
        LUTE,
        TIPTOE,
        KICK,
        HANDS,
        SHAKER,
        ANVIL.playing("................|............X..."),
    ],
};

const SECOND_PROWL: Section = Section {
    name: "second prowl",
    chords: "Dm Dm Gm Dm Bb A Eb,A Dm",
    parts: &[
        CLARINET.bars(1, 6),
        CLARINET.playing(THEME_ANSWERS).bars(7, 8),
        MARIMBA.bars(1, 6),
        MARIMBA.playing(THEME_ANSWERS).bars(7, 8),
        CHOIR.bars(1, 6),
        LUTE,
        TIPTOE,
        KICK,
        SNARE.level(-7.5),
        HANDS,
        BLOCKS,
        SHAKER,
        WAR_DRUMS.playing("-:4 8 8 5:2 8 8 5:2 3:2 1:2").bars(8, 8),
    ],
};

const FORGE: Section = Section {
    name: "forge",
    chords: "Dm Dm Eb Eb,D",
    parts: &[
        WAR_DRUMS.level(-2.0),
        ANVIL.playing("....X..x....X...|....X..x..x.X.xx").level(-5.0),
        HANDS.playing("XoxoXoxXoxXoXoxx").level(-5.0),
        Part::notes(bassoon, -3.0, "-:8 1 - 1 3 5:2 -:2").floor("D3").reverb(0.3).echo(0.4),
        STOMP.level(-5.0),
        KICK.playing("X...X...X...X..."),
        BLOCKS,
        CRASH,
        Part::drum(riser, -12.0, "..X.............").reverb(0.4).bars(4, 4),
    ],
};

const AMBUSH: Section = Section {
    name: "ambush",
    chords: "Gm Dm Eb Dm Gm Bb Eb A",
    parts: &[
        Part::notes(horn, -1.0, WORK_SONG).reverb(0.35).recedes(),
        Part::notes(bassoon, -5.0, WORK_SONG).octaves(-1).pan(-0.3).reverb(0.2).recedes(),
        MARIMBA.playing("8 5 3 8 5 3 8 5 10 8 5 10 8 5 3 5").level(-8.0),
        CHOIR.floor("A3").level(-7.5),
        STOMP,
        WAR_DRUMS.level(-7.0),
        KICK.playing("X.....x.X.x....."),
        SNARE,
        ANVIL.playing("....X.......X..x").level(-9.0),
        HANDS,
        SHAKER,
        CRASH,
        CRASH.bars(5, 5).pan(0.3),
    ],
};

const SLINK: Section = Section {
    name: "slink",
    chords: "Dm Dm Gm A",
    parts: &[
        MARIMBA.level(-1.0).pan(0.2).reverb(0.5).echo(0.45).bars(1, 3),
        CLARINET.playing("A4 - G#4 - G4 - E4 - C#4:2 -:2 A3:2 -:2").level(-2.0).bars(4, 4),
        CHOIR,
        TIPTOE,
        KICK.playing("X.......X......."),
        HANDS,
        BLOCKS,
        CRASH.level(-12.0),
    ],
};
