//! Draws art and text. [`Painter`] is what the game calls, and a [`Renderer`] is its back end.
//!
//! The software back end is here, and needs no display. The GPU's is in the platform layer.

mod art;
mod art_library;
mod bake_worker;
mod frame_work;
mod load_worker;
mod lru_cache;
pub mod offscreen;
mod painter;
pub mod palette;
mod renderer;
mod screen_fit;
mod software;
mod sprite_cache;
mod text_cache;
mod text_style;
mod texture;
mod zoom;

pub use art::{Art, CaveId, Pose, RigId, SceneryId, SketchId, turn_toward};
pub use frame_work::FrameWork;
pub use gobsmack_art::{WALL_CHUNK, wall_chunks};
pub use gobsmack_raster::{DrawList, Tint};
pub use painter::{HEIGHT, Painter};
pub use renderer::{Picture, Quad, Rect, Renderer, SpriteTransform, TextureData};
pub use screen_fit::ScreenFit;
pub use software::SoftwareRenderer;
pub use text_style::{Align, Style};
pub use texture::DrawParams;
pub use zoom::Zoom;
