//! The widgets. Each is a [`Node`](crate::Node), which its methods can adjust.

mod basics;
mod controls;
mod panels;

pub use basics::*;
pub use controls::*;
pub use panels::*;
