//! What the dedicated server adds to `gobsmack-server-core`, apart from its command line.
//!
//! The game links only the core, and so none of this.

pub mod admin;
pub mod metrics;
