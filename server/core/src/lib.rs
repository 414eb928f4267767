//! The server: it admits connections, seats them in rooms, and ticks each room in its own task.
//!
//! A client passes the `connection_limiter`, sends its request on its `connection`, and is put in a
//! room by the `lobby`.
//! [`Room`] is a state machine with no I/O; the rest is the thin tokio shell that drives it.
//! The dedicated server is built on this crate, and the game links it to play solo, and to host a
//! [`HostedGame`].

mod ban;
mod config;
mod connection;
mod connection_limiter;
mod database;
mod db_writer;
mod game_options;
mod hosted_game;
mod ip_prefix;
mod key_file;
mod listen;
mod lobby;
mod map_catalog;
mod observer;
mod peer;
mod rate_limit;
mod room;
mod room_task;
mod saved_room;
mod services;
mod signals;
mod tick_scheduler;

use std::sync::Arc;
use std::time::Duration;

use gobsmack_protocol::CloseReason;
pub use gobsmack_sim::{ArenaMap, Setup, breeds};
use gobsmack_transport::ServerEndpoint;
use quinn::Endpoint;

pub use ban::{Ban, BanKind, BanList, BanTarget};
pub use config::{Config, Limits};
use connection_limiter::ConnectionLimiter;
pub use database::{ArchivedFile, Database, DatabaseError, DbChange};
pub use game_options::{GameOptions, GameOptionsError, mode_title};
pub use hosted_game::HostedGame;
pub use ip_prefix::IpPrefix;
pub use key_file::{KEY_FILE, KeyFileError, make_key, read_key};
pub use listen::{ListenError, check_port_free, listen, listen_on_free_port};
pub use lobby::{Lobby, RoomInfo};
pub use map_catalog::{MAX_MAP_MIB, MapCatalog, MapFileError};
pub use observer::Observer;
pub use peer::{ConnectionId, Peer};
pub use room::{Disconnect, MemberSummary, Outgoing, Room, RoomConfig, RoomPolicy};
pub use room_task::CHAT_LOG;
pub use saved_room::{RoomChange, SavedClient, SavedRoom};
use services::Services;
pub use signals::stop_signal;

/// Time for the news of a shutdown to reach players, well within what `docker stop` allows.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Server {
    endpoint: Endpoint,
    connection_limiter: ConnectionLimiter,
    lobby: Lobby,
    services: Services,
    shutdown_reason: CloseReason,
    save_timeout: Duration,
}

impl Server {
    /// Call on a tokio runtime.
    pub fn new(
        config: Config,
        ServerEndpoint { endpoint, batched_socket, probe }: ServerEndpoint,
    ) -> Server {
        let services = Services::start(&config, batched_socket);
        let connection_limiter =
            ConnectionLimiter::new(config.limits, probe, Arc::clone(&services.refusals));
        Server {
            endpoint,
            shutdown_reason: config.shutdown_reason(),
            save_timeout: config.save_timeout,
            lobby: Lobby::spawn(config, &services, connection_limiter.clone()),
            connection_limiter,
            services,
        }
    }

    /// The handle for a host's commands.
    pub fn lobby(&self) -> Lobby {
        self.lobby.clone()
    }

    /// Serves until `shutdown` completes, and then tells every player and records their runs as
    /// they stand. One that is played on after a restart keeps that record.
    pub async fn serve(self, shutdown: impl Future<Output = ()>) {
        tokio::select! {
            biased;
            () = shutdown => {}
            () = self.accept() => {}
        }
        for outcome in self.lobby.close().await {
            drop(self.services.db_writer.record(outcome));
        }
        let recorded = self.services.db_writer.finish(self.save_timeout);
        self.endpoint.close((self.shutdown_reason as u32).into(), b"");
        let told = tokio::time::timeout(CLOSE_TIMEOUT, self.endpoint.wait_idle());
        drop(tokio::join!(recorded, told));
    }

    async fn accept(&self) {
        let endpoint = &self.endpoint;
        let mut accepted = 0;
        while let Some(incoming) = endpoint.accept().await {
            if let Some((incoming, permit)) =
                self.connection_limiter.admit(incoming, endpoint.open_connections())
            {
                accepted += 1;
                let peer = Peer {
                    id: ConnectionId(accepted),
                    ip: incoming.remote_address().ip().to_canonical(),
                };
                let lobby = self.lobby();
                let services = self.services.clone();
                tokio::spawn(connection::serve_connection(peer, incoming, permit, lobby, services));
            }
        }
    }
}
