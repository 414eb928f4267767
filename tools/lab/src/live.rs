//! The real server program on loopback and the real clock, for the soak and the benchmarks.

mod process;
mod server_address;
mod server_process;

pub use process::{Cores, Process, Usage};
pub use server_address::{Role, ServerAddress};
pub use server_process::{Metrics, ServerProcess};
