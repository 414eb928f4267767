//! Plays the real server against real clients, seeded and on a virtual clock.
//!
//! A [`Bench`] joins one room to its clients through a lossy queue, and can look inside both.
//! A [`Testbed`] runs the whole server over QUIC in memory. Only `live` uses real time and sockets.
//! Nothing that ships depends on this crate.

mod fairness;
mod fighter;
mod habit;
mod instrumented_rules;
#[cfg(target_os = "linux")]
pub mod live;
mod load;
#[cfg(target_os = "linux")]
mod net_namespace;
mod records;
pub mod released;
mod room_harness;
mod subject;
mod testbed;
mod trial;

pub use fairness::{Fairness, Judging};
pub use fighter::{Driver, Fighter};
pub use habit::Habit;
pub use load::{Load, Traffic};
#[cfg(target_os = "linux")]
pub use net_namespace::Machine;
pub use records::recorded_runs;
pub use room_harness::{Bench, Client, Player};
pub use subject::Subject;
pub use testbed::{TestClient, Testbed};
pub use trial::{Trial, TrialResult, TrialResults};
