//! The options that choose a game, which the dedicated server and solo share.

use std::fs::File;
use std::io::Read;

use clap::{Args, value_parser};
use gobsmack_protocol::{Difficulty, Mode};
use gobsmack_sim::{Level, Setup};

/// The largest map that is read. The built-in ones are about 4 kB.
const LARGEST_MAP: u64 = 1024 * 1024;

#[derive(Args, Clone, Debug, Default)]
pub struct GameOptions {
    /// siege, skyway or warren [default: the arena's, or siege]
    #[arg(long, env = "GOBSMACK_MODE")]
    pub mode: Option<Mode>,
    /// easy, normal or hard
    #[arg(long, env = "GOBSMACK_DIFFICULTY", default_value = "normal")]
    pub difficulty: Difficulty,
    /// A built-in arena's name, or the path of a Tiled map [default: by the seed]
    #[arg(long, env = "GOBSMACK_ARENA", value_name = "NAME|FILE", value_parser = arena)]
    pub arena: Option<Level>,
    /// Makes the games repeatable [default: random]
    #[arg(long, env = "GOBSMACK_SEED", value_name = "N")]
    pub seed: Option<u64>,
    /// Lets nobody fall, and keeps this many goblins alive in place of any waves
    #[arg(long, env = "GOBSMACK_PRACTICE", value_name = "N", value_parser = value_parser!(u16).range(..=i64::from(Setup::LARGEST_PRACTICE)))]
    pub practice: Option<u16>,
    /// Starts at this wave or level, with any picks that were missed. Earns no feats
    #[arg(long, env = "GOBSMACK_WAVE", value_name = "N", value_parser = value_parser!(u16).range(1..=50))]
    pub wave: Option<u16>,
}

#[derive(Debug, thiserror::Error)]
#[error("that arena is for {arena:?}, and the mode is {wanted:?}")]
pub struct OtherMode {
    wanted: Mode,
    arena: Mode,
}

impl GameOptions {
    pub fn setup(self) -> Result<Setup, OtherMode> {
        let GameOptions { mode, difficulty, arena, seed, practice, wave } = self;
        let seed = seed.unwrap_or_else(rand::random);
        let mode = match (mode, arena.as_ref().map(Level::mode)) {
            (Some(wanted), Some(arena)) if wanted != arena => {
                return Err(OtherMode { wanted, arena });
            }
            (wanted, arena) => wanted.or(arena).unwrap_or_default(),
        };
        Ok(Setup {
            mode,
            seed,
            difficulty,
            level: arena,
            practice,
            first_wave: wave,
            fixed_build: None,
        })
    }
}

fn arena(name: &str) -> Result<Level, String> {
    if let Some(level) = Level::built_in(&name.to_lowercase()) {
        return Ok(level);
    }
    let mut tmx = Vec::new();
    let read = File::open(name).and_then(|file| file.take(LARGEST_MAP + 1).read_to_end(&mut tmx));
    match read.map_err(|error| {
        format!(
            "it is none of {}, nor a file that can be read: {error}",
            Mode::ALL.iter().flat_map(|mode| Level::names(*mode)).collect::<Vec<_>>().join(", ")
        )
    })? {
        size if size as u64 > LARGEST_MAP => Err("the map is larger than 1 MiB".into()),
        _ => Level::read(&tmx).map_err(|error| error.to_string()),
    }
}
