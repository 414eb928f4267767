//! A client's connections. [`Link`] is the tokio shell that feeds a `Session`.

mod bot_team;
mod connect_params;
mod keyring;
mod lan;
mod link;
mod server_probe;
mod swarm;

pub use bot_team::BotTeam;
pub use connect_params::{ConnectParams, JoinError};
pub use gobsmack_bots::Skill;
pub use keyring::Keyring;
pub use lan::allow_lan;
pub use link::{Link, LinkState};
pub use server_probe::{ProbeResult, ServerProbe};
pub use swarm::{Report, Swarm};
