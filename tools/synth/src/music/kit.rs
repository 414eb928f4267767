//! The drum kit's parts, as most scores want them. A score changes what it needs to.

use crate::instruments::drums::{crash, hat, kick, open_hat, riser, shaker, snare};
use crate::instruments::struck::tom;
use crate::score::Part;

pub const KICK: Part = Part::drum(kick, -4.0, "X.....x.X.......|X.....x.X.x.....");
pub const FOUR_KICKS: Part = KICK.playing("X...X...X...X...");
pub const SNARE: Part = Part::drum(snare, -4.5, "....X.......X...|....X..o....X..o").reverb(0.2);
pub const ROLL: Part = SNARE.playing("o.o.o.o.x.x.x.x.|ooooxxxxxxxxXXXX");
pub const HATS: Part = Part::drum(hat, -15.0, "X.xoX.xoX.xoX.xo").pan(-0.3);
pub const OPEN_HATS: Part = Part::drum(open_hat, -15.0, "..X...X...X...X.").pan(0.3);
pub const SHAKER: Part = Part::drum(shaker, -16.0, "XoxoXoxoXoxoXoxo").pan(-0.5);
pub const CRASH: Part =
    Part::drum(crash, -8.0, "X...............").bars(1, 1).pan(-0.25).reverb(0.2);
pub const RISER: Part = Part::drum(riser, -11.0, "X...............").reverb(0.4);

/// Falls through whatever the chord is.
pub const FILL: Part =
    Part::notes(tom, -5.0, "-:8 8 8 5 5 3:2 1:2").floor("C2").pan(0.15).reverb(0.25).drops_out();
