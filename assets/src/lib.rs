//! The game's content, embedded so that the programs run from any folder.
//!
//! Each folder is a static of its own, so the server links no art or audio.
//! This crate depends on no other part of the game.

pub use include_dir::Dir;
use include_dir::include_dir;

/// SVG rigs, pictures and scenery.
pub static ART: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/art");

/// Music and effects, as rendered by `tools/synth`.
pub static AUDIO: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/audio");

/// Arenas, as Tiled maps.
pub static LEVELS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Every text that a player reads, as Fluent files in a folder for each language.
pub static LOCALES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The numbers that only the server needs, as TOML.
pub static TUNING: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/tuning");

/// The names of the rigs, sceneries and tilesets, with a comma and a space between them.
pub const RIGS: &str = env!("RIGS");
pub const SCENERIES: &str = env!("SCENERIES");
pub const TILESETS: &str = env!("TILESETS");

/// The display face, as built by `tools/font`.
pub static DISPLAY_FONT: &[u8] = include_bytes!("../font/display.ttf");
