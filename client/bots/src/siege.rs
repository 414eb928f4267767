//! How bots play Siege.

mod route;
mod tactics;
