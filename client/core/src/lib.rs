//! The client without a window: connection, clock, prediction, interpolation and bots.
//!
//! [`Session`] is a connection as a state machine, in any mode, and [`Link`] is the tokio shell
//! that feeds it. A mode's `Game` turns a session into things to draw and hear.
//! This crate knows nothing of SDL2 or of the server's rules.

mod address_book;
mod auto_restart;
pub mod battle;
mod bot;
mod career;
mod chat;
mod connect_params;
mod keyring;
mod link;
mod prediction;
mod profile;
mod server_probe;
mod session;
mod siege;
pub mod skyway;
pub mod store;
mod swarm;
mod warren;

pub use address_book::{AddressBook, BookFull, Place};
pub use bot::{Bot, Tally, bot};
pub use career::Career;
pub use chat::Chat;
pub use connect_params::{ConnectParams, JoinError};
pub use keyring::Keyring;
pub use link::{Link, LinkState};
pub use prediction::Prediction;
pub use profile::Profile;
pub use server_probe::{ProbeResult, ServerProbe};
pub use session::{ClientTick, Outgoing, Session, Timeline};
pub use store::StoreError;
pub use swarm::{Report, Swarm, knight_name};
