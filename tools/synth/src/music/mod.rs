//! The scores. All are in D, like the jingles: major for the flight, and minor for the rest.
//! `score::notation` explains how to read them.

mod boss;
mod fight;
mod flight;
mod menu;
mod tunnels;

use crate::score::Song;

pub const SONGS: [Song; 5] = [menu::SONG, fight::SONG, boss::SONG, flight::SONG, tunnels::SONG];
