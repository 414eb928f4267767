//! Plays the real server against real clients, seeded and on a virtual clock.
//!
//! A [`Bench`] joins one room to its clients through a lossy queue, and can look inside both.
//! A [`Site`] runs the whole server over QUIC in memory. Nothing that ships depends on this crate.

mod bench;
mod site;

pub use bench::{Bench, Client, Driver};
pub use site::{Site, Visitor};
