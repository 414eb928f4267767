//! The scores. Every key holds D, G and A, which the jingles lean on. `score::notation` explains
//! how to read them.

mod boss;
mod crypt;
mod crystal;
mod ember;
mod fight;
mod flight;
mod frost;
mod kit;
mod menu;
mod throne;
mod tunnels;

use crate::score::Song;

/// These sound the same at any danger.
pub const STEADY: [Song; 4] = [menu::SONG, boss::SONG, flight::SONG, throne::SONG];

/// The places' pieces build with the danger, so each has a calm mix as well.
pub const PLACES: [Song; 6] =
    [fight::SONG, frost::SONG, ember::SONG, tunnels::SONG, crystal::SONG, crypt::SONG];
