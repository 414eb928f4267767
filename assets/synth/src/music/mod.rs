//! The scores. All are in D minor, like the jingles. `score::notation` explains how to read them.

mod boss;
mod fight;
mod menu;

use crate::score::Song;

pub const SONGS: [Song; 3] = [menu::SONG, fight::SONG, boss::SONG];
