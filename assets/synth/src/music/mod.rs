//! The scores. Both are in D minor, like the jingles. `score::notation` explains how to read them.

mod fight;
mod menu;

use crate::score::Song;

pub const SONGS: [Song; 2] = [menu::SONG, fight::SONG];
