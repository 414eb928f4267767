//! A server on this program's runtime.

use std::path::PathBuf;

use gobsmack_server_core::{Config, Database, Server};
use gobsmack_transport::ServerEndpoint;
use tokio::sync::watch;

use crate::shutdown::{SAVE_TIMEOUT, Shutdown};

/// Where this program's servers keep their key and their runs.
#[derive(Clone, Default)]
pub struct ServerHome {
    pub folder: Option<PathBuf>,
    pub shutdown: Shutdown,
}

/// The server stops when this is dropped.
pub struct ServerTask(watch::Sender<()>);

impl ServerTask {
    /// Its runs go on this machine's leaderboards only if it has a `home`.
    pub fn start(config: Config, port: ServerEndpoint, home: Option<&ServerHome>) -> ServerTask {
        let task = ServerTask(watch::Sender::new(()));
        let database = home.and_then(|home| Some(home.folder.as_ref()?.join(Database::FILE)));
        let server = Server::new(Config { database, save_timeout: SAVE_TIMEOUT, ..config }, port);
        let dropped = task.dropped();
        let mut ending = home.map(|home| home.shutdown.subscribe());
        tokio::spawn(async move {
            let stop = async {
                tokio::select! {
                    () = dropped => {}
                    Some(()) = async { ending.as_mut()?.changed().await.ok() } => {}
                }
            };
            server.serve(stop).await;
        });
        task
    }

    pub fn dropped(&self) -> impl Future<Output = ()> + use<> {
        let mut running = self.0.subscribe();
        async move { running.changed().await.unwrap_or_default() }
    }
}
