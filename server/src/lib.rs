//! The server: it admits connections, seats them in rooms, and ticks each room in its own task.
//!
//! [`Room`] is a state machine with no I/O; the rest is the thin tokio shell that drives it.
//! This crate builds without SDL2. The client links it to play solo.

mod connection;
mod game_options;
mod lobby;
mod room;
mod room_task;

use std::time::Duration;

use gobsmack_protocol::{Farewell, Name};
pub use gobsmack_sim::{Level, Setup};
use quinn::Endpoint;

pub use game_options::GameOptions;
use lobby::Lobby;
pub use room::{ConnectionId, Outgoing, Parting, Room};

/// Time for the news of a shutdown to reach players, well within what `docker stop` allows.
const FAREWELL_TIME: Duration = Duration::from_secs(1);

/// Connections allowed beyond the players': handshakes, status queries and refusals.
const MOST_CALLERS: usize = 256;

#[derive(Clone, Debug)]
pub struct Config {
    pub name: Name,
    pub max_players: usize,
    /// The game of the first room. Each later room takes the next seed.
    pub setup: Setup,
}

impl Config {
    pub const DEFAULT_NAME: &str = "Gobsmack";
    pub const DEFAULT_MAX_PLAYERS: usize = 256;

    pub fn new(setup: Setup) -> Config {
        Config {
            name: Name::new(Self::DEFAULT_NAME),
            max_players: Self::DEFAULT_MAX_PLAYERS,
            setup,
        }
    }
}

/// Serves until `shutdown` completes, and then tells every player.
pub async fn serve(endpoint: Endpoint, config: Config, shutdown: impl Future<Output = ()>) {
    let most_connections = config.max_players.saturating_add(MOST_CALLERS);
    let lobby = Lobby::open(config);
    let accept = async {
        let mut accepted = 0;
        while let Some(incoming) = endpoint.accept().await {
            let open = endpoint.open_connections();
            if open >= most_connections {
                incoming.refuse();
            } else if open >= most_connections / 2 && !incoming.remote_address_validated() {
                // Makes the caller prove its address, so that forged packets cannot fill the rest.
                incoming.retry().ok();
            } else {
                accepted += 1;
                tokio::spawn(connection::attend(ConnectionId(accepted), incoming, lobby.clone()));
            }
        }
    };
    tokio::select! {
        biased;
        () = shutdown => {}
        () = accept => {}
    }
    endpoint.close((Farewell::ShuttingDown as u32).into(), b"");
    tokio::time::timeout(FAREWELL_TIME, endpoint.wait_idle()).await.ok();
}
