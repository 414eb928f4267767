//! The server that runs inside the game, for solo and for hosting, and the scores that it keeps.

mod hosted_server;
mod local_server;
mod options;
mod port_request;
mod save_writer;
mod scores;
mod server_task;
mod shutdown;

pub use gobsmack_portmap::PortStatus;
pub use hosted_server::HostedServer;
pub use local_server::LocalServer;
pub use options::{HostOptions, MAX_BOTS, SoloOptions};
pub use save_writer::SaveFailure;
pub use scores::read_leaderboard;
pub use server_task::ServerHome;
pub use shutdown::Shutdown;
