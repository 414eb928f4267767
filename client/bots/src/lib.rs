//! Bots. They are clients like any other: they see only snapshots and send only inputs.

mod auto_restart;
pub mod battle;
mod bot;
pub mod expedition;
mod siege;
mod skill;
pub mod skyway;
mod warren;

pub use bot::{Bot, Style, Tally, bot, bot_with};
pub use skill::Skill;
