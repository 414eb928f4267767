//! Snapshots: each is the difference between a view and the last one that its client acknowledged.
//!
//! A lost snapshot needs no repair, because the next is coded against a view that did arrive.
//! When bytes are short, a snapshot can instead be chained to the one before it. It then repeats
//! nothing, but is of no use if that one is lost.
//!
//! `select` decides what a view holds, `delta` codes it without loss, and `range` turns
//! likely values into few bits. `input_packet` uses the same coder for what clients send.

mod baseline;
mod body;
mod context;
mod decoder;
mod delta;
mod encoder;
mod header;
mod input_packet;
mod model;
mod range;
mod select;
mod state;
mod table_pool;

pub use decoder::Decoder;
pub use encoder::{Encoder, Scratch, Viewer};

/// The views that each end keeps: two seconds of them.
const KEPT_VIEWS: usize = 64;
