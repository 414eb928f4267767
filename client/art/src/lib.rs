//! Bakes the game's vector art into sprites at the window's resolution.
//!
//! Rigs, pictures, scenery, strips and tiles come from the files under `assets/art`, whose formats
//! their modules describe; text and surfaces are drawn from their arguments. The result is
//! always a [`Sprite`] of plain pixels: this crate opens no window and caches no sprite.
//!
//! Sizes are in logical pixels of a 1280×720 screen. `scale` is device pixels per logical pixel.
//! Of the game, it depends only on `gobsmack-assets`.

mod canvas;
mod colour;
mod error;
mod panel;
mod picture;
mod rig;
mod scenery;
mod source;
mod sprite;
mod strip;
mod surface;
mod svg;
mod thumbnail;
mod tileset;
mod typeface;
mod wall;

pub use colour::{Colour, LIVERIES, Livery};
pub use error::ArtError;
pub use panel::plate;
pub use picture::picture;
pub use rig::{Clip, Rig};
pub use scenery::Scenery;
pub use sprite::Sprite;
pub use strip::strip;
pub use surface::{ButtonState, Surface};
pub use thumbnail::MapSketch;
pub use tileset::{FloorPlan, Tileset};
pub use typeface::{Font, GraphemeBounds, Lettering, Typeface};
pub use wall::{WALL_CHUNK, wall_chunks};
