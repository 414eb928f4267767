//! Plays the real server against real clients, seeded and on a virtual clock.
//!
//! A [`Bench`] joins one room to its clients through a lossy queue, and can look inside both.
//! A [`Testbed`] runs the whole server over QUIC in memory. Only `live` uses real time and sockets.
//! Nothing that ships depends on this crate.

mod bench;
mod fairness;
mod fighter;
mod habit;
#[cfg(target_os = "linux")]
mod lan;
#[cfg(target_os = "linux")]
pub mod live;
mod load;
mod records;
mod referee;
pub mod released;
mod subject;
mod testbed;
mod trial;

pub use bench::{Bench, Client, Player};
pub use fairness::{Fairness, Judging};
pub use fighter::{Driver, Fighter};
pub use habit::Habit;
#[cfg(target_os = "linux")]
pub use lan::Machine;
pub use load::{Load, Traffic};
pub use records::recorded_runs;
pub use subject::Subject;
pub use testbed::{TestClient, Testbed};
pub use trial::{Outcome, Outcomes, Trial};
