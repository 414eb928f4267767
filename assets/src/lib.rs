//! The game's content, embedded so that the programs run from any folder.
//!
//! Each folder is a static of its own, so the server links no art or audio.
//! This crate depends on no other part of the game.

use include_dir::include_dir;
pub use include_dir::{Dir, File};

/// SVG rigs, pictures and scenery.
pub static ART: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/art");

/// Music and effects, as rendered by `tools/synth`.
pub static AUDIO: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/audio");

/// Arenas, as Tiled maps.
pub static LEVELS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Every text that a player reads, in Fluent: a folder of English, and a file for each other language.
pub static LOCALES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The numbers that only the server needs, as TOML.
pub static TUNING: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/tuning");

/// The names of the rigs, sceneries and tilesets, with a comma and a space between them.
pub const RIGS: &str = env!("RIGS");
pub const SCENERIES: &str = env!("SCENERIES");
pub const TILESETS: &str = env!("TILESETS");

/// The display face, as built by `tools/font`.
pub static DISPLAY_FONT: &[u8] = include_bytes!("../font/display.ttf");
