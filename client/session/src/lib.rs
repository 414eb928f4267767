//! What a client knows of the game: its clock, prediction and interpolation.
//!
//! [`Session`] is a connection as a state machine, in any mode. A mode's `Game` turns a session into
//! things to draw and hear. This crate does no I/O, and knows nothing of the server's rules.

pub mod battle;
mod chat;
pub mod expedition;
mod prediction;
mod session;
pub mod skyway;

pub use chat::Chat;
pub use prediction::{HEAD_START, Prediction};
pub use session::{ClientTick, Outgoing, Session, Timeline, Update};
