//! The real server program on loopback and the real clock, for the soak and the benchmarks.

mod host;
mod process;
mod target;

pub use host::{Host, Metrics};
pub use process::{Cores, Process, Usage};
pub use target::{Role, Target};
