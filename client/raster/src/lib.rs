//! Draws sprites into a frame in memory, for a machine with no GPU.
//!
//! SDL's software renderer is too slow for a horde, which covers each pixel several times over with
//! more art than a cache holds. Here a frame is first a list of draw commands. It is then painted a
//! band at a time, from the front to the back, so that whatever is hidden is never read.
//!
//! The unit of work is a `PixelVec`: as many pixels as a SIMD register holds. The painting is
//! compiled for several instruction sets, and whatever it calls must be inlined to share in that.
//!
//! A pixel is a `u32` of the form `0xAARRGGBB`, with its colour multiplied by its alpha.
//! This crate depends on no other part of the game, and knows nothing of SDL.

mod band;
mod frame;
mod image;
mod pixel_vec;
mod warp;

pub use frame::DrawList;
pub use image::Image;
pub use pixel_vec::Tint;
