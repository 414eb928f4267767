//! A server on this program's runtime.

use std::path::PathBuf;

use gobsmack_portmap::PortStatus;
use gobsmack_server_core::{Config, Database, Server};
use gobsmack_transport::ServerEndpoint;
use tokio::sync::{mpsc, oneshot, watch};

use crate::save_writer::{SaveFailure, write_saves};
use crate::shutdown::{SAVE_TIMEOUT, Shutdown};

/// Where this program's servers keep their key and their runs.
#[derive(Clone, Default)]
pub struct ServerHome {
    pub folder: Option<PathBuf>,
    pub shutdown: Shutdown,
    pub save_failure: SaveFailure,
    /// The answer to give where no router can be asked, as on a network in memory.
    pub simulated_router: Option<PortStatus>,
}

/// The server stops when this and its clones are dropped.
#[derive(Clone)]
pub struct ServerTask(watch::Sender<()>);

impl ServerTask {
    /// Its runs are saved, and go on this machine's leaderboards, only if it has a `home`.
    pub fn start(config: Config, port: ServerEndpoint, home: Option<&ServerHome>) -> ServerTask {
        let task = ServerTask(watch::Sender::new(()));
        let database = home.and_then(|home| Some(home.folder.as_ref()?.join(Database::FILE)));
        let (sender, changes) = mpsc::unbounded_channel();
        let (serving, stopped) = oneshot::channel::<()>();
        let writer = home.and_then(|home| {
            let stopped = async { stopped.await.unwrap_or_default() };
            let failure = home.save_failure.clone();
            Some(tokio::spawn(write_saves(home.folder.clone()?, changes, failure, stopped)))
        });
        let saves = writer.is_some().then_some(sender);
        let server =
            Server::new(Config { database, saves, save_timeout: SAVE_TIMEOUT, ..config }, port);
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
            drop(serving);
            // The program waits for `ending` to be dropped, so it does not exit before the last save.
            if let Some(writer) = writer {
                writer.await.ok();
            }
        });
        task
    }

    pub fn dropped(&self) -> impl Future<Output = ()> + use<> {
        let mut running = self.0.subscribe();
        async move { running.changed().await.unwrap_or_default() }
    }
}
